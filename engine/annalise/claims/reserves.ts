// Spending Reserves, at the start and end of a turn.

import type { Named, Verdict } from "../../index.ts";
import { coinsOn, hold, loosely, name, number, optional, plural, quoted, refuse, SUPPLY } from "../../index.ts";
import {
  CORE_NAMES,
  CORES,
  canRaise,
  characterAt,
  claimsOf,
  coinsOf,
  floatingClaims,
  mySheet,
  namedClaims,
  pileOf,
  refTo,
} from "../characters/sheet.ts";
import { type Open, order, type Seated } from "../kinds.ts";
import type { Core, Ref } from "../shapes.ts";
import { Bolstered, ClaimTaken } from "./events.ts";

type Target = Ref & ({ kind: "claim" | "satellite" } | { kind: "core"; core: Core });

/** The turns that this seat may now spend in: the one just finished, and the one starting. */
function windows({ state: { scene, lastTurn }, seat }: Seated) {
  if (scene && scene.moments > 0) return [];
  const turns = [
    { which: "last", turn: lastTurn },
    { which: "this", turn: scene },
  ] as const;
  return turns.filter(({ turn }) => turn?.active === seat);
}

const later = () => hold("reserves", "own-turn");

function inWindow(t: Seated): Verdict {
  if (!characterAt(t, t.seat)?.divided || t.state.phase === "aftermath")
    return refuse("no-reserves", "You have no Reserves to spend in this phase.");
  return t.state.phase === "consolidation" || windows(t).length > 0 ? undefined : later();
}

function targets(t: Seated): Named<Target>[] {
  const sheet = mySheet(t);
  const all: Target[] = [
    ...sheet.traits.map((trait) => ({ ...refTo(trait), kind: "satellite" as const })),
    ...claimsOf(t, t.seat).map((claim) => ({ ...refTo(claim), kind: "claim" as const })),
    ...CORES.map((core) => ({ id: pileOf(sheet, core), name: CORE_NAMES[core], kind: "core" as const, core })),
  ];
  return loosely(all.map((thing) => ({ thing, name: thing.name })));
}

/** From X, a step costs X + 1 on a Satellite Trait and X + 2 on a Core Trait. A Claim costs 1 a coin. */
function costOf(t: Open, target: Target, by: number): number {
  if (target.kind === "claim") return by;
  return by * (coinsOn(t.table, target.id) + (target.kind === "core" ? 2 : 1)) + (by * (by - 1)) / 2;
}

const reservesOf = (t: Seated) => coinsOf(t, mySheet(t), "reserves");

const tooDear = (t: Seated, cost: number) =>
  cost > reservesOf(t)
    ? refuse("too-few-coins", `That costs ${cost} from your Reserves, and you have ${reservesOf(t)}.`)
    : undefined;

const turnToRaise = (t: Seated, core: Core) =>
  windows(t).find(({ turn }) => (turn?.coreRaised ?? core) === core)?.which;

function check(t: Seated, target: Target, by: number): Verdict {
  if (target.kind !== "claim" && windows(t).length === 0) return later();
  if (target.kind === "core" && !canRaise(t, mySheet(t), target.core))
    return refuse("never-raised", `Your ${target.name} can never be raised again.`);
  if (target.kind === "core" && !turnToRaise(t, target.core))
    return refuse("one-core", "Only one of the two Core Traits may be raised in a turn.");
  return tooDear(t, costOf(t, target, by));
}

const bolster = order({
  id: "bolster",
  word: "bolster",
  value: name("one of your Traits or Claims", targets),
  details: { by: optional(number("the coins to add", 1, 99)) },
  help: "Spends Reserves at the start or end of your turn, and is held until then. From X coins, a step costs X + 1 on a Satellite Trait and X + 2 on a Core Trait. A Claim costs 1 a coin.",
  example: "bolster: the brass lamp\nby: 2",
  spoken: {
    anywhere: [
      /^(?:put )?one (?:coin )?more on (.+)/i,
      /^(?:bolster|strengthen|boost|bump(?: up)?|beef up|top up) (.+)/i,
      /^(?:(?:add|put|spend|stick|pop|drop|dump|throw|give) )?(?:all )?(?:an?|my|\d|one|two|three|another)(?: more| extra)? (?:coins?|reserves?|of my (?:reserves|coins)) (?:to|on|onto|into|for) (.+)/i,
    ],
    more(said) {
      const by = /\b([2-9]|two|three) (?:more |extra |of my )?(?:coins|reserves)|\bby ([2-9]|two|three)\b/i
        .exec(said)
        ?.slice(1)
        .find(Boolean);
      return by ? { details: { by: [by] } } : undefined;
    },
  },
  stacks: true,
  when: inWindow,
  decide(t, target, { by = 1 }) {
    const barred = check(t, target, by);
    if (barred) return barred;
    const cost = costOf(t, target, by);
    const raised = target.kind === "core" && { core: target.core, turn: turnToRaise(t, target.core) };
    t.emit(Bolstered({ seat: t.seat, what: refTo(target), coins: by, cost, ...raised }));
    t.move(pileOf(mySheet(t), "reserves"), SUPPLY, cost);
    t.move(SUPPLY, target.id, by);
  },
  offers: (t) =>
    targets(t)
      .map(({ thing }) => thing)
      .filter((target) => (t.state.phase === "consolidation" ? target.kind === "claim" : windows(t).length > 0))
      .filter((target) => !check(t, target, 1))
      .sort((a, b) => coinsOn(t.table, a.id) - coinsOn(t.table, b.id))
      .map((target) => ({
        label: `Add a coin to ${quoted(target.name)}`,
        text: `bolster: ${target.name}`,
        note: `It costs ${costOf(t, target, 1)} of your ${plural(reservesOf(t), "Reserve")}.`,
      })),
});

const take = order({
  id: "take",
  word: "take",
  value: name("a Floating Claim", (t: Open) => namedClaims(floatingClaims(t))),
  help: "Takes a Floating Claim for 1 coin from your Reserves, which goes on it. It is held for the start or end of your turn.",
  example: "take: the salt marsh",
  stacks: true,
  when: inWindow,
  decide(t, claim) {
    const dear = tooDear(t, 1);
    if (dear) return dear;
    t.emit(ClaimTaken({ seat: t.seat, claim: refTo(claim) }));
    t.move(pileOf(mySheet(t), "reserves"), claim.id, 1);
  },
  offers: (t) =>
    (tooDear(t, 1) ? [] : floatingClaims(t).slice(-3)).map(({ text }) => ({
      label: `Take ${quoted(text)}`,
      text: `take: ${text}`,
      note: "It costs 1 of your Reserves.",
    })),
});

export const reserveOrders = [bolster, take];
