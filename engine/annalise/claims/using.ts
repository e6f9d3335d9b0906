// Using a Claim in a Moment, and sacrificing one.

import type { Offer, Read } from "../../index.ts";
import {
  blank,
  coinsOn,
  counts,
  name,
  number,
  optional,
  plural,
  quoted,
  Refusal,
  refuse,
  SUPPLY,
  text,
} from "../../index.ts";
import { myClaims, refTo, spendable } from "../characters/sheet.ts";
import { type Acting, type Annalise, order, type Seated } from "../kinds.ts";
import { addOutcome, characterIn, inLabelOrder, momentOf, placedOutcomes } from "../moments/outcomes.ts";
import { reopen, whileRoundOpen } from "../moments/rounds.ts";
import { sceneOf } from "../scenes/scenes.ts";
import type { Effect, Outcome } from "../shapes.ts";
import type { Claim } from "../state.ts";
import { meaningOf } from "../words.ts";
import { overdrawn } from "./claims.ts";
import { ClaimSacrificed, ClaimUsed } from "./events.ts";

const effects = {
  reroll: optional(name<Outcome, Annalise>("an outcome", placedOutcomes)),
  set: optional(counts<Outcome, Annalise>("an outcome", placedOutcomes)),
  "add-achievement": optional(text("the new Achievement")),
  "add-consequence": optional(text("the new Consequence")),
  value: optional(number("the new outcome's die", 3, 4)),
  how: optional(text("how the Claim comes into the story", 1000)),
};

/** What an effect costs and how to bring it about, so that nothing is rolled until it is known to be paid for. */
function planOf(t: Acting, details: Read<typeof effects>): { coins: number; run(): Effect } | Refusal {
  const { reroll, set, value, "add-achievement": achievement, "add-consequence": consequence } = details;
  const die = () => t.draw([6])[0] ?? 1;
  if ([reroll, set, achievement, consequence].filter(Boolean).length !== 1 || (set && set.length > 1)) {
    return refuse(
      "one-effect",
      "Each `use` does one thing: `reroll: A1`, `set: A1 5`, `add-achievement:` or `add-consequence:`. For more, repeat the order.",
    );
  }
  const added = achievement ?? consequence;
  if (added) {
    const run = (): Effect => {
      const face = value ?? die();
      const label = addOutcome(t, achievement ? "achievement" : "consequence", "claim", t.seat, added, face);
      return { does: "add", label, text: added, value: face, rolled: !value };
    };
    return { coins: value ? 2 : 1, run };
  }
  if (value) return refuse("stray-detail", "`value:` goes with a new outcome. To move a die, write `set: A1 4`.");
  if (reroll)
    return { coins: 1, run: () => ({ does: "reroll", label: reroll.label, was: reroll.value ?? 0, value: die() }) };
  const { label, value: was } = set?.[0]?.thing ?? {};
  const to = set?.[0]?.count;
  if (!label || !was || !to || to > 6)
    return refuse("not-a-die", "Give the outcome and a number from 1 to 6, like `set: A1 5`.");
  if (to === was) return refuse("no-change", `${label} already shows ${to}.`);
  return { coins: Math.abs(to - was), run: () => ({ does: "set", label, was, value: to }) };
}

const untold = () => refuse("untold", "Say how the Claim comes into the story, in prose or on a `how:` line.");

const use = order({
  id: "use",
  word: "use",
  value: name("one of your Claims", myClaims),
  details: effects,
  help: "Spends a Claim's coins in a Moment: 1 to `reroll` a die, 1 a pip to `set` one, 1 to add an outcome with a rolled die, or 2 with a `value` of 3 or 4. Tell `how` the Claim comes in, or write it as prose.",
  example: "use: the brass lamp\nset: A1 4\nhow: The flame leans toward the cellar door",
  spoken: {
    asked: /\bus(?:e|ing) (?:my|the)\b|\b(?:help|hinder)\b.*\b(?:w|with)\b/i,
  },
  when: whileRoundOpen,
  decide(t, claim, details) {
    const plan = planOf(t, details);
    if (plan instanceof Refusal) return plan;
    const told = t.prose || t.commands.some((command) => command.details.how?.some(Boolean));
    const refusal = overdrawn(t, claim, plan.coins) ?? (told ? undefined : untold());
    if (refusal) return refusal;
    reopen(t);
    t.emit(
      ClaimUsed({
        seat: t.seat,
        claim: refTo(claim),
        coins: plan.coins,
        effect: plan.run(),
        how: details.how,
        passage: t.prose?.passage,
      }),
    );
    t.move(claim.id, SUPPLY, plan.coins);
  },
  offers: (t) =>
    spendable(t, t.seat)
      .slice(0, 3)
      .flatMap((claim) => purchases(t, claim)),
});

