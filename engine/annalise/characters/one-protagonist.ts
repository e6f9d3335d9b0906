// All that differs when every player shares one sheet: one of them keeps its Secret.

import { blank, isPresent, lines, number, optional, playerAt, refuse, text } from "../../index.ts";
import { type Acting, type Ask, type Open, order } from "../kinds.ts";
import { unfitTrait } from "../moments/traits.ts";
import { mustStillReveal } from "../scenes/scenes.ts";
import { give } from "../secrets/hat.ts";
import { isShared, playersPresent } from "../settings.ts";
import type { Scene } from "../state.ts";
import { KeeperChanged, TraitOffered } from "./events.ts";
import { coinsOf, keptBy, mySheet, refTo, sheetAt } from "./sheet.ts";

/** Who is asked to introduce the protagonist. Whoever does so first keeps the Secret. */
export function introducer(t: Open) {
  const present = playersPresent(t);
  return present.find((seat) => t.state.veterans.some((veteran) => veteran.seat === seat)) ?? present[0];
}

/** The Secret passes on when its keeper leaves, or is away while set-up waits for them. */
export function handSecretOn(t: Acting): boolean {
  const [sheet] = isShared(t) ? t.state.characters : [];
  const [seat] = playersPresent(t);
  if (!sheet || seat === undefined || isPresent(t.table, sheet.keeper)) return false;
  if (sheet.divided && !playerAt(t.table, sheet.keeper).left) return false;
  t.emit(KeeperChanged({ character: refTo(sheet), seat }));
  if (sheet.dealt && sheet.revealed === null)
    give(t, sheet, t.hidden.held[sheet.id] ?? "", t.hidden.rewordings[sheet.id]);
  return true;
}

export const offer = order({
  id: "offer",
  word: "offer",
  value: text("the Trait's name", 120),
  details: { spend: number("the coins to spend", 1), hint: optional(text("a hint of the Secret")) },
  help: "One protagonist: the Secret's keeper offers the active player a new Secret Trait, which they accept by naming it in `trait:`. It stands until the scene ends.",
  example: "offer: She knows the cellar by heart\nspend: 2\nhint: She has never been told where the key is kept",
  when(t) {
    const { scene, phase } = t.state;
    const sheet = keptBy(t, t.seat);
    if (!isShared(t) || !sheet)
      return refuse("not-keeper", "That is for whoever keeps the Secret of a shared protagonist.");
    if (phase !== "foundations" || !scene || coinsOf(t, sheet, "secret") === 0)
      return refuse(
        "no-new-traits",
        "Secret Traits are made only in Laying the Foundations, while the Secret has coins.",
      );
    return scene.active === t.seat
      ? refuse("active", "This is your scene, so make the Trait as you enter a Moment.")
      : undefined;
  },
  decide: (t, name, { spend, hint }) =>
    unfitTrait(t, mySheet(t), name, "secret", spend, hint) ?? t.emit(TraitOffered({ seat: t.seat, name, spend, hint })),
  offers: (t) => [
    {
      label: "Offer a Secret Trait",
      text: lines(
        `offer: ${blank("a knack, habit or attitude that springs from the Secret")}`,
        "spend: 1",
        mySheet(t).revealed === null && `hint: ${blank("a public hint of the Secret")}`,
      ),
      note: "The active player may meet a Moment with it.",
    },
  ],
});

/** A Secret that must come out in another player's scene waits on its keeper. */
export function keeperAsks(t: Open, scene: Scene): Ask[] {
  const { name, keeper } = sheetAt(t, scene.active);
  if (keeper === scene.active || !scene.framed || !mustStillReveal(t, scene)) return [];
  const question = `${name}'s Secret has run out of coins, and you keep it. How does it come out?`;
  return [{ id: `reveal-${scene.number}`, seat: keeper, headline: "reveal the Secret", question, orders: ["reveal"] }];
}
