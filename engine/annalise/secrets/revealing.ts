// Keeping a Secret, and revealing it.

import type { Seat, Secret } from "../../index.ts";
import { blank, counts, endedSince, lines, nameAt, optional, outOfDate, refuse, SUPPLY } from "../../index.ts";
import { characterAt, coinsOf, keptBy, mySheet, owesReveal, pileOf, refTo } from "../characters/sheet.ts";
import { isDisputed, rewordsSecret } from "../claims/objections.ts";
import { type Acting, type Knowing, type Open, order } from "../kinds.ts";
import { closeMoment } from "../moments/closing.ts";
import { placedOutcomes } from "../moments/outcomes.ts";
import { isHardcore } from "../settings.ts";
import type { Character } from "../state.ts";
import { SecretRevealed } from "./events.ts";
import { needsRewording, REWORDING } from "./hardcore.ts";

/** Empty without the key. */
export const secretOf = (t: Knowing, { id }: Character) => t.hidden.rewordings[id] ?? t.hidden.held[id] ?? "";

/** The Secrets in the letter being read, which its prose must not repeat either. */
const beingWritten = (t: Acting) =>
  t.commands.flatMap((command): Secret[] => {
    if (t.done.includes(command)) return [];
    if (command.id === "secret") return [{ text: command.value, never: isHardcore(t) }];
    return rewordsSecret(t, command) ? (command.details.to ?? []).map((text) => ({ text, own: true })) : [];
  });

export function secretsKnown(t: Knowing | Acting): Secret[] {
  const sheet = keptBy(t, t.seat);
  const revealed = t.state.characters.map((character) => character.revealed);
  const seen = (t.hidden.seen[t.seat] ?? []).flatMap((text): Secret[] => {
    if (t.hidden.confessions.includes(text)) return [{ text, never: true }];
    return revealed.includes(text) ? [] : [{ text, own: sheet && text === secretOf(t, sheet) }];
  });
  return "commands" in t ? [...seen, ...beingWritten(t)] : seen;
}

/** In a Confrontation Moment, the active character's Secret is a weapon in the hands of its keeper. */
export function secretIsWeapon(t: Open, seat: Seat): boolean {
  const sheet = keptBy(t, seat);
  const inMoment = t.state.phase === "confrontation" && t.state.moment?.character === sheet?.id;
  return Boolean(inMoment && sheet && sheet.revealed === null && coinsOf(t, sheet, "secret") > 0);
}

export const reveal = order({
  id: "reveal",
  word: "reveal",
  details: { set: optional(counts("an outcome", placedOutcomes)) },
  help: "Publishes your Secret. In your own Moment in the Confrontation, it also turns every die to 3 or 4 (4 unless you `set` it) and closes the Moment.",
  example: "reveal\nset: A1 4, C1 4",
  spoken: { anywhere: [/^reveal(?:ing)? my secret\b/i] },
  grave: true,
  reveals: true,
  when(t) {
    const sheet = characterAt(t, t.seat);
    if (!sheet?.dealt) return refuse("no-secret", "You hold no Secret to reveal.");
    if (sheet.keeper !== t.seat)
      return refuse("no-secret", `${nameAt(t.table, sheet.keeper)} holds ${sheet.name}'s Secret.`);
    if (sheet.revealed !== null) return refuse("revealed", "Your Secret is already out.");
    if (!secretIsWeapon(t, t.seat)) return undefined;
    if (!t.state.moment?.round)
      return refuse("unassigned", "In a Moment, reveal once the dice are placed. Then it turns them all.");
    if (isDisputed(t))
      return refuse("disputed", "Revealing closes the Moment, and an objection stands. It must be settled first.");
  },
  decide(t, _, { set }) {
    const sheet = mySheet(t);
    if (needsRewording(sheet)) {
      const why = "A hardcore Secret is never published as it was written. Put it in words of your own first.";
      return refuse("not-reworded", why, `${REWORDING}\n\nreveal`);
    }
    const revealed = { character: refTo(sheet), text: secretOf(t, sheet) };
    if (endedSince(t, "weapon") && t.state.lastMoment?.character === sheet.id)
      return outOfDate("Your Moment has closed");
    if (!secretIsWeapon(t, t.seat)) {
      if (set)
        return refuse(
          "no-power",
          "A Secret sets dice only in your own Moment in the Confrontation, while it has coins.",
          "reveal",
        );
      t.emit(SecretRevealed(revealed));
      return t.showsHidden();
    }
    if (set?.some(({ count }) => count !== 3 && count !== 4))
      return refuse("not-3-or-4", "A revealed Secret turns each die to 3 or 4.", "reveal");
    const dice = placedOutcomes(t).map(({ thing }) => ({
      label: thing.label,
      value: set?.find((one) => one.thing === thing)?.count ?? 4,
    }));
    t.emit(SecretRevealed({ ...revealed, dice }));
    t.showsHidden();
    t.move(pileOf(sheet, "secret"), SUPPLY, coinsOf(t, sheet, "secret"));
    closeMoment(t, t.seat);
  },
  offers(t) {
    const note = secretIsWeapon(t, t.seat)
      ? "Every die turns to 4: you gain each Achievement and avoid each Consequence. It works once."
      : owesReveal(t, mySheet(t))
        ? "It has run out of coins, so it must come out."
        : "It is published for good.";
    const text = lines(blank("how it comes out"), "", needsRewording(mySheet(t)) && `${REWORDING}\n`, "reveal");
    return [{ label: "Reveal your Secret", text, note }];
  },
});
