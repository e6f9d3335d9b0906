// The round of Claims: who is still to be heard.

import type { Offer, Seat, Verdict } from "../../index.ts";
import { blank, hold, isPresent, nameAt, passStands, refuse, seatsTaken } from "../../index.ts";
import { spendable } from "../characters/sheet.ts";
import type { Acting, Ask, Open, Seated } from "../kinds.ts";
import { sceneOf } from "../scenes/scenes.ts";
import { secretIsWeapon } from "../secrets/revealing.ts";
import { facilitates, goesInTurn, playersAmong } from "../settings.ts";
import type { Moment } from "../state.ts";
import { Passed, RoundOpened } from "./events.ts";
import { characterIn, inMoment, momentOf } from "./outcomes.ts";

/** Those who have yet to pass and have something that they could do, in seat order from the active player. */
function stillToSpeak(t: Open, m: Moment): Seat[] {
  // The active player's own chance to reveal comes with their last word.
  const could = (seat: Seat) => spendable(t, seat).length > 0 || (seat !== m.active && secretIsWeapon(t, seat));
  const seats = playersAmong(t, seatsTaken(t.table)).filter((seat) => !m.passed.includes(seat) && could(seat));
  return [...seats.filter((seat) => seat >= m.active), ...seats.filter((seat) => seat < m.active)];
}

/** The same, less those whom the table will pass for. */
export function othersToSpeak(t: Open, m: Moment): Seat[] {
  return stillToSpeak(t, m).filter((seat) => seat !== m.active && isPresent(t.table, seat) && !passStands(t, seat));
}

export const onceAssigned = (t: Open) =>
  inMoment(t) ??
  (momentOf(t).round > 0 ? undefined : refuse("unassigned", "That comes once the dice are rolled and placed."));

const isOver = (t: Open, m: Moment) => stillToSpeak(t, m).length === 0;

export function whileRoundOpen(t: Seated): Verdict {
  const barred = onceAssigned(t);
  if (barred) return barred;
  if (spendable(t, t.seat).length === 0) return refuse("no-claims", "You have no Claim with coins on it.");
  const m = momentOf(t);
  if (isOver(t, m) && t.seat !== m.active)
    return refuse("round-over", "This round of Claims is over. The active player may open another.");
  const [next = t.seat] = stillToSpeak(t, m);
  if (goesInTurn(t) && next !== t.seat && !facilitates(t, t.seat))
    return refuse("out-of-turn", `Claims are used in turn in this game, and it is ${nameAt(t.table, next)}'s turn.`);
}

/** For the active player to use a Claim after a round is to allow another. */
export function reopen(t: Acting): void {
  const m = momentOf(t);
  if (!isOver(t, m)) return;
  t.emit(RoundOpened({ round: m.round + 1 }));
  t.note("That opened another round of Claims.");
}

function narrators(t: Open): Seat[] {
  const { active, guide } = sceneOf(t);
  return [active, guide];
}

/** Invitations that hold nobody up: to narrate the dice as they lie, and for the facilitator, to use a Claim. */
export function roundInvitations(t: Open, m: Moment): Ask[] {
  const invitation = { id: `aside-${m.id}-${m.round}`, headline: "the dice are placed", idle: true } as const;
  const question = "The dice are placed. Would you tell how things stand?";
  const offers = [{ label: "Just write", text: blank("how things stand") }];
  const sittingIn = seatsTaken(t.table).filter(
    (seat) => facilitates(t, seat) && spendable(t, seat).length > 0 && !isOver(t, m),
  );
  return [
    ...narrators(t).map((seat) => ({ ...invitation, seat, question, offers, orders: ["claim"] })),
    ...sittingIn.map((seat) => ({
      ...invitation,
      seat,
      question: "Will you use a Claim before the round is over?",
      orders: ["use"],
    })),
  ];
}

export function roundAsks(t: Open, m: Moment): Ask[] {
  const { name } = characterIn(t, m);
  const confronting = t.state.phase === "confrontation";
  return stillToSpeak(t, m)
    .slice(0, goesInTurn(t) ? 1 : undefined)
    .map((seat) => ({
      id: `round-${m.id}-${m.round}`,
      seat,
      headline: "use a Claim, or pass",
      question: `The dice are placed, and high is good for ${name}. Will you bring in one of your Claims to change them?${narrators(t).includes(seat) ? " Tell how things stand, too, if you like." : ""}`,
      orders:
        seat === m.active
          ? ["pass", "use", ...(confronting ? ["flip", "reveal", "sacrifice"] : [])]
          : ["pass", "use", "sacrifice", ...(secretIsWeapon(t, seat) ? ["reveal"] : [])],
      pass: (now) => now.emit(Passed({ seat })),
      ...(seat !== m.active && { audience: true }),
    }));
}

/** Whether an onlooker would be waited for in the round that is on its way. */
export function roundAwaits(t: Open, seat: Seat): boolean {
  const m = t.state.moment;
  return m?.round === 0 && seat !== t.state.scene?.guide && othersToSpeak(t, m).includes(seat);
}

export const PASSING_AHEAD: Offer = {
  label: "Pass for this whole scene",
  text: "pass: scene",
  note: "Nobody waits for you to use a Claim until the next. For this Moment alone, send `pass`.",
};

export function passAhead(t: Seated): Verdict {
  const m = t.state.moment;
  const toCome = m && (m.round === 0 || stillToSpeak(t, m).includes(t.seat));
  return toCome ? hold(`round-${m.id}`, "claims-round") : undefined;
}

/** A letter that placed dice it had seen, or used a Claim, ends its sender's part, unless it ends on a die yet unseen. */
export function endPart(t: Acting): void {
  const m = t.state.moment;
  if (!m?.round || m.passed.includes(t.seat)) return;
  const last = t.done.findLast(({ id }) => ["assign", "use", "flip", "again", "sacrifice"].includes(id));
  const certain =
    last?.id === "assign" ||
    (last?.id === "use" && (last.details.set?.some(Boolean) || last.details.value?.some(Boolean)));
  if (certain) t.emit(Passed({ seat: t.seat }));
}
