// Auto-responders that no header gives away. They answer every letter, asked or not, and never with an order.

import type { Played } from "../../../engine/table/playing/play.ts";
import type { Receipt } from "../../../engine/table/playing/reply.ts";
import { areAlike } from "../../../engine/table/words/phrases.ts";
import type { SeatMail } from "../../store/mail/mail-state.ts";

/** A letter takes `LETTER` off the score and an answer puts it back, with more if nothing was asked. */
const [LETTER, ASKED, UNASKED, MOST] = [2, 1, 5, 60];
/** Shorter texts are the same only if they are equal. */
const TELLING = 6;
const SAMPLE = 1000;

const isSame = (one: string, other: string) =>
  one === other || (one.split(/\s+/).length >= TELLING && areAlike(one, other, 0.75));

/** A ticket's "Status:" or "Help:" line is no sign of a person. */
export const showsPerson = ({ orders, requests }: Receipt, text: string) =>
  orders.length > (text.length > 30 ? requests.length : 0);

export function countLetter({ pulse }: SeatMail): void {
  pulse.score = Math.max(0, pulse.score - LETTER);
}

function countAnswer({ pulse }: SeatMail, asked: boolean): void {
  pulse.score += LETTER + (asked ? ASKED : UNASKED);
  if (pulse.score >= MOST) pulse.stopped = true;
}

/** Counts a message that answers no letter, and says whether it may still be answered. */
export function answersKeyless(mine: SeatMail): boolean {
  countAnswer(mine, false);
  return !mine.pulse.stopped;
}

/**
 * Counts a reply that has had no order carried out. `caught` is the third in a row with much the same words, which are `known`
 * ever after. `stopped` is any reply of a seat that has answered too many letters so.
 */
export function judgeReply(
  mine: SeatMail,
  serial: number,
  whole: string,
  hashes: string[],
  { receipt, ordered }: Played,
) {
  const text = whole.slice(0, SAMPLE);
  if (mine.responders.some((known) => hashes.includes(known) || isSame(known, text))) return "known";
  const { last } = mine.pulse;
  if (last?.serial !== serial) {
    const ask = mine.clock?.ask ?? null;
    // A person may send the same words again and again while they are refused.
    const times = last && !receipt.refused && isSame(last.text, text) ? last.times + 1 : 1;
    mine.pulse.last = { serial, ask, text: receipt.refused ? "" : text, times };
    countAnswer(mine, ordered || (ask !== null && ask !== last?.ask));
    if (times >= 3) {
      mine.responders.push(text);
      return "caught";
    }
  }
  return mine.pulse.stopped ? "stopped" : undefined;
}
