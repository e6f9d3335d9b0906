// Opening a Moment and setting out its Achievements and Consequences.
import { choice, optional, text } from "../table/fields.ts";
import { lines, type Offer } from "../table/order.ts";
import { blank, listed, plural, quoted } from "../table/phrases.ts";
import { nameAt } from "../table/state.ts";
import { hold, ignore, must, refuse } from "../table/verdict.ts";
import { type Acting, type Ask, type Open, order, type Seated } from "./kinds.ts";
import {
  addOutcome,
  characterIn,
  consequencesOwed,
  countOf,
  MOST_HOLDS,
  momentOf,
  mostAchievements,
  unworded,
} from "./outcomes.ts";
import { frameScene, guideBrief, onlyThe } from "./scenes.ts";
import { CORE_NAMES, CORES, mySheet, refTo, sheetAt } from "./sheet.ts";
import type { Core, Moment, OutcomeKind } from "./state.ts";
import { choose, meetMoment, springs, traitDetails, usableMeans, waysToMeet } from "./traits.ts";

const ACHIEVEMENT = blank("what you hope to gain");
const CONSEQUENCE = blank("what could go wrong, whether or not they succeed");
const AHEAD =
  "The `assign` line gives your best die to the Achievement and saves a day. Delete it to see the dice first.";

const oneAtATime = (t: Open) =>
  t.state.moment ? refuse("moment-open", "A Moment is already open. It must close before the next.") : undefined;

export const inMoment = (t: Open) =>
  t.state.moment
    ? undefined
    : refuse("no-moment", "No Moment is open. The active player opens one with `seize`, or the guide with `push`.");

const beforeRoll = (t: Open) =>
  momentOf(t).dice ? refuse("rolled", "The dice are already rolled. Only a Claim can add an outcome now.") : undefined;

function openMoment(t: Acting, target: Core | null): void {
  frameScene(t);
  const { active } = must(t.state.scene, "scene");
  const character = sheetAt(t, active);
  t.emit({
    type: "MomentOpened",
    id: t.entry,
    seat: t.seat,
    active,
    character: refTo(character),
    target,
    holds: character.holds,
  });
}

