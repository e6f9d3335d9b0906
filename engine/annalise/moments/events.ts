// A Moment, from its opening to its close.

import { is, listed, must, quoted, sentence } from "../../index.ts";
import { CORE_NAMES } from "../characters/sheet.ts";
import { event } from "../kinds.ts";
import { find, moment, outcome, scene, sixSided, turnDice, wrote } from "../parts.ts";
import { Core, Die, Means, Outcome, Ref } from "../shapes.ts";
import type { State } from "../state.ts";
import { meaningOf, onDice, who } from "../words.ts";

export const MomentOpened = event(
  "MomentOpened",
  { id: is.count, seat: is.seat, active: is.seat, character: Ref, target: is.nullable(Core), holds: is.count },
  {
    fold(s, { id, seat, active, character, target, holds }) {
      scene(s).moments += 1;
      wrote(s, seat);
      s.moment = {
        id,
        active,
        character: character.id,
        pushed: seat !== active,
        target,
        holds,
        means: null,
        outcomes: [],
        rollLater: false,
        guideHeard: false,
        dice: null,
        round: 0,
        passed: [],
        challenged: false,
      };
    },
    tell({ seat, active, character, target }, t) {
      if (seat === active) return `${character.name} seizes a Moment.`;
      return `${who(t, seat)} pushes a Moment on ${character.name}${target ? `'s ${CORE_NAMES[target]}` : ""}.`;
    },
  },
);

export const MeansChosen = event(
  "MeansChosen",
  { character: Ref, means: Means, made: is.flag },
  {
    fold(s, { means }) {
      moment(s).means = { ...means };
    },
    tell({ character: { name }, means, made }) {
      if (made) return undefined;
      return means.pile ? `${name} meets it with ${quoted(means.name)}.` : `${name} has no Trait to meet it with.`;
    },
  },
);

export const OutcomeAdded = event(
  "OutcomeAdded",
  { outcome: Outcome },
  {
    fold(s, { outcome: added }) {
      const m = moment(s);
      m.outcomes.push({ ...added });
      if (added.origin !== "bonus") wrote(s, added.author);
      m.guideHeard ||= added.author !== m.active;
    },
    tell({ outcome: { label, kind, origin, text, value } }) {
      const noun = kind === "achievement" ? "Achievement" : "Consequence";
      if (origin === "claim") return undefined;
      if (origin === "bonus") return `That brings a bonus ${noun}, ${label}, at ${value}.`;
      if (origin === "give-in")
        return `The Vampire is present. Consequence ${label} starts at ${value}: ${sentence(text ?? "")}`;
      return `${noun} ${label}${origin === "hold" ? ", from the Vampire's Hold" : ""}: ${sentence(text ?? "")}`;
    },
  },
);

export const OutcomeWorded = event(
  "OutcomeWorded",
  { label: is.text, text: is.text },
  {
    fold(s, { label, text }) {
      outcome(s, label).text = text;
    },
    tell: ({ label, text }) => `${label} is: ${sentence(text)}`,
  },
);

export const RollTimed = event(
  "RollTimed",
  { later: is.yesOrNo },
  {
    fold(s, { later }) {
      moment(s).rollLater = later;
    },
  },
);

export const GuideHeard = event(
  "GuideHeard",
  {},
  {
    fold(s) {
      moment(s).guideHeard = true;
    },
  },
);

export const Rolled = event(
  "Rolled",
  { dice: is.list(is.count) },
  {
    fold(s, { dice }) {
      moment(s).dice = [...dice];
    },
    tell: ({ dice }) => `The ${dice.length > 1 ? "dice fall" : "die falls"}: ${listed(dice.map(String))}.`,
    shows: ({ dice }) => sixSided(dice),
  },
);

const sorted = (faces: number[]) => String(faces.toSorted());

export const Assigned = event(
  "Assigned",
  { seat: is.seat, dice: is.list(Die) },
  {
    fold(s, { seat, dice }) {
      turnDice(s, dice);
      wrote(s, seat);
    },
    tell: ({ seat, dice }, t) => `${who(t, seat)} places ${onDice(dice)}.`,
    flaw: ({ dice }, s) =>
      sorted(dice.map(({ value }) => value)) !== sorted(moment(s).dice ?? []) &&
      "the dice placed are not those that were rolled",
  },
);

export const RoundOpened = event(
  "RoundOpened",
  { round: is.count },
  {
    fold: (s, { round }) => Object.assign(moment(s), { round, passed: [], challenged: false }),
    tell: ({ round }) => (round > 1 ? "Another round of Claims opens." : undefined),
  },
);

export const Passed = event("Passed", { seat: is.seat }, { fold: (s, { seat }) => moment(s).passed.push(seat) });

export const Flipped = event(
  "Flipped",
  { character: Ref, trait: Ref, was: is.text, dice: is.list(is.object({ ...Die.shape, was: is.count })) },
  {
    fold(s, { character, trait, was, dice }) {
      Object.assign(find(find(s.characters, character).traits, trait), { name: trait.name, was });
      must(moment(s).means, "Trait").name = trait.name;
      turnDice(s, dice);
    },
    tell({ character, trait, was, dice }) {
      const rerolls = listed(dice.map((die) => `${die.label} from ${die.was} to ${die.value}`));
      return `${character.name} flips ${quoted(was)} into ${quoted(trait.name)}, and rerolls ${rerolls}.`;
    },
    shows: ({ dice }) => sixSided(dice.map(({ value }) => value)),
  },
);

export const DieSet = event("DieSet", { die: Die }, { fold: (s, { die }) => turnDice(s, [die]) });

function endMoment(s: State): void {
  const { outcomes } = moment(s);
  s.objections = s.objections.filter(({ target }) => !outcomes.some(({ label }) => label === target));
  s.moment = null;
  scene(s).beats += 1;
}

export const MomentClosed = event(
  "MomentClosed",
  { character: Ref, by: is.optional(is.seat), outcomes: is.list(Outcome) },
  {
    fold(s, { by, outcomes }) {
      s.lastMoment = { ...moment(s), outcomes: outcomes.map((one) => ({ ...one })) };
      endMoment(s);
      if (by !== undefined) wrote(s, by);
    },
    tell: ({ outcomes }) =>
      `The Moment closes. ${outcomes.map(({ kind, text, value }) => `${quoted(text ?? "")}: ${meaningOf(kind, value ?? 0)}.`).join(" ")}`,
    flaw: ({ outcomes }, s) =>
      outcomes.some(({ label, value }) => outcome(s, label).value !== value) &&
      "the Moment closes on dice other than those on the table",
  },
);

export const MomentDropped = event(
  "MomentDropped",
  {},
  { fold: endMoment, tell: () => "The Moment is dropped, since its player is away." },
);

function tellChange({ name, by }: { name: string; by: number }): string {
  const pile = Object.values(CORE_NAMES).includes(name) ? name : quoted(name);
  return by > 0 ? `gains ${by} in ${pile}` : `loses ${-by} from ${pile}`;
}

export const CoinsSettled = event(
  "CoinsSettled",
  { character: Ref, changes: is.list(is.object({ name: is.text, by: is.int })) },
  {
    tell: ({ character, changes }) => `${character.name} ${listed(changes.map(tellChange))}.`,
  },
);

export const momentEvents = [
  MomentOpened,
  MeansChosen,
  OutcomeAdded,
  OutcomeWorded,
  RollTimed,
  GuideHeard,
  Rolled,
  Assigned,
  RoundOpened,
  Passed,
  Flipped,
  DieSet,
  MomentClosed,
  MomentDropped,
  CoinsSettled,
];
