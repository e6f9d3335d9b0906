// The round of Claims: using and sacrificing them, and who is still to be heard.
import type { Seat } from "../table/events.ts";
import { counts, name, number, optional, text } from "../table/fields.ts";
import type { Offer, Read } from "../table/order.ts";
import { blank, plural, quoted } from "../table/phrases.ts";
import { coinsOn, isPresent, playerAt, SUPPLY, seatsTaken } from "../table/state.ts";
import { hold, Refusal, refuse, type Verdict } from "../table/verdict.ts";
import { overdrawn } from "./claims.ts";
import type { Effect } from "./events.ts";
import { type Acting, type Annalise, type Ask, type Open, order, type Seated } from "./kinds.ts";
import { addOutcome, characterIn, inLabelOrder, meaningOf, momentOf, placedOutcomes } from "./outcomes.ts";
import { claimsOf, myClaims, refTo } from "./sheet.ts";
import { inMoment } from "./stakes.ts";
import type { Claim, Moment, Outcome } from "./state.ts";

const spendable = (t: Open, seat: Seat) =>
  claimsOf(t, seat)
    .filter(({ id }) => coinsOn(t.table, id) > 0)
    .sort((a, b) => coinsOn(t.table, b.id) - coinsOn(t.table, a.id));

/** Those who have yet to pass and have something that they could do. */
export const stillToSpeak = (t: Open, m: Moment) =>
  seatsTaken(t.table).filter((seat) => !m.passed.includes(seat) && spendable(t, seat).length > 0);

/** The same, less those whom the table will pass for. */
export function othersToSpeak(t: Open, m: Moment): Seat[] {
  const stands = (seat: Seat) => ["always", t.rules.scene(t)].includes(playerAt(t.table, seat).passes ?? "");
  return stillToSpeak(t, m).filter((seat) => seat !== m.active && isPresent(t.table, seat) && !stands(seat));
}

export const onceAssigned = (t: Open) =>
  inMoment(t) ??
  (momentOf(t).round > 0 ? undefined : refuse("unassigned", "That comes once the dice are rolled and placed."));

const isOver = (t: Open, m: Moment) => stillToSpeak(t, m).length === 0;

function whileRoundOpen(t: Seated): Verdict {
  const barred = onceAssigned(t);
  if (barred) return barred;
  if (spendable(t, t.seat).length === 0) return refuse("no-claims", "You have no Claim with coins on it.");
  const m = momentOf(t);
  if (isOver(t, m) && t.seat !== m.active)
    return refuse("round-over", "This round of Claims is over. The active player may open another.");
}

/** For the active player to use a Claim after a round is to allow another. */
function reopen(t: Acting): void {
  const m = momentOf(t);
  if (!isOver(t, m)) return;
  t.emit({ type: "RoundOpened", round: m.round + 1 });
  t.note("That opened another round of Claims.");
}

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
  word: "use",
  value: name("one of your Claims", myClaims),
  details: effects,
  help: "Spends a Claim's coins in a Moment: 1 to `reroll` a die, 1 a pip to `set` one, 1 to add an outcome with a rolled die, or 2 with a `value` of 3 or 4. Tell `how` the Claim comes in, or write it as prose.",
  example: "use: the brass lamp\nset: A1 4\nhow: The flame leans toward the cellar door",
  topical: true,
  when: whileRoundOpen,
  decide(t, claim, details) {
    const plan = planOf(t, details);
    if (plan instanceof Refusal) return plan;
    const told = t.prose || t.letter.some((command) => command.details.how?.some(Boolean));
    const refusal = overdrawn(t, claim, plan.coins) ?? (told ? undefined : untold());
    if (refusal) return refusal;
    reopen(t);
    t.emit({
      type: "ClaimUsed",
      seat: t.seat,
      claim: refTo(claim),
      coins: plan.coins,
      effect: plan.run(),
      how: details.how,
      passage: t.prose?.passage,
    });
    t.move(claim.id, SUPPLY, plan.coins);
  },
  offers: (t) =>
    spendable(t, t.seat)
      .slice(0, 3)
      .flatMap((claim) => purchases(t, claim)),
});

