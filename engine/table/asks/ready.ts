// The ready replies that each kind of letter shows. Letters and the reading of "Reply 2" both come from this.
import type { Ask, Offer, Seated } from "../contract.ts";
import { playerAt } from "../log/state.ts";
import { parseReply } from "../reading/grammar/parse.ts";
import { orderWithId, vocabularyOf } from "../reading/vocabulary.ts";
import { promptFor } from "./prompt.ts";

const JOIN = { label: "Just accept for now", text: "join" };
export const CONFIRM = { label: "Yes, it was me", text: "confirm" };
export const REJOIN = { label: "Take your seat again", text: "join" };

/** Those with no prose, or with an order that passes the test. */
function fitting<T extends Offer>(t: Seated, offers: T[], carries: "opens" | "directsProse"): T[] {
  return offers.filter(({ text }) => {
    const { prose, commands } = parseReply(text, vocabularyOf(t.rules));
    return !prose || commands.some(({ id }) => orderWithId(t.rules, id)[carries] && id !== "amend");
  });
}

/** In answer to a private letter, prose would be stopped unless it is whispered. */
export const needingNoProse = <T extends Offer>(t: Seated, offers: T[]) => fitting(t, offers, "directsProse");

export function readyFor(
  t: Seated,
  letter: { invitation?: boolean; private?: boolean },
): { ask?: Ask; offers: Offer[] } {
  const { ask, replies = [] } = promptFor(t) ?? {};
  if (letter.private) return ask && !ask.idle ? { ask, offers: needingNoProse(t, replies) } : { offers: [] };
  if (letter.invitation) {
    // Prose in answer to an invitation is table talk unless an order opens a scene for it.
    const offers = fitting(t, replies, "opens");
    return offers.length > 0
      ? { ask, offers: [...offers, JOIN].slice(0, 3) }
      : { offers: [{ ...JOIN, label: "Accept" }] };
  }
  if (ask) return { ask, offers: replies };
  const back = playerAt(t.table, t.seat).away && { label: "Come back", text: "back" };
  return { offers: [back || [], t.table.paused ? { label: "Resume the game", text: "resume" } : []].flat() };
}
