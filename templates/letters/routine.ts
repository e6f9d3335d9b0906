// The everyday letter: the new story, what was understood, one question, ready replies and the sheet.

import { toAmend } from "../../engine/table/asks.ts";
import { lastDay } from "../../engine/table/dates.ts";
import { type Prompt, promptFor } from "../../engine/table/prompt.ts";
import type { Receipt } from "../../engine/table/reply.ts";
import { playerAt } from "../../engine/table/state.ts";
import { links } from "../links.ts";
import { aside, type Block, heading, notice, paragraph } from "./blocks.ts";
import { type Desk, type Range, type Sheaf, siteLink, whoseMove } from "./desk.ts";
import { help } from "./help.ts";
import { asking, ifSilent, newTerms, replies } from "./question.ts";
import { understood } from "./receipt.ts";
import { ROOM, weightOf, within } from "./room.ts";
import { safetyNews } from "./safety.ts";
import { limits, sections, sentAhead, sheets } from "./sheet.ts";
import { story, whereWeWere } from "./story.ts";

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
function circumstances(desk: Desk, prompt: Prompt | undefined, reminder: number | undefined): Block[] {
  const { table, rules } = desk.game;
  const { away, joined } = playerAt(table, desk.seat);
  if (table.finished) return [];
  const struck = toAmend(desk.game).find(({ author }) => author === desk.seat)?.passage;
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
      `The table is waiting for you, and a line or two is plenty. ${ifSilent(desk, prompt.ask, reminder)} If life is busy, send \`away: next Friday\` or \`pause\`.`,
  ];
  return said.flatMap((words) => (words ? notice(words) : []));
}

function nothingAsked(desk: Desk): Block[] {
  const { table } = desk.game;
  const { away } = playerAt(table, desk.seat);
  if (table.finished) return [];
  return [
    heading("Nothing is asked of you"),
    paragraph(`${whoseMove(desk)}.${away ? "" : " You will have a letter when it is your move."}`),
    ...replies(desk, [
      ...(away ? [{ label: "Come back", text: "back" }] : []),
      ...(table.paused ? [{ label: "Resume the game", text: "resume" }] : []),
    ]),
  ];
}

function ending(desk: Desk): Block[] {
  const { rules, setup, passages } = desk.game;
  return [
    heading("The end"),
    paragraph(`${setup.title} is over. Thank you for telling it.`),
    aside("Whatever you write in reply goes to the other players as table talk."),
    ...(passages.count > 0 ? siteLink(desk, "Read it from the beginning", links.story(setup.game)) : []),
    aside(rules.credit),
  ];
}

function footer(desk: Desk): Block[] {
  const { game } = desk.game.setup;
  return [
    heading("At any time"),
    aside(
      "`help` lists your orders. `ooc:` is table talk. `line:`, `veil:` and `strike:` keep something out of the story, and nobody learns who asked.",
    ),
    ...siteLink(desk, "The story so far", links.story(game)),
    ...siteLink(desk, "How to play", links.guide()),
  ];
}

function headlineOf(desk: Desk, prompt: Prompt | undefined, reminder: number | undefined): string {
  const { table } = desk.game;
  const move = whoseMove(desk);
  if (table.paused && !table.finished) return `Paused. ${move}`;
  if (reminder) return `${reminder > 1 ? "Last reminder" : "Reminder"}. ${move}`;
  if (prompt?.ask.orders.includes("amend")) return `${move}. If you like, ${prompt.ask.headline}`;
  return prompt?.ask.orders.includes("skip") ? `${move}: ${prompt.ask.headline}` : move;
}

export function routine(desk: Desk, contents: Routine): Sheaf {
  const { game, seat } = desk;
  const { finished } = game.table;
  const prompt = promptFor(game.seenBy(seat));
  const waited = prompt !== undefined && !prompt.ask.idle;
  const reminder = waited ? contents.reminder : undefined;
  const requests = contents.receipts.flatMap((receipt) => receipt.requests);
  const status = requests.some((request) => "status" in request);
  const topics = [...new Set(requests.flatMap((request) => ("help" in request ? request.help : [])))].slice(0, 5);

  const above = [
    ...circumstances(desk, prompt, reminder),
    ...notices([...contents.notices, ...safetyNews(desk, { from: contents.from, to: contents.safetyTo ?? 0 })]),
  ];
  const answer = [
    ...understood(desk, contents.receipts),
    ...within(
      22_000,
      topics.flatMap((about) => help(desk, about)),
      "Ask about the rest in another letter.",
    ),
  ];
  // The board's first section is what the question is about. The others would only push the question down.
  const [atStake, ...restOfBoard] = finished ? [] : game.rules.board(game);
  const briefed = prompt?.ask.brief?.(game.seenBy(seat)).some(({ title }) => title === atStake?.title);
  const table =
    atStake && !briefed ? within(7000, [heading("On the table"), ...sections([atStake])], "There is more.") : [];
  const ask = [...(finished ? ending(desk) : []), ...(prompt ? asking(desk, prompt) : nothingAsked(desk))];
  const foot = finished ? [] : footer(desk);
  const besides = [...sentAhead(desk), ...(status ? limits(desk) : []), ...sections(restOfBoard)];
  const standing = besides.length > 0 ? [heading("Also in play"), ...besides] : [];
  const room = Math.max(ROOM / 3, ROOM - weightOf([...above, ...answer, ...table, ...ask, ...foot]) - 2500);
  const sheet = within(
    room * (status ? 0.7 : 0.35),
    [...sheets(desk, "own"), ...standing, ...(status || finished ? sheets(desk, "others") : [])],
    "The rest is too long for a letter.",
  );

  const news = story(desk, contents, room - weightOf(sheet) + (MOST_PARTS - 1) * ROOM, true);
  const terms = finished ? [] : newTerms(desk, [...table, ...news, ...sheet]);
  const words = terms.length > 0 ? [heading("New words"), ...terms] : [];
  const recalled = news.length === 0 && waited && answer.length === 0 ? whereWeWere(desk) : [];
  return {
    headline: headlineOf(desk, prompt, reminder),
    blocks: [...above, ...news, ...recalled, ...answer, ...table, ...ask, ...words, ...sheet, ...foot],
  };
}
