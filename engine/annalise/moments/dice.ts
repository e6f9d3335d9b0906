// Rolling a Moment's dice and placing them.

import type { Count, Named, Offer } from "../../index.ts";
import {
  blank,
  coinsOn,
  counts,
  hold,
  ignore,
  lines,
  listed,
  mentioned,
  must,
  quoted,
  Refusal,
  refuse,
  SUPPLY,
} from "../../index.ts";
import { coinsOf, pileOf } from "../characters/sheet.ts";
import { type Acting, type Ask, type Open, order } from "../kinds.ts";
import { onlyThe, sceneOf } from "../scenes/scenes.ts";
import type { Die, OutcomeKind } from "../shapes.ts";
import type { Moment } from "../state.ts";
import { spendCore } from "../vampire/giving-in.ts";
import { meaningOf } from "../words.ts";
import { Assigned, Rolled, RoundOpened } from "./events.ts";
import { addOutcome, characterIn, GIVE_IN, inLabelOrder, inMoment, momentOf, mostAchievements } from "./outcomes.ts";

const awaitingDice = (m: Moment) =>
  inLabelOrder(m.outcomes.filter(({ origin }) => origin === "stake" || origin === "hold"));

/** Each die is paid for by the Satellite Trait, else by its Core Trait, else not at all. */
export function rollDice(t: Acting): void {
  const m = momentOf(t);
  const character = characterIn(t, m);
  const { pile, core } = must(m.means, "Trait");
  const count = awaitingDice(m).length;
  t.emit(Rolled({ dice: t.draw(Array(count).fill(6)) }));
  if (pile === null) return;
  const fromSatellite = pile === pileOf(character, core) ? 0 : Math.min(count, coinsOn(t.table, pile));
  t.move(pile, SUPPLY, fromSatellite);
  spendCore(t, character, core, Math.min(count - fromSatellite, coinsOf(t, character, core)));
}

/** Numbered outcomes take their dice. The rest take what is left, highest first: those named, then by label. */
function placing(m: Moment, given: Count<string>[]): Die[] | Refusal {
  const left = must(m.dice, "dice").toSorted((a, b) => b - a);
  const named = given.filter(({ thing }) => thing !== GIVE_IN);
  const values = new Map<string, number>();
  for (const { thing: label, count } of named) {
    if (count === undefined) continue;
    if (!left.includes(count))
      return refuse(
        "wrong-dice",
        `The dice are ${listed(m.dice?.map(String) ?? [])}. There is no ${count} left for ${label}.`,
      );
    values.set(label, count);
    left.splice(left.indexOf(count), 1);
  }
  const labels = awaitingDice(m).map(({ label }) => label);
  for (const label of [...named.map(({ thing }) => thing), ...labels]) {
    if (!values.has(label)) values.set(label, must(left.shift(), "die"));
  }
  return labels.map((label) => ({ label, value: must(values.get(label), label) }));
}

const placingBy = (m: Moment, labels: string[]) =>
  placing(
    m,
    labels.map((thing) => ({ thing, count: undefined })),
  ) as Die[];
const earnsBonus = ({ label, value }: Die) => value === (label.startsWith("A") ? 6 : 1);

function place(t: Acting, dice: Die[]): void {
  const { active } = momentOf(t);
  t.emit(Assigned({ seat: active, dice }));
  for (const { value } of dice.filter(earnsBonus)) {
    if (value === 6) addOutcome(t, "achievement", "bonus", active, null, 4);
    else addOutcome(t, "consequence", "bonus", sceneOf(t).guide, null, 3);
  }
  t.emit(RoundOpened({ round: 1 }));
}

export const placeByDefault = (t: Acting) => place(t, placingBy(momentOf(t), []));

/** Before the roll, an outcome may be named that has not been made yet. */
function labels(t: Open): Named<string>[] {
  const m = momentOf(t);
  const made = m.outcomes.map(({ label, text }) => ({ thing: label, name: label, also: [text ?? label] }));
  const most = m.dice ? 0 : (m.means ? mostAchievements(m) : 10) + m.holds;
  const coming = ["A", "C"].flatMap((letter) => Array.from({ length: most }, (_, at) => `${letter}${at + 1}`));
  return [
    ...made,
    ...coming.filter((label) => !made.some(({ name }) => name === label)).map((name) => ({ thing: name, name })),
  ];
}

