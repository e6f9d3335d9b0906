// Setting out a Moment's Achievements and Consequences.

import type { Offer } from "../../index.ts";
import { blank, choice, ignore, lines, must, optional, plural, quoted, refuse, text } from "../../index.ts";
import { mySheet } from "../characters/sheet.ts";
import { type Acting, type Open, order, type Seated } from "../kinds.ts";
import { onlyThe } from "../scenes/scenes.ts";
import type { OutcomeKind } from "../shapes.ts";
import { HOLD_LINE, holdsLeft, mayLoom } from "../vampire/holds.ts";
import { OutcomeWorded, RollTimed } from "./events.ts";
import {
  addOutcome,
  beforeRoll,
  consequencesOwed,
  countOf,
  inMoment,
  momentOf,
  mostAchievements,
  unworded,
} from "./outcomes.ts";
import { meetMoment, traitDetails, waysToMeet } from "./traits.ts";

export const ACHIEVEMENT = blank("what you hope to gain");
const CONSEQUENCE = blank("what could go wrong, whether or not they succeed");
export const AHEAD =
  "The `assign` line gives your best die to the Achievement and saves a day. Delete it to see the dice first.";

/** Once the dice are placed, `achievement` and `consequence` word the bonus for a 6 or a 1. */
function wordBonus(t: Acting, kind: OutcomeKind, words: string): boolean {
  const [bonus] = unworded(momentOf(t), kind);
  if (bonus) t.emit(OutcomeWorded({ label: bonus.label, text: words }));
  return bonus !== undefined;
}

const unlessBonus = (t: Open, kind: OutcomeKind) =>
  unworded(momentOf(t), kind).length > 0 ? undefined : beforeRoll(t);

function bonusOffers(t: Seated, kind: OutcomeKind): Offer[] {
  const what = kind === "achievement" ? "a further stroke of luck" : "a further misfortune";
  const text = lines(...unworded(momentOf(t), kind).map(() => `${kind}: ${blank(what)}`));
  const label = `Word the bonus ${kind === "achievement" ? "Achievement" : "Consequence"}`;
  return momentOf(t).passed.includes(t.seat)
    ? [{ label, text }]
    : [
        { label: `${label}, and use no Claim`, text: `${text}\n\npass` },
        { label, text },
      ];
}

const achievement = order({
  id: "achievement",
  word: "achievement",
  value: text("what you hope to gain"),
  details: traitDetails,
  help: "Active player: adds an Achievement before the roll, or words the bonus for a 6. In answer to a push, it also names your Trait.",
  example: "achievement: He thinks it was his idea to tell me",
  spoken: {
    anywhere: [
      /^(?:before we roll,? )?(?:i )?also hope (?:to |that )?(.+)/i,
      /^(?:add )?(?:(?:an|another|one more) )?achievement(?: please)?(?: that|[,:; –—-]+) ?(.+)/i,
      /^(?:add(?: (?:an|another|one more)(?: achievement)?[,:; –—-]+(?:that )?| that )|(?:another|one more) achievement(?: please)?[,:; –—-]+|achieve that )(.+)/i,
    ],
  },
  when: (t) => inMoment(t) ?? onlyThe("active", t) ?? unlessBonus(t, "achievement"),
  decide(t, words, details) {
    if (wordBonus(t, "achievement", words)) return;
    const refusal = meetMoment(t, details);
    if (refusal) return refusal;
    const m = momentOf(t);
    const { name, coins } = must(m.means, "Trait");
    if (countOf(m, "stake", "achievement") >= mostAchievements(m)) {
      const why = `Each outcome takes a coin, and ${quoted(name)} has ${coins}. That leaves room for ${plural(mostAchievements(m), "Achievement")}.`;
      return refuse("too-many-outcomes", why, mostAchievements(m) === 0 ? `roll\ntrait: ${name}` : "roll");
    }
    addOutcome(t, "achievement", "stake", t.seat, words);
  },
  offers(t) {
    const m = momentOf(t);
    if (m.dice) return bonusOffers(t, "achievement");
    const more = { label: "Add an Achievement", text: `achievement: ${ACHIEVEMENT}` };
    if (m.means) return countOf(m, "stake", "achievement") < mostAchievements(m) ? [more] : [];
    return waysToMeet(t, mySheet(t), m.target).map((way) =>
      way.coins > 1
        ? { label: `Meet it with ${way.label}`, text: lines(more.text, way.text, "", "assign: A1"), note: AHEAD }
        : {
            label: `Meet it with ${way.label}`,
            text: lines("roll", way.text),
            note: "One coin leaves no room for an Achievement.",
          },
    );
  },
});