/** What a Claim could buy, best first. Anyone but the active player may take either side, so theirs alternate. */
function purchases(t: Seated, claim: Claim): Offer[] {
  const helping = purchasesFor(t, claim, true);
  if (t.seat === momentOf(t).active) return helping;
  const hindering = purchasesFor(t, claim, false);
  const [first, second] = t.seat === sceneOf(t).guide ? [hindering, helping] : [helping, hindering];
  return [...first.slice(0, 1), ...second.slice(0, 1), ...first.slice(1), ...second.slice(1)];
}

/** Tipping an outcome is the surest way to help or to hinder, then rerolling one, then adding one. */
function purchasesFor(t: Seated, claim: Claim, helps: boolean): Offer[] {
  const m = momentOf(t);
  const has = coinsOn(t.table, claim.id);
  const side = t.seat === m.active ? "Use" : `${helps ? "Help" : "Hinder"} ${characterIn(t, m).name} with`;
  const buy = (label: string, effect: string, cost: number, meaning: string) => ({
    label: `${side} ${quoted(claim.text)}: ${label}`,
    text: `use: ${claim.text}\n${effect}\nhow: ${blank("how it comes into the scene")}`,
    note: `${plural(cost, "coin")} of its ${has}. ${meaning}.`,
  });
  const to = helps ? 4 : 3;
  const dice = inLabelOrder(m.outcomes).flatMap(({ label, kind, text, value }) =>
    value && value < 4 === helps
      ? { label, kind, what: text ? quoted(text) : label, value, cost: Math.abs(to - value) }
      : [],
  );
  const tips = dice
    .filter(({ cost }) => cost <= has)
    .map(({ label, kind, what, value, cost }) =>
      buy(`turn ${label} from ${value} to ${to}`, `set: ${label} ${to}`, cost, `${what}: ${meaningOf(kind, to)}`),
    );
  const rerolls = dice
    .toSorted((a, b) => b.cost - a.cost)
    .slice(0, 1)
    .map(({ label, what, value }) => buy(`reroll ${label}`, `reroll: ${label}`, 1, `${what} shows ${value}`));
  const added = buy(
    `add ${helps ? "an Achievement" : "a Consequence"}`,
    `add-${helps ? "achievement" : "consequence"}: ${blank("what else is at stake")}`,
    1,
    "A die is rolled for it",
  );
  return [...tips.slice(0, 1), ...rerolls, ...tips.slice(1), added];
}

const sacrifice = order({
  id: "sacrifice",
  word: "sacrifice",
  value: name("one of your Claims", myClaims),
  help: "In the Confrontation, doubles a Claim's coins for you to `use`. It leaves the story when the Moment closes.",
  example: "sacrifice: the brass lamp",
  when: (t) =>
    t.state.phase === "confrontation"
      ? whileRoundOpen(t)
      : refuse("not-confrontation", "Claims are sacrificed only in the Confrontation."),
  decide(t, claim) {
    const coins = coinsOn(t.table, claim.id);
    if (claim.sacrificed) return refuse("sacrificed", `${quoted(claim.text)} is already sacrificed.`);
    if (coins === 0) return overdrawn(t, claim, 1);
    reopen(t);
    t.emit(ClaimSacrificed({ seat: t.seat, claim: refTo(claim), coins: coins * 2 }));
    t.move(SUPPLY, claim.id, coins);
  },
  offers: (t) =>
    spendable(t, t.seat)
      .filter(({ sacrificed }) => !sacrificed)
      .map((claim) => ({
        label: `Sacrifice ${quoted(claim.text)}`,
        text: `${blank("how it is lost for ever")}\n\nsacrifice: ${claim.text}`,
        note: `It doubles to ${2 * coinsOn(t.table, claim.id)} coins, for this Moment only.`,
      })),
});

export const usingOrders = [use, sacrifice];
