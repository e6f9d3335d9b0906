// What it means for a Core Trait to run dry: Holds, Giving In, and a Secret that must come out.

import { blank, refuse, SUPPLY } from "../../index.ts";
import { characterAt, coinsOf, mySheet, pileOf, refTo } from "../characters/sheet.ts";
import { type Acting, order } from "../kinds.ts";
import { SecretSpent } from "../secrets/events.ts";
import { isShared } from "../settings.ts";
import type { Core } from "../shapes.ts";
import type { Character } from "../state.ts";
import { GaveIn, HoldsSet } from "./events.ts";

/** Vulnerability has reached 0, or would have gone below it. */
export function laidBare(t: Acting, character: Character): void {
  if (t.state.phase !== "confrontation")
    t.emit(HoldsSet({ character: refTo(character), holds: character.holds + 1, gained: true }));
  else if (!character.gaveIn) t.emit(GaveIn({ character: refTo(character), how: "drained" }));
}

/** Takes coins that the Core Trait has, with all that follows if they were its last. */
export function spendCore(t: Acting, character: Character, core: Core, coins: number): void {
  t.move(pileOf(character, core), SUPPLY, coins);
  if (coins === 0 || coinsOf(t, character, core) > 0) return;
  if (core === "vulnerability") laidBare(t, character);
  else if (character.revealed === null) t.emit(SecretSpent({ character: refTo(character) }));
}

export const giveIn = order({
  id: "give-in",
  word: "give-in",
  help: "In the Confrontation, your character Gives In to the Vampire by choice. Your Vulnerability drops to 0 for good.",
  example: "give-in",
  grave: true,
  when(t) {
    const sheet = characterAt(t, t.seat);
    if (t.state.phase !== "confrontation" || !sheet?.divided)
      return refuse("not-confrontation", "A character can Give In only in the Confrontation.");
    if (isShared(t) && t.state.scene?.active !== t.seat)
      return refuse("not-active", `Only the active player can have ${sheet.name} Give In.`);
    return sheet.gaveIn ? refuse("gave-in", `${sheet.name} has already Given In.`) : undefined;
  },
  decide(t) {
    const sheet = mySheet(t);
    t.emit(GaveIn({ character: refTo(sheet), how: "choice" }));
    t.move(pileOf(sheet, "vulnerability"), SUPPLY, coinsOf(t, sheet, "vulnerability"));
  },
  offers: () => [
    { label: "Give In to the Vampire", text: `${blank("how they yield")}\n\ngive-in`, note: "There is no way back." },
  ],
});
