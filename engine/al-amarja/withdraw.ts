// Taking back what is still open, and clearing what nobody is left to answer.

import { choice, isPresent, listed, optional, refuse } from "../index.ts";
import { attemptAt, dropAttempt } from "./attempts/attempts.ts";
import { sheetOf } from "./characters/sheet.ts";
import { dropCompel } from "./compels/compels.ts";
import { InvestigationDropped } from "./investigations/events.ts";
import { investigationAt } from "./investigations/investigations.ts";
import { type Acting, order, type Seated } from "./kinds.ts";
import type { Ref } from "./shapes.ts";

/** A challenge is the GM's to `deny`, and an investigation stands once it is answered or paid for. */
function withdrawable(t: Seated) {
  const attempt = attemptAt(t, t.seat);
  const compel = t.state.compels.findLast(({ by }) => by === t.seat);
  const looking = investigationAt(t);
  const steps: { what: string; step(now: Acting): void }[] = [];
  if (attempt && !attempt.challenge)
    steps.push({ what: "attempt", step: (now) => dropAttempt(now, attempt, "withdrawn") });
  if (compel) steps.push({ what: "compel", step: (now) => dropCompel(now, compel, "withdrawn") });
  if (looking && looking.asked !== null && looking.dug === 0) {
    const { character } = looking;
    steps.push({
      what: "investigation",
      step: (now) => now.emit(InvestigationDropped({ character, how: "withdrawn" })),
    });
  }
  return steps;
}

export const withdraw = order({
  id: "withdraw",
  word: "withdraw",
  value: optional(choice("attempt", "compel", "investigation")),
  help: "Takes back your own open attempt, compel or investigation. Say which if you have more than one.",
  example: "withdraw",
  spoken: {
    anywhere: [/\b(?:withdraw|take back|cancel) (?:the|my|that) (?:attempt|compel|investigation)\b/i],
  },
  when: (t) =>
    withdrawable(t).length > 0
      ? undefined
      : refuse("nothing-open", "You have no attempt, compel or investigation of your own to take back."),
  decide(t, which) {
    const all = withdrawable(t);
    const [first, second] = all.filter(({ what }) => !which || what === which);
    if (first && !second) return first.step(t);
    const open = listed(
      all.map(({ what }) => `your ${what}`),
      "or",
    );
    return refuse("ambiguous", `You may take back ${open}. Say which.`);
  },
  offers: (t) => withdrawable(t).map(({ what }) => ({ label: `Withdraw your ${what}`, text: `withdraw: ${what}` })),
});

/** Nothing waits for a character who is dead, or whose player is away. */
export function lapse(t: Acting): void {
  const isDead = (character: Ref) => sheetOf(t, character).gone !== null;
  const isOut = ({ character }: { character: Ref }) =>
    isDead(character) || !isPresent(t.table, sheetOf(t, character).seat);
  for (const compel of t.state.compels.filter(isOut)) dropCompel(t, compel, "lapsed");
  for (const attempt of t.state.attempts.filter(isOut)) dropAttempt(t, attempt, "lapsed");
  for (const { character } of t.state.investigations)
    if (isDead(character)) t.emit(InvestigationDropped({ character, how: "lapsed" }));
}
