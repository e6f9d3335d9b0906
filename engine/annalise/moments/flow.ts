import { isPresent, orderWithId } from "../../index.ts";
import { isDisputed } from "../claims/objections.ts";
import type { Acting, Ask, Open } from "../kinds.ts";
import type { Moment } from "../state.ts";
import { closeMoment } from "./closing.ts";
import { assignAsk, placeByDefault, rollDice } from "./dice.ts";
import { GuideHeard, MomentDropped } from "./events.ts";
import { lastWordAsks } from "./last-word.ts";
import { endPart, roundAsks, roundInvitations } from "./rounds.ts";
import { bonusAsks, stakeAsks } from "./stake-asks.ts";

export function momentAsks(t: Open, m: Moment): Ask[] {
  if (!m.dice) return stakeAsks(t, m);
  if (m.round === 0) return [assignAsk(m)];
  const round = roundAsks(t, m);
  return [...bonusAsks(t, m), ...(round.length > 0 ? round : lastWordAsks(t, m)), ...roundInvitations(t, m)];
}

export function advanceMoment(t: Acting, m: Moment): void {
  if (isPresent(t.table, m.active)) {
    if (!m.dice && !isDisputed(t) && stakeAsks(t, m).length === 0) rollDice(t);
  } else if (!m.dice) {
    t.emit(MomentDropped());
  } else {
    if (m.round === 0) placeByDefault(t);
    closeMoment(t);
  }
}

export function afterReply(t: Acting): void {
  endPart(t);
  const m = t.state.moment;
  if (!m || m.guideHeard || t.seat !== t.state.scene?.guide || t.seen < m.id) return;
  if (t.prose || t.done.some(({ id }) => !orderWithId(t.rules, id).aside)) t.emit(GuideHeard());
}