const consequence = order({
  id: "consequence",
  word: "consequence",
  value: text("what could go wrong"),
  help: "Guide: matches an Achievement with a Consequence, or words the bonus for a 1. It must be able to happen whether or not the Achievement does.",
  example: "consequence: He sees your lamp on the stairs",
  spoken: { mend: "If that is not what you meant, `reword` it before the Moment closes." },
  when: (t) => inMoment(t) ?? onlyThe("guide", t) ?? unlessBonus(t, "consequence"),
  decide(t, words) {
    if (wordBonus(t, "consequence", words)) return;
    if (consequencesOwed(momentOf(t)) === 0) {
      return refuse(
        "too-many-outcomes",
        "Each Consequence matches one Achievement, as far as the Trait's coins go, and all are matched.",
      );
    }
    addOutcome(t, "consequence", "stake", t.seat, words);
  },
  offers(t) {
    const m = momentOf(t);
    if (m.dice) return bonusOffers(t, "consequence");
    const owed = consequencesOwed(m);
    const text = lines(...Array.from({ length: owed }, () => `consequence: ${CONSEQUENCE}`));
    const label = owed === 1 ? "Name the Consequence" : `Name ${owed} Consequences`;
    if (owed === 0) return [];
    return [
      {
        label: `${label}, and use no Claim`,
        text: `${text}\n\npass`,
        note: "`pass` means that nobody waits for you after the roll.",
      },
      ...(holdsLeft(t, m) > 0
        ? [{ label: `${label}, and use the Vampire's Hold`, text: `${text}\n${HOLD_LINE}` }]
        : []),
      ...(mayLoom(t, m) ? [{ label: `${label}, with the Vampire present`, text: `${text}\n\nvampire` }] : []),
      { label, text },
    ];
  },
});

const roll = order({
  id: "roll",
  word: "roll",
  value: optional(choice("later", "now")),
  details: traitDetails,
  help: "Dice roll by themselves. `roll: later` lets you see the Consequences and add Achievements first; then send `roll`. With a Trait, it answers a push that leaves no room for an Achievement.",
  example: "roll: later",
  spoken: {
    asked:
      /\bplenty\b|\broll\w*|\bthrow\b|\bno(?:thing)? (?:more|to add|else)\b|\bthat'?s (?:all|it)\b|\benough\b|\bthe dice\b/i,
    says: "yes",
  },
  when: (t) =>
    inMoment(t) ?? onlyThe("active", t) ?? (momentOf(t).dice ? ignore("The dice are already rolled.") : undefined),
  decide(t, timing, details) {
    const refusal = meetMoment(t, details);
    if (refusal) return refusal;
    const m = momentOf(t);
    if (countOf(m, "stake", "achievement") === 0 && mostAchievements(m) > 0) {
      return refuse(
        "no-achievement",
        "That Trait has room for an Achievement, so name one.",
        `achievement: ${ACHIEVEMENT}\ntrait: ${m.means?.name}`,
      );
    }
    if (m.rollLater !== (timing === "later")) t.emit(RollTimed({ later: timing === "later" }));
  },
  offers: (t) => (momentOf(t).rollLater ? [{ label: "Roll the dice", text: "roll" }] : []),
});

export const stakeOrders = [achievement, consequence, roll];
