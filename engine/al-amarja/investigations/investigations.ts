// Investigating: a first look is free, and a token buys more.

import { blank, coinsOn, must, name, optional, Refusal, refuse, SUPPLY, text } from "../../index.ts";
import { characterAt, mySheet, ofSeat, refTo, withCharacter } from "../characters/sheet.ts";
import { confide, offerOf, ownPay, payFrom, paysSecretly, spend } from "../characters/tokens.ts";
import { namesUnnamed, traitsOf } from "../characters/traits.ts";
import { type Acting, type Knowing, type Open, order, type Seated } from "../kinds.ts";
import { GM } from "../state.ts";
import { Dug, Investigated, InvestigationAnswered } from "./events.ts";

export const investigationAt = (t: Seated) => ofSeat(t, t.state.investigations, t.seat).at(-1);
export const unanswered = (t: Open) => t.state.investigations.filter(({ asked }) => asked !== null);

function myTraits(t: Knowing) {
  const sheet = characterAt(t, t.seat);
  return sheet ? traitsOf(t, sheet) : [];
}

const investigate = order({
  id: "investigate",
  word: "investigate",
  value: text("how you look into it"),
  details: { trait: optional(name("one of your traits", myTraits)) },
  help: "Asks the GM what a first look shows, for free. With your Secret Trait, the method is sealed.",
  example: "investigate: I hold the visa up to the light\ntrait: forged ink",
  spoken: { anywhere: [/^(?:investigate|look into) (?!(?:his|her|their|my|your) )(.+)/i] },
  sealsText: (t, { details }) => namesUnnamed(details.trait, myTraits(t)),
  when: withCharacter,
  decide(t, method, { trait }) {
    const character = refTo(mySheet(t));
    t.emit(Investigated({ entry: t.entry, character, ...(!trait?.unnamed && { method }), ...(trait && { trait }) }));
    if (trait?.unnamed) confide(t, mySheet(t), "investigates", method);
  },
  offers: () => [
    {
      label: "Look into something",
      text: `investigate: ${blank("what you examine, and how")}\ntrait: central`,
      note: "It is free. Name whichever trait fits.",
    },
  ],
});

function waysToDig(t: Seated) {
  const sheet = mySheet(t);
  const used = sheet.traits.filter(({ id }) => id === investigationAt(t)?.trait?.id);
  const purse = [...used, { id: sheet.id, kind: "pool" }].find(({ id }) => coinsOn(t.table, id) > 0);
  return purse ? [{ label: "Dig deeper, for a token", text: `dig\npay: ${purse.kind}` }] : [];
}

const dig = order({
  id: "dig",
  word: "dig",
  details: { pay: ownPay },
  help: "Spends 1 token, from your pool or the trait that you used, to learn more from this scene's investigation. It may go in the same letter as `investigate`.",
  example: "dig\npay: forged ink",
  sealsText: paysSecretly,
  when: (t) =>
    withCharacter(t) ??
    (investigationAt(t) ? undefined : refuse("no-investigation", "First `investigate` something in this scene.")),
  decide(t, _, { pay }) {
    const { character, trait } = must(investigationAt(t), "investigation");
    if (pay?.some(({ thing }) => thing !== "pool" && thing.id !== trait?.id))
      return refuse("wrong-trait", "The token comes from your pool, or from the trait that you investigated with.");
    const paid = payFrom(t, offerOf(pay, 1), 1);
    if (paid instanceof Refusal) return refuse(paid.code, paid.why, waysToDig(t)[0]?.text);
    t.emit(Dug({ entry: t.entry, character, paid }));
    spend(t, paid, [SUPPLY]);
  },
  offers: waysToDig,
});

/** The GM's prose answers the questions that were in the letter that it replies to. */
export function answerInvestigations(t: Acting): void {
  for (const { character, asked } of t.seat === GM ? unanswered(t) : [])
    if (asked !== null && asked <= t.seen) t.emit(InvestigationAnswered({ character }));
}

export const investigationOrders = [investigate, dig];