/** What a Claim could buy. Tipping an outcome comes first: toward good for the active player, either way for others. */
function purchases(t: Seated, claim: Claim): Offer[] {
  const m = momentOf(t);
  const has = coinsOn(t.table, claim.id);
  const buy = (label: string, effect: string, note: string) => ({
    label: `${quoted(claim.text)}: ${label}`,
    text: `use: ${claim.text}\n${effect}\nhow: ${blank("how it comes into the scene")}`,
    note,
  });
  const dice = inLabelOrder(m.outcomes).flatMap(({ label, kind, text, value }) =>
    value ? { label, kind, what: quoted(text ?? label), value } : [],
  );
  const worst = dice.toSorted((a, b) => a.value - b.value).slice(0, 1);
  const tips = dice.flatMap(({ label, kind, what, value }) => {
    const to = value < 4 ? 4 : 3;
    const cost = Math.abs(to - value);
    if (cost > has || (to === 3 && t.seat === m.active)) return [];
    return buy(
      `turn ${label} from ${value} to ${to}`,
      `set: ${label} ${to}`,
      `${plural(cost, "coin")} of its ${has}. ${what}: ${meaningOf(kind, to)}.`,
    );
  });
  const kind = t.seat === m.active ? "achievement" : "consequence";
  return [
    ...tips.slice(0, 1),
    ...worst.map(({ label, what, value }) =>
      buy(`reroll ${label}`, `reroll: ${label}`, `1 coin of its ${has}. ${what} shows ${value}.`),
    ),
    ...tips.slice(1),
    buy(
      `add ${kind === "achievement" ? "an Achievement" : "a Consequence"}`,
      `add-${kind}: ${blank("what else is at stake")}`,
      `1 coin of its ${has}, and a die is rolled for it.`,
    ),
  ];
}

const sacrifice = order({
  word: "sacrifice",
  value: name("one of your Claims", myClaims),
  help: "In the Confrontation, doubles a Claim's coins for you to `use`. It leaves the story when the Moment closes.",
  example: "sacrifice: the brass lamp",
  topical: true,
  when: (t) =>
    t.state.phase === "confrontation"
      ? whileRoundOpen(t)
      : refuse("not-confrontation", "Claims are sacrificed only in the Confrontation."),
  decide(t, claim) {
    const coins = coinsOn(t.table, claim.id);
    if (claim.sacrificed) return refuse("sacrificed", `${quoted(claim.text)} is already sacrificed.`);
    if (coins === 0) return overdrawn(t, claim, 1);
    reopen(t);
    t.emit({ type: "ClaimSacrificed", seat: t.seat, claim: refTo(claim), coins: coins * 2 });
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

export const roundOrders = [use, sacrifice];

export function roundAsks(t: Open, m: Moment): Ask[] {
  const { name } = characterIn(t, m);
  const confronting = t.state.phase === "confrontation";
  return stillToSpeak(t, m).map((seat) => ({
    id: `round-${m.id}-${m.round}`,
    seat,
    headline: "use a Claim, or pass",
    question: `The dice are placed, and high is good for ${name}. Will you bring in one of your Claims to change them?`,
    orders:
      seat === m.active
        ? ["pass", "use", ...(confronting ? ["flip", "reveal", "sacrifice"] : [])]
        : ["pass", "use", "sacrifice"],
    pass: (now) => now.emit({ type: "Passed", seat }),
    ...(seat !== m.active && { audience: true }),
  }));
}

export function passAhead(t: Seated): Verdict {
  const m = t.state.moment;
  return m && m.round === 0 ? hold(`round-${m.id}`, "this Moment's round of Claims") : undefined;
}

/** A letter that placed dice it had seen, or used a Claim, ends its sender's part, unless it ends on a die yet unseen. */
export function endPart(t: Acting): void {
  const m = t.state.moment;
  if (!m?.round || m.passed.includes(t.seat)) return;
  const last = t.done.findLast(({ word }) => ["assign", "use", "flip", "again", "sacrifice"].includes(word));
  const certain =
    last?.word === "assign" ||
    (last?.word === "use" && (last.details.set?.some(Boolean) || last.details.value?.some(Boolean)));
  if (certain) t.emit({ type: "Passed", seat: t.seat });
}
