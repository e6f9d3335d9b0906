// The everyday letter: the new story, what was understood, one question, ready replies and the sheet.

import { toAmend } from "../../../engine/table/asks/asks.ts";
import { type Prompt, promptFor } from "../../../engine/table/asks/prompt.ts";
import { readyFor } from "../../../engine/table/asks/ready.ts";
import { playerAt } from "../../../engine/table/log/state.ts";
import type { Receipt } from "../../../engine/table/playing/reply.ts";
import { lastDay } from "../../../engine/table/reading/dates.ts";
import { links } from "../../../engine/table/words/links.ts";
import { type Context, type Range, siteLink, type Wording, whoseMove } from "../context.ts";
import { aside, type Block, heading, notice, paragraph } from "../layout/blocks.ts";
import { ROOM, weightOf, within } from "../layout/room.ts";
import { help } from "../sections/help.ts";
import { asking, ifSilent, newTerms, replies } from "../sections/question.ts";
import { understood } from "../sections/receipt.ts";
import { limits, sections, sentAhead, sheets } from "../sections/sheet.ts";
import { story, whereWeWere } from "../sections/story.ts";
import { safetyNews } from "./safety.ts";

interface Routine extends Range {
  receipts: Receipt[];
  notices: string[];
  reminder?: number;
  /** Safety orders before this entry have had no letter of their own. */
  safetyTo?: number;
}

/** How many messages the story may fill. What is older than that is left to the site. */
const MOST_PARTS = 4;

export const notices = (all: string[]) => [...new Set(all)].map(notice);

/** What sets this letter apart from an ordinary one. */
function circumstances(context: Context, prompt: Prompt | undefined, reminder: number | undefined): Block[] {
  const { table, rules } = context.game;
  const { away, joined } = playerAt(table, context.seat);
  if (table.finished) return [];
  const struck = toAmend(context.game).find(({ author }) => author === context.seat)?.passage;
  const until = away?.until ? `${lastDay(away.until)}, or until you send \`back\`` : "you write";
  const said = [
    !joined &&
      `You are invited to this game of ${rules.title}. Send \`join\` to accept, or \`leave\` to decline. Prose that you write here becomes part of a public story.`,
    struck &&
      !prompt?.ask.orders.includes("amend") &&
      `Your passage ${struck} was struck, and no blame is meant. When you like, write it another way in a reply of its own, with \`amend: ${struck}\`.`,
    away && `You are away until ${until}.`,
    table.paused && "The game is paused. Replies still count, but no clock runs until someone sends `resume`.",
    reminder &&
      prompt &&
      `The table is waiting for you, and a line or two is plenty. ${ifSilent(context, prompt.ask, reminder)} If life is busy, send \`away: next Friday\` or \`pause\`.`,
  ];
  return said.flatMap((words) => (words ? notice(words) : []));
}

function nothingAsked(context: Context): Block[] {
  const { table } = context.game;
  const { away } = playerAt(table, context.seat);
  if (table.finished) return [];
  return [
    heading("Nothing is asked of you"),
    paragraph(`${whoseMove(context)}.${away ? "" : " You will have a letter when it is your move."}`),
    ...replies(context, readyFor(context.game.seenBy(context.seat), {}).offers),
  ];
}

function ending(context: Context): Block[] {
  const { rules, setup, passages } = context.game;
  return [
    heading("The end"),
    paragraph(`${setup.title} is over. Thank you for telling it.`),
    aside("Whatever you write in reply goes to the other players as table talk."),
    ...(passages.count > 0 ? siteLink(context, "Read it from the beginning", links.story(setup.game)) : []),
    aside(rules.credit),
  ];
}

function footer(context: Context): Block[] {
  const { game } = context.game.setup;
  return [
    heading("At any time"),
    aside(
      "`help` lists your orders. `ooc:` is table talk. `line:`, `veil:` and `strike:` keep something out of the story, and nobody learns who asked.",
    ),
    ...siteLink(context, "The story so far", links.story(game)),
    ...siteLink(context, "How to play", links.guide()),
  ];
}

function headlineOf(context: Context, prompt: Prompt | undefined, reminder: number | undefined): string {
  const { table } = context.game;
  const move = whoseMove(context);
  if (table.paused && !table.finished) return `Paused. ${move}`;
  if (reminder) return `${reminder > 1 ? "Last reminder" : "Reminder"}. ${move}`;
  if (prompt?.ask.orders.includes("amend")) return `${move}. If you like, ${prompt.ask.headline}`;
  return prompt?.ask.orders.includes("skip") ? `${move}: ${prompt.ask.headline}` : move;
}

export function routine(context: Context, contents: Routine): Wording {
  const { game, seat } = context;
  const { finished } = game.table;
  const prompt = promptFor(game.seenBy(seat));
  const waited = prompt !== undefined && !prompt.ask.idle;
  const reminder = waited ? contents.reminder : undefined;
  const requests = contents.receipts.flatMap((receipt) => receipt.requests);
  const status = requests.some((request) => "status" in request);
  const topics = [...new Set(requests.flatMap((request) => ("help" in request ? request.help : [])))].slice(0, 5);

  const above = [
    ...circumstances(context, prompt, reminder),
    ...notices([...contents.notices, ...safetyNews(context, { from: contents.from, to: contents.safetyTo ?? 0 })]),
  ];
  const answer = [
    ...understood(context, contents.receipts),
    ...within(
      22_000,
      topics.flatMap((about) => help(context, about)),
      "Ask about the rest in another letter.",
    ),
  ];
  // The board's first section is what the question is about. The others would only push the question down.
  const [atStake, ...restOfBoard] = finished ? [] : game.rules.board(game);
  const briefed = prompt?.ask.brief?.(game.seenBy(seat)).some(({ title }) => title === atStake?.title);
  const table =
    atStake && !briefed ? within(7000, [heading("On the table"), ...sections([atStake])], "There is more.") : [];
  const ask = [...(finished ? ending(context) : []), ...(prompt ? asking(context, prompt) : nothingAsked(context))];
  const foot = finished ? [] : footer(context);
  const besides = [...sentAhead(context), ...(status ? limits(context) : []), ...sections(restOfBoard)];
  const standing = besides.length > 0 ? [heading("Also in play"), ...besides] : [];
  const room = Math.max(ROOM / 3, ROOM - weightOf([...above, ...answer, ...table, ...ask, ...foot]) - 2500);
  const sheet = within(
    room * (status ? 0.7 : 0.35),
    [...sheets(context, "own"), ...standing, ...(status || finished ? sheets(context, "others") : [])],
    "The rest is too long for a letter.",
  );

  const news = story(context, contents, room - weightOf(sheet) + (MOST_PARTS - 1) * ROOM, true);
  const terms = finished ? [] : newTerms(context, [...table, ...news, ...sheet]);
  const words = terms.length > 0 ? [heading("New words"), ...terms] : [];
  const recalled = news.length === 0 && waited && answer.length === 0 ? whereWeWere(context) : [];
  return {
    headline: headlineOf(context, prompt, reminder),
    blocks: [...above, ...news, ...recalled, ...answer, ...table, ...ask, ...words, ...sheet, ...foot],
  };
}
