// Closing a Moment, and the coins that follow its dice.

import type { Seat } from "../../index.ts";
import { coinsOn, must, SUPPLY } from "../../index.ts";
import { CORE_NAMES, canRaise, coinsOf, pileOf, refTo } from "../characters/sheet.ts";
import { floatEmptyClaims } from "../claims/claims.ts";
import { ClaimLeft } from "../claims/events.ts";
import type { Acting } from "../kinds.ts";
import type { OutcomeKind } from "../shapes.ts";
import { GaveIn } from "../vampire/events.ts";
import { laidBare, spendCore } from "../vampire/giving-in.ts";
import { CoinsSettled, MomentClosed } from "./events.ts";
import { characterIn, GIVE_IN, inLabelOrder, momentOf } from "./outcomes.ts";

/** Bonus outcomes not yet worded are dropped. */
export function closeMoment(t: Acting, by?: Seat): void {
  const m = momentOf(t);
  const character = characterIn(t, m);
  const { pile, core, name } = must(m.means, "Trait");
  const outcomes = inLabelOrder(m.outcomes).flatMap((outcome) => (outcome.text === null ? [] : { ...outcome }));
  const showing = (kind: OutcomeKind, ...values: number[]) =>
    outcomes.filter((one) => one.kind === kind && values.includes(one.value ?? 0)).length;
  t.emit(MomentClosed({ character: refTo(character), by, outcomes }));

  // Gains come before losses.
  const satellite = pile === pileOf(character, core) ? null : pile;
  const gained = satellite || (pile && canRaise(t, character, core)) ? showing("achievement", 5) : 0;
  const reserves = showing("consequence", 3, 4, 5, 6);
  if (pile) t.move(SUPPLY, pile, gained);
  t.move(SUPPLY, pileOf(character, "reserves"), reserves);

  const lost = showing("consequence", 2);
  const offSatellite = satellite ? Math.min(lost, coinsOn(t.table, satellite)) : 0;
  const offCore = Math.min(lost - offSatellite, coinsOf(t, character, core));
  const changes = [
    { name, by: gained },
    { name, by: -offSatellite },
    { name: CORE_NAMES[core], by: -offCore },
    { name: CORE_NAMES.reserves, by: reserves },
  ].filter((change) => change.by !== 0);
  if (changes.length > 0) t.emit(CoinsSettled({ character: refTo(character), changes }));
  if (satellite) t.move(satellite, SUPPLY, offSatellite);
  spendCore(t, character, core, offCore);
  for (let beyond = lost - offSatellite - offCore; beyond > 0 && core === "vulnerability"; beyond--)
    laidBare(t, character);

  const gives = outcomes.some(({ label, value }) => label === GIVE_IN && (value ?? 4) <= 3);
  if (gives && !character.gaveIn) t.emit(GaveIn({ character: refTo(character), how: "consequence" }));
  for (const claim of t.state.claims.filter(({ sacrificed, gone }) => sacrificed && !gone)) {
    t.move(claim.id, SUPPLY, coinsOn(t.table, claim.id));
    t.emit(ClaimLeft({ claim: refTo(claim), how: "sacrificed" }));
  }
  floatEmptyClaims(t);
}
