// Words a letter from the game as it stands. The templates say what is in it; this puts it in its envelope.

import type { Game } from "../../engine/table/game.ts";
import { withoutKeys } from "../../engine/table/guards.ts";
import { shortened } from "../../engine/table/phrases.ts";
import { Html } from "../../templates/html.ts";
import { type Block, marker, masthead } from "../../templates/letters/blocks.ts";
import type { Desk, Sheaf } from "../../templates/letters/desk.ts";
import { invitation } from "../../templates/letters/invitation.ts";
import { page } from "../../templates/letters/look.ts";
import { secrets, whispers } from "../../templates/letters/private.ts";
import { refusal } from "../../templates/letters/refusal.ts";
import { inParts } from "../../templates/letters/room.ts";
import { routine } from "../../templates/letters/routine.ts";
import { safety } from "../../templates/letters/safety.ts";
import { confirmation, farewell, unseated } from "../../templates/letters/seat.ts";
import { mailtoWith } from "../../templates/mailto.ts";
import { CLOSING_MARKER, OPENING_MARKER } from "../marker.ts";
import { withoutMarkers } from "./false-markers.ts";
import type { Contents, Stationery, Written } from "./letter.ts";

function sheafOf(desk: Desk, contents: Contents): Sheaf {
  switch (contents.kind) {
    case "invitation":
      return invitation(desk, contents);
    case "routine":
      return routine(desk, contents);
    case "private":
      return secrets(desk, contents);
    case "whisper":
      return whispers(desk, contents);
    case "refusal":
      return refusal(desk, contents);
    case "confirm":
      return confirmation(desk, contents);
    case "safety":
      return safety(desk, contents);
    case "farewell":
      return farewell(desk, contents);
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
  const desk = {
    game,
    seat,
    site,
    reply,
    explained,
    mailto: (text: string) => mailtoWith(reply, withoutMarkers(text)),
  };
  const sheaf = sheafOf(desk, contents);
  const parts = inParts(sheaf.blocks).map((part, at, { length }) => {
    const which = length > 1 ? ` (${at + 1} of ${length})` : "";
    const blocks = [masthead(game.setup.title, sheaf.headline + which), ...part];
    const markup = withoutMarkers(blocks.map(({ html }) => html).join("\n"));
    return {
      subject: `${forSubject(sheaf.headline, 90)}${which} - ${title} [${key}]`,
      text: `${OPENING_MARKER}${withoutMarkers(plainText(blocks))}\n\n${CLOSING_MARKER}\n`,
      html: page([marker(OPENING_MARKER).html, new Html(markup), marker(CLOSING_MARKER).html]).markup,
    };
  });
  return { parts, explains: [...explained].filter((term) => !stationery.explained.includes(term)) };
}
