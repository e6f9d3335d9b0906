// A letter's one question, and the replies that are ready for it.

import { phraseOf } from "../../../engine/table/asks/events.ts";
import { nextStep } from "../../../engine/table/asks/pace.ts";
import type { Prompt } from "../../../engine/table/asks/prompt.ts";
import type { Ask, Offer } from "../../../engine/table/contract.ts";
import { nameAt } from "../../../engine/table/log/state.ts";
import { links } from "../../../engine/table/words/links.ts";
import { BLANK, plural } from "../../../engine/table/words/phrases.ts";
import { type Context, siteLink } from "../context.ts";
import { aside, type Block, definition, heading, question, readyReplies } from "../layout/blocks.ts";
import { weightOf, within } from "../layout/room.ts";
import { limits, sections } from "./sheet.ts";

const MOST_TERMS = 3;

/** Explains the first few of the game's terms that the reader meets in these blocks for the first time. */
export function newTerms({ game, explained }: Context, blocks: Block[]): Block[] {
  const wording = blocks.map((block) => block.wording ?? "").join(" ");
  const met = Object.entries(game.rules.terms)
    .filter(([term]) => !explained.has(term))
    .map(([term, meaning]) => ({ term, meaning, at: wording.search(new RegExp(`\\b${term}s?\\b`)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .slice(0, MOST_TERMS);
  for (const { term } of met) explained.add(term);
  return met.map(({ term, meaning }) =>
    definition(
      term.replace(/^./, (first) => first.toUpperCase()),
      meaning,
    ),
  );
}

export function replies(context: Context, offers: Offer[]): Block[] {
  const blocksFor = (some: Offer[]) => [
    readyReplies(some.map((offer) => ({ ...offer, href: offer.text ? context.mailto(offer.text) : undefined }))),
  ];
  // One that is too long to show keeps its number.
  const fitting = offers.map((offer) =>
    weightOf(blocksFor([offer])) < 9000
      ? offer
      : { ...offer, text: "", note: "It is too long to show. Send its number." },
  );
  if (fitting.length === 0) return [];

  const blanks = Math.max(...fitting.map(({ text }) => text.split(BLANK).length - 1));
  const words = blanks > 1 ? ", then a line for each [blank]" : blanks > 0 ? " and your words for the [blank]" : "";
  return [
    aside(
      `Answer in your own words, or send a reply's number${words}. Or open one, and send it${blanks > 0 ? " with each blank typed over" : ""}.`,
    ),
    ...blocksFor(fitting),
  ];
}

export function span(milliseconds: number): string {
  const hours = milliseconds / 3_600_000;
  if (hours >= 48 || hours === 24) return plural(Math.floor(hours / 24), "day");
  return hours >= 2 ? plural(Math.floor(hours), "hour") : plural(Math.floor(hours * 60), "minute");
}

/** What comes of saying nothing, after so many reminders. */
export function ifSilent({ game, seat }: Context, ask: Ask, reminded: number): string {
  const { step, after } = nextStep(game.setup, ask, reminded);
  const when = `If no answer comes in ${span(after)},`;
  if (step === "remind") return `${when} you will be reminded again.`;
  if (ask.pass) return `${when} you pass.`;
  if (!ask.fallback) return `${when} the others may go on without you until you write.`;
  return `${when} play goes on: “${nameAt(game.table, seat)} did not answer in time, so ${phraseOf(game, ask.fallback.what)}.”`;
}

/** The question, with what helps to answer it. */
export function asking(context: Context, { ask, replies: offers }: Prompt): Block[] {
  const { game, seat, reply } = context;
  const asked = question(ask.question);
  const ready = replies(context, offers);
  const brief = [...(ask.guiding ? limits(context) : []), ...sections(ask.brief?.(game.seenBy(seat)) ?? [])];
  return [
    heading(ask.idle ? "If you like" : "Your move"),
    asked,
    ...newTerms(context, [asked, ...ready]),
    ...within(9000, brief, "There is more. `status` sends the whole table."),
    ...ready,
    ...(ask.pass && !game.table.paused ? [aside(ifSilent(context, ask, 0))] : []),
    ...siteLink(context, "Or put a reply together on the site", links.composer(game.setup.game, { seat, ...reply })),
  ];
}
