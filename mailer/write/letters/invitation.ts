// The first letter. For most players it is all the rulebook that they will read.

import { paceOf } from "../../../engine/table/asks/pace.ts";
import { promptFor } from "../../../engine/table/asks/prompt.ts";
import { readyFor } from "../../../engine/table/asks/ready.ts";
import { hostOf, nameAt, seatsTaken } from "../../../engine/table/log/state.ts";
import { links } from "../../../engine/table/words/links.ts";
import { listed } from "../../../engine/table/words/phrases.ts";
import { type Context, type Range, siteLink, type Wording, whoseMove } from "../context.ts";
import { aside, type Block, definition, heading, paragraph, question } from "../layout/blocks.ts";
import { ROOM, weightOf, within } from "../layout/room.ts";
import { HOW_TO_REPLY } from "../sections/help.ts";
import { asking, replies, span } from "../sections/question.ts";
import { limits, sections, sheets } from "../sections/sheet.ts";
import { story } from "../sections/story.ts";

function welcome({ game, seat }: Context): Block[] {
  const name = (one: number) => nameAt(game.table, one);
  const host = hostOf(game.setup, game.table);
  const others = seatsTaken(game.table).filter((one) => one !== seat && one !== host);
  const invites = host === seat ? "you are hosting" : `${name(host)} invites you to`;
  const company = others.length > 0 ? `, with ${listed(others.map(name))}` : "";
  return [
    paragraph(`Dear ${name(seat)}, ${invites} a game of ${game.rules.title} by email${company}.`),
    paragraph(game.rules.pitch),
    paragraph(
      `You need not know the rules: each letter asks one question, and comes with replies ready to send. Answer within ${span(paceOf(game.setup))} or so.`,
    ),
  ];
}

function beforeYouWrite(context: Context): Block[] {
  const { site, game } = context;
  const where = site
    ? `at ${site}${links.game(game.setup.game)}`
    : "in the club's git repository, and on any site made from it";
  return [
    heading("Before you write"),
    definition("How to reply", `${HOW_TO_REPLY} A greeting in answer to this letter goes only to the players.`),
    definition(
      "What is public",
      `Your name, your prose and your moves, ${where}. A passage can be struck from the story, but git history keeps even struck prose.`,
    ),
    definition("What is not", "Your address, Secrets, whispers and table talk. Do not forward these letters."),
    definition(
      "Lines and Veils",
      "At any time, `line: harm to children` keeps a thing out of the story, and `veil: torture` keeps it off the page. The players are told, but never who asked.",
    ),
    definition("To decline", "Reply `leave`, and no more letters will come."),
  ];
}

function firstQuestion(context: Context): Block[] {
  const { ask, offers } = readyFor(context.game.seenBy(context.seat), { invitation: true });
  return ask
    ? asking(context, { ask, replies: offers })
    : [heading("Your answer"), question("Will you join us?"), ...replies(context, offers)];
}

export function invitation(context: Context, range: Range): Wording {
  const { game, seat } = context;
  const prompt = promptFor(game.seenBy(seat));
  const opening = [...welcome(context), ...beforeYouWrite(context)];
  const standing = [...(prompt?.ask.guiding ? [] : limits(context)), ...sections(game.rules.board(game))];
  const closing = [
    ...firstQuestion(context),
    ...(standing.length > 0 ? [heading("On the table")] : []),
    ...within(14_000, [...standing, ...sheets(context, "own")], "There is more. `status` sends the whole table."),
    heading("About the game"),
    aside(game.rules.credit),
    ...siteLink(context, "How to play", links.guide()),
  ];
  const told = story(context, range, ROOM - weightOf([...opening, ...closing]) - 1500, false);
  return {
    headline: `You are invited. ${whoseMove(context)}`,
    blocks: [...opening, ...(told.length > 0 ? [heading("The story so far"), ...told] : []), ...closing],
  };
}