/** What else a die does when it is first placed, by its face. */
const BESIDES: Record<OutcomeKind, Record<number, string>> = {
  achievement: { 5: ", and you win a coin" },
  consequence: { 1: ", and brings another Consequence", 2: ", and you lose a coin" },
};

function offerOf(m: Moment, label: string, dice: Die[]): Offer {
  const meanings = awaitingDice(m).map(({ kind, text }, at) => {
    const value = dice[at]?.value ?? 0;
    return `${quoted(text ?? "")}: ${meaningOf(kind, value)}${BESIDES[kind][value] ?? ""}`;
  });
  const bonuses = dice
    .filter((die) => earnsBonus(die) && die.value === 6)
    .map(() => `achievement: ${blank("a further stroke of luck")}`);
  const text = lines(`assign: ${dice.map((die) => `${die.label} ${die.value}`).join(", ")}`, ...bonuses);
  return { label, text, note: `${meanings.join(". ")}.` };
}

export const assign = order({
  id: "assign",
  word: "assign",
  value: counts("an outcome", labels),
  help: "Active player: places a die on each outcome. High is good on all of them. With no numbers it may be sent before the roll: the highest die goes to the first named, and so on.",
  example: "assign: A1 5, C1 3",
  spoken: {
    among: (t) =>
      (t.state.moment?.outcomes ?? []).map(({ label, kind, text }) => ({
        thing: label,
        name: label,
        also: [text ?? "", kind, kind === "achievement" ? "hope gain succeed" : "fear avoid risk bad"],
      })),
    answer(said, t) {
      const hoped = /\d|\b(?:two|three|four|five|six)\b/i.test(said)
        ? undefined
        : /\b(?:best|high\w*|big\w*|good|want)\b([^,.!]*)/i.exec(said)?.[1];
      const label = hoped && mentioned(hoped, this.among?.(t));
      return label ? { value: label } : undefined;
    },
  },
  when: (t) =>
    inMoment(t) ?? onlyThe("active", t) ?? (momentOf(t).dice ? undefined : hold(`assign-${momentOf(t).id}`, "rolled")),
  early(_, given) {
    if (given.every(({ count }) => count === undefined)) return;
    return refuse(
      "unrolled",
      "The dice are not rolled yet. Name the outcomes alone, the one you care most about first.",
      `assign: ${given.map(({ thing }) => thing).join(", ")}`,
    );
  },
  decide(t, given) {
    const m = momentOf(t);
    const differs = given.find(({ thing, count }) =>
      m.outcomes.some(({ label, value }) => label === thing && value !== null && (count ?? value) !== value),
    );
    if (m.round > 0)
      return differs
        ? refuse("assigned", "The dice are already placed. Only a Claim can move one now.")
        : ignore("The dice are already placed.");
    if (differs) return refuse("no-die", `${GIVE_IN} takes no die. Its number comes from the Vampire's Holds.`);
    const dice = placing(m, given);
    return dice instanceof Refusal ? dice : place(t, dice);
  },
  offers(t) {
    const m = momentOf(t);
    const hopeless = m.means && mostAchievements(m) === 0;
    if (!m.dice) return hopeless ? [] : [{ label: "Send your best die to A1", text: "assign: A1" }];
    const all = awaitingDice(m).map(({ label }) => label);
    const [hopes = [], fears = []] = ["A", "C"].map((letter) => all.filter((label) => label.startsWith(letter)));
    const offers = [
      offerOf(m, "Best dice on what you hope for", placingBy(m, hopes)),
      offerOf(m, "Best dice against what you fear", placingBy(m, fears)),
      offerOf(m, "Some of each", placingBy(m, [...hopes.slice(0, 1), ...fears])),
    ];
    return m.round > 0 ? [] : offers.filter(({ text }, at) => offers.findIndex((other) => other.text === text) === at);
  },
});

export const assignAsk = (m: Moment): Ask => ({
  id: `assign-${m.id}`,
  seat: m.active,
  headline: "place the dice",
  question: `You rolled ${listed(m.dice?.map(String) ?? [])}. Which die goes where? High is good on both kinds of outcome: 4 or more gains an Achievement, and avoids a Consequence. If you want to use a Claim too, do it in the same letter.`,
  orders: ["assign"],
  fallback: { what: "best-dice", step: placeByDefault },
  ...(m.dice?.length === 1 && { sole: placeByDefault }),
});
