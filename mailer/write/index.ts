// Words a letter from the game as it stands. The templates say what is in it; this puts it in its envelope.

import type { Game } from "../../engine/table/log/game.ts";
import { withoutKeys } from "../../engine/table/reading/guards.ts";
import { Html } from "../../engine/table/words/html.ts";
import { mailtoWith } from "../../engine/table/words/mailto.ts";
import { shortened } from "../../engine/table/words/phrases.ts";
import { CLOSING_MARKER, OPENING_MARKER } from "../marker.ts";
import type { Contents } from "./contents.ts";
import type { Context, Wording } from "./context.ts";
import { type Block, marker, masthead } from "./layout/blocks.ts";
import { withoutMarkers } from "./layout/false-markers.ts";
import { page } from "./layout/look.ts";
import { inParts } from "./layout/room.ts";
import type { Stationery, Written } from "./letter.ts";
import { invitation } from "./letters/invitation.ts";
import { secrets, whispers } from "./letters/private.ts";
import { refusal } from "./letters/refusal.ts";
import { routine } from "./letters/routine.ts";
import { safety } from "./letters/safety.ts";
import { confirmation, farewell, unseated } from "./letters/seat.ts";

function wordingOf(context: Context, contents: Contents): Wording {
  switch (contents.kind) {
    case "invitation":
      return invitation(context, contents);
    case "routine":
      return routine(context, contents);
    case "private":
      return secrets(context, contents);
    case "whisper":
      return whispers(context, contents);
    case "refusal":
      return refusal(context, contents);
    case "confirm":
      return confirmation(context, contents);
    case "safety":
      return safety(context, contents);
    case "farewell":
      return farewell(context, contents);
    case "unseated":
      return unseated(contents);
  }
}

const forSubject = (words: string, most: number) =>
  shortened(withoutMarkers(withoutKeys(words)).replace(/\s+/g, " "), most);

const plainText = (blocks: Block[]) =>
  blocks
    .map(({ text, tight }, at) => (tight && blocks[at - 1]?.tight ? `\n${text}` : `\n\n${text.replace(/^\n/, "")}`))
    .join("");

export function writeLetter(game: Game, contents: Contents, stationery: Stationery): Written {
  const { seat, key, site } = stationery;
  const title = forSubject(game.setup.title, 60);
  const reply = { to: stationery.replyTo, subject: `Re: ${title} [${key}]` };
  const explained = new Set(stationery.explained);
  const context = {
    game,
    seat,
    site,
    reply,
    explained,
    mailto: (text: string) => mailtoWith(reply, withoutMarkers(text)),
  };
  const wording = wordingOf(context, contents);
  const parts = inParts(wording.blocks).map((part, at, { length }) => {
    const which = length > 1 ? ` (${at + 1} of ${length})` : "";
    const blocks = [masthead(game.setup.title, wording.headline + which), ...part];
    const markup = withoutMarkers(blocks.map(({ html }) => html).join("\n"));
    return {
      subject: `${forSubject(wording.headline, 90)}${which} - ${title} [${key}]`,
      text: `${OPENING_MARKER}${withoutMarkers(plainText(blocks))}\n\n${CLOSING_MARKER}\n`,
      html: page([marker(OPENING_MARKER).html, new Html(markup), marker(CLOSING_MARKER).html]).markup,
    };
  });
  return { parts, explains: [...explained].filter((term) => !stationery.explained.includes(term)) };
}