const seize = order({
  word: "seize",
  value: text("an Achievement: what you hope to gain"),
  details: traitDetails,
  help: "Active player: opens a Moment by naming an Achievement, and the Trait that you meet it with.",
  example: "seize: I learn where he goes at night\ntrait: Nobody notices the governess\nfrom: vulnerability\nspend: 2",
  sounds: /^i(?:'ll| will| want to)? seize (?:the|a|this) moment\b[\s:,.!]*(.*)$/i,
  when(t) {
    const barred = onlyThe("active", t) ?? oneAtATime(t);
    if (barred) return barred;
    const { framed, title, guide } = must(t.state.scene, "scene");
    if (!framed && !title) return refuse("unframed", `${nameAt(t.table, guide)} has yet to frame your scene.`);
    if (usableMeans(t, mySheet(t), null).length + springs(t, mySheet(t)).length === 0) {
      return refuse("no-trait", "You have no Trait with coins, and no way to make one. Reserves can `bolster` one.");
    }
  },
  decide(t, achievement, details) {
    openMoment(t, null);
    addOutcome(t, "achievement", "stake", t.seat, achievement);
    return meetMoment(t, details);
  },
  offers: (t) =>
    waysToMeet(t, mySheet(t), null).map((way) => ({
      label: `Seize a Moment with ${way.label}`,
      text: lines(blank("what your character does"), "", `seize: ${ACHIEVEMENT}`, way.text, "", "assign: A1"),
      note: AHEAD,
    })),
});

const holdsLeft = (t: Open, m: Moment) =>
  t.state.phase === "foundations" ? Math.min(m.holds, MOST_HOLDS) - countOf(m, "hold") : 0;
const mayLoom = (t: Open, m: Moment) =>
  t.state.phase === "confrontation" && !characterIn(t, m).gaveIn && countOf(m, "give-in") === 0;
const HOLD_LINE = `hold: ${blank("how the Vampire's Hold could tell")}`;

const push = order({
  word: "push",
  value: text("a Consequence: what could go wrong"),
  details: { target: optional(choice<Core>("vulnerability", "secret")) },
  help: "Guide: opens a Moment by naming a Consequence. In the Confrontation, it has a Core Trait as its `target`.",
  example: "push: You go out onto the marsh alone",
  when: (t) => onlyThe("guide", t) ?? oneAtATime(t),
  decide(t, consequence, { target }) {
    const confronting = t.state.phase === "confrontation";
    if (confronting && !target) {
      return refuse(
        "no-target",
        "In the Confrontation, a push needs a `target:` of vulnerability or secret.",
        `push: ${consequence}\ntarget: vulnerability`,
      );
    }
    if (target && !confronting) t.note("A push has a target only in the Confrontation, so yours was left out.");
    openMoment(t, (confronting && target) || null);
    addOutcome(t, "consequence", "stake", t.seat, consequence);
  },
  offers(t): Offer[] {
    const { name, holds, gaveIn } = sheetAt(t, must(t.state.scene, "scene").active);
    const opening = lines(
      blank(t.state.scene?.framed ? "what happens" : "where they are, and what is wrong"),
      "",
      `push: ${blank("what could go wrong")}`,
    );
    if (t.state.phase !== "confrontation")
      return [{ label: `Push a Moment on ${name}`, text: lines(opening, holds > 0 && HOLD_LINE) }];
    return CORES.map((core) => ({
      label: `Push a Moment on ${name}'s ${CORE_NAMES[core]}`,
      text: lines(opening, `target: ${core}`, !gaveIn && "\nvampire"),
      ...(!gaveIn && { note: "Delete `vampire` if the Vampire is not there." }),
    }));
  },
});

/** Once the dice are placed, `achievement` and `consequence` word the bonus for a 6 or a 1. */
function wordBonus(t: Acting, kind: OutcomeKind, words: string): boolean {
  const [bonus] = unworded(momentOf(t), kind);
  if (bonus) t.emit({ type: "OutcomeWorded", label: bonus.label, text: words });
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
  word: "achievement",
  value: text("what you hope to gain"),
  details: traitDetails,
  help: "Active player: adds an Achievement before the roll, or words the bonus for a 6. In answer to a push, it also names your Trait.",
  example: "achievement: He thinks it was his idea to tell me",
  topical: true,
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
  word: "consequence",
  value: text("what could go wrong"),
  help: "Guide: matches an Achievement with a Consequence, or words the bonus for a 1. It must be able to happen whether or not the Achievement does.",
  example: "consequence: He sees your lamp on the stairs",
  topical: true,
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

const holdOrder = order({
  word: "hold",
  value: text("how the Vampire's Hold could tell"),
  help: "Guide, in Laying the Foundations: adds one more Consequence for each Hold that the Vampire has. Send it with your others.",
  example: "hold: You answer when he calls",
  topical: true,
  when: (t) =>
    inMoment(t) ??
    onlyThe("guide", t) ??
    beforeRoll(t) ??
    (holdsLeft(t, momentOf(t)) > 0
      ? undefined
      : refuse(
          "no-hold",
          "The Vampire has no unused Hold in this Moment. Holds add Consequences only in Laying the Foundations.",
        )),
  decide: (t, words) => void addOutcome(t, "consequence", "hold", t.seat, words),
  offers: () => [{ label: "Use the Vampire's Hold", text: HOLD_LINE }],
});

const vampire = order({
  word: "vampire",
  help: "Guide, in the Confrontation: the Vampire is present, which adds the Consequence that the character Gives In. Sent ahead, it is held for the scene's next Moment.",
  example: "vampire",
  topical: true,
  when(t) {
    if (t.state.phase !== "confrontation")
      return refuse("not-confrontation", "The Vampire is declared present only in the Confrontation.");
    const barred = onlyThe("guide", t);
    if (barred || !t.state.moment) return barred ?? hold(`moment-in-${t.state.scenes}`, "this scene's next Moment");
    if (characterIn(t, t.state.moment).gaveIn) return refuse("gave-in", "That character has already Given In.");
    return beforeRoll(t) ?? (mayLoom(t, t.state.moment) ? undefined : ignore("The Vampire is already present."));
  },
  decide(t) {
    const m = momentOf(t);
    addOutcome(
      t,
      "consequence",
      "give-in",
      t.seat,
      `${characterIn(t, m).name} Gives In to the Vampire`,
      Math.max(1, 4 - m.holds),
    );
  },
  offers: () => [{ label: "The Vampire is present", text: "vampire", note: "The character risks Giving In." }],
});

const roll = order({
  word: "roll",
  value: optional(choice("later", "now")),
  details: traitDetails,
  help: "Dice roll by themselves. `roll: later` lets you see the Consequences and add Achievements first; then send `roll`. With a Trait, it answers a push that leaves no room for an Achievement.",
  example: "roll: later",
  topical: true,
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
    if (m.rollLater !== (timing === "later")) t.emit({ type: "RollTimed", later: timing === "later" });
  },
  offers: (t) => (momentOf(t).rollLater ? [{ label: "Roll the dice", text: "roll" }] : []),
});

export const stakeOrders = [seize, push, achievement, consequence, holdOrder, vampire, roll];

function meansAsk(t: Open, m: Moment): Ask {
  const character = characterIn(t, m);
  const [only, second] = usableMeans(t, character, m.target);
  const forced = springs(t, character).length === 0 && !second && (only?.coins ?? 0) < 2;
  const free = { pile: null, name: "nothing", core: m.target ?? "vulnerability", coins: 0 };
  return {
    id: `meet-${m.id}`,
    seat: m.active,
    headline: "meet the Moment",
    question: `${character.name} is in danger: ${quoted(m.outcomes[0]?.text ?? "")}. What do you hope to gain, and which Trait meets the Moment?`,
    orders: ["achievement"],
    ...(forced && { sole: (now: Acting) => choose(now, only ?? free) }),
  };
}

/** Who must still speak before the dice can roll. */
export function stakeAsks(t: Open, m: Moment): Ask[] {
  if (!m.means) return [meansAsk(t, m)];
  const { guide } = must(t.state.scene, "scene");
  const { name } = characterIn(t, m);
  const owed = consequencesOwed(m);
  const ask = { seat: guide, brief: guideBrief, guiding: true } as const;
  if (owed > 0) {
    const hopes = m.outcomes.filter(({ kind }) => kind === "achievement").map(({ text }) => quoted(text ?? ""));
    const question = `${name} hopes for ${listed(hopes)}. What could go wrong even so? Name ${plural(owed, "Consequence")}.`;
    return [
      {
        ...ask,
        id: `match-${m.id}-${countOf(m, "stake", "achievement")}`,
        headline: "name what could go wrong",
        question,
        orders: ["consequence"],
      },
    ];
  }
  if (!m.guideHeard && (holdsLeft(t, m) > 0 || mayLoom(t, m))) {
    const question = mayLoom(t, m)
      ? "Is the Vampire present in this Moment?"
      : `Does the Vampire's Hold on ${name} tell in this Moment?`;
    const pass = (now: Acting) => now.emit({ type: "GuideHeard" });
    return [
      {
        ...ask,
        id: `loom-${m.id}`,
        headline: "is the Vampire there?",
        question,
        orders: ["hold", "vampire", "pass"],
        pass,
        audience: true,
      },
    ];
  }
  if (!m.rollLater) return [];
  const fallback = {
    what: "the dice are rolled",
    step: (now: Acting) => now.emit({ type: "RollTimed", later: false }),
  };
  const question = "The Consequences are in. Will you add an Achievement, or roll?";
  return [
    {
      id: `roll-${m.id}-${m.outcomes.length}`,
      seat: m.active,
      headline: "roll, or ask for more",
      question,
      orders: ["roll", "achievement"],
      fallback,
    },
  ];
}

export function bonusAsks(t: Open, m: Moment): Ask[] {
  const { guide } = must(t.state.scene, "scene");
  const asks = {
    achievement: { seat: m.active, question: "A 6 on an Achievement earns another. What else goes well?" },
    consequence: { seat: guide, question: "A 1 on a Consequence brings another. What else goes wrong?" },
  };
  return (["achievement", "consequence"] as const)
    .filter((kind) => unworded(m, kind).length > 0)
    .map((kind) => ({
      ...asks[kind],
      id: `bonus-${kind}-${m.id}`,
      headline: "word a bonus outcome",
      orders: [kind, "use"],
    }));
}
