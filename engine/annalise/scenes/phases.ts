// Agreeing to end a phase, and moving to the next.

import type { Seat } from "../../index.ts";
import { blank, choice, Finished, ignore, isPresent, optional, refuse } from "../../index.ts";
import { characterAt, floatingClaims, keptBy, owesReveal, placeAt, refTo, sheetAt } from "../characters/sheet.ts";
import { ClaimLeft } from "../claims/events.ts";
import { type Acting, type Ask, type Open, order } from "../kinds.ts";
import { facilitates, playersPresent } from "../settings.ts";
import type { Phase } from "../shapes.ts";
import { PhaseBegun, Readied, SceneEnded } from "./events.ts";

export const PARTS: Record<Phase, string> = {
  discovering: "Discovering Characters",
  foundations: "Laying the Foundations",
  consolidation: "Laying the Foundations",
  confrontation: "The Confrontation",
  aftermath: "The Aftermath",
};

const hasScenes = (t: Open) => t.state.phase === "foundations" || t.state.phase === "confrontation";

function isBound(t: Open, seat: Seat): boolean {
  const sheet = keptBy(t, seat);
  return hasScenes(t) && sheet !== undefined && owesReveal(t, sheet);
}

/** Someone away, or with no finished sheet, counts as ready. */
export const isReady = (t: Open, seat: Seat) =>
  !isPresent(t.table, seat) || !characterAt(t, seat)?.divided || (placeAt(t, seat).ready && !isBound(t, seat));

export const unready = (t: Open) => playersPresent(t).filter((seat) => !isReady(t, seat));

/** Whether letters should suggest `ready`. The book's sign is four to six Satellite Traits each, or in a scenario, a known Vampire. */
export function isRipe(t: Open, seat: Seat): boolean {
  if (!hasScenes(t) || isReady(t, seat)) return false;
  const { scenes } = placeAt(t, seat);
  const { scene, phase } = t.state;
  const played = scenes - (scene?.active === seat && scene.framed && scene.moments === 0 ? 1 : 0);
  if (phase === "confrontation" || t.state.scenario) return played >= 1;
  return (
    sheetAt(t, seat).traits.length >= 4 || played >= 4 || (played >= 1 && t.state.seats.some(({ ready }) => ready))
  );
}

const READY_OFFERS = {
  foundations: {
    label: "Ready for the Confrontation",
    note: "It begins when all are ready. A good time is when everyone has four to six Satellite Traits and the Vampire is known.",
  },
  consolidation: { label: "Keep your Claims as they are", says: "no" as const },
  confrontation: {
    label: "Your story is resolved",
    note: "You have no more scenes of your own, but still guide and use Claims.",
  },
  aftermath: { label: "You have no more to add" },
};

export const ready = order({
  id: "ready",
  word: "ready",
  value: optional(choice("yes", "no")),
  help: "Agrees to end this phase, which happens when all have. `ready: no` takes it back.",
  example: "ready",
  spoken: {
    anywhere: [
      /^ready(?: (?:for the (?:next phase|confrontation|aftermath)|to (?:move on|end (?:the|this) phase))\b.*)?$/i,
    ],
    asked:
      /\b(?:that'?s it|done) from me\b|\bas done\b|\bhappy with (?:what|mine|them)\b|\bon to the\b|\b(?:finish|end) (?:this|the) phase\b|\bleave mine\b|\brea?dy\b|\ball done\b|\bmove on\b|\bbring (?:it )?on\b|\bas (?:is|it is|they are)\b|\bleave (?:them|em|it|everything|mine)\b|\bkeep (?:them|em|everything|mine|my claims)\b|\b(?:no|nothing) (?:more|else|changes?|moves?|to (?:add|move|change))\b|\bi'?m (?:done|good|set)\b|\ball set\b/i,
    says: "yes",
    // A guess must not end the game, so the last player is asked.
    follows: (t) => t.state.phase === "aftermath" && !isBound(t, t.seat) && unready(t).some((seat) => seat !== t.seat),
  },
  repeatable: true,
  when(t) {
    if (facilitates(t, t.seat)) return ignore("The facilitator is never waited for.");
    return t.state.phase === "discovering"
      ? ignore("This phase ends by itself once every sheet is complete.")
      : undefined;
  },
  decide(t, answer) {
    if (answer !== "no" && isBound(t, t.seat))
      return refuse("must-reveal", "Your Secret has run out of coins. Reveal it first.", "reveal\n\nready");
    if (placeAt(t, t.seat).ready !== (answer !== "no")) t.emit(Readied({ seat: t.seat, ready: answer !== "no" }));
  },
  offers(t) {
    const { phase, scene } = t.state;
    if (phase === "discovering" || isReady(t, t.seat) || isBound(t, t.seat)) return [];
    return [
      {
        ...READY_OFFERS[phase],
        ...(phase === "foundations" &&
          t.state.scenario && { note: "Send it once the Vampire is known. It begins when all are ready." }),
        text: scene?.framed && scene.active === t.seat ? `${blank("what your character does")}\n\nready` : "ready",
      },
    ];
  },
});

/** Moves to the next phase if all have agreed and no scene is under way. */
export function advancePhase(t: Acting): boolean {
  const { phase, scene } = t.state;
  const present = playersPresent(t);
  const complete = (seat: Seat) => characterAt(t, seat)?.divided;
  const agreed =
    phase === "discovering"
      ? present.every(complete)
      : unready(t).length === 0 && (phase === "aftermath" || present.some(complete));
  if (!agreed || scene?.framed) return false;
  if (scene) t.emit(SceneEnded({ putOff: true }));
  if (phase === "consolidation") {
    for (const claim of floatingClaims(t)) t.emit(ClaimLeft({ claim: refTo(claim), how: "discarded" }));
  }
  const phases = Object.keys(PARTS) as Phase[];
  const next = phases[phases.indexOf(phase) + 1];
  t.emit(next ? PhaseBegun({ phase: next }) : Finished({}));
  return true;
}

export const readyByDefault = (what: string) => ({
  what,
  step: (t: Acting) => t.emit(Readied({ seat: t.seat, ready: true })),
});

export const consolidationAsks = (t: Open): Ask[] =>
  unready(t).map((seat) => ({
    id: "consolidate",
    seat,
    headline: "gather your Claims",
    question:
      "The Confrontation is next, and no new Claims are made in it. Will you move coins between yours first, or spend Reserves on them?",
    orders: ["ready", "move", "take", "bolster"],
    fallback: readyByDefault("claims-stay"),
  }));
