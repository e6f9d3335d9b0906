// Free roleplay: who is asked to write next, and what helps them.

import type { Section } from "../../index.ts";
import { blank, filled } from "../../index.ts";
import { owesReveal, sheetAt } from "../characters/sheet.ts";
import type { Ask, Open, Seated } from "../kinds.ts";
import { keyScenes } from "../scenarios/scenarios.ts";
import type { Scene } from "../state.ts";
import { isRipe, unready } from "./phases.ts";
import { sceneOf } from "./scenes.ts";

/** What a guide needs in order not to freeze. */
export function guideBrief(t: Seated): Section[] {
  const { active, framed } = sceneOf(t);
  const sheet = sheetAt(t, active);
  const hints = sheet.traits.flatMap(({ hint }) => (hint ? { label: "Hint of their Secret", text: hint } : []));
  const claims = t.state.claims.filter(({ gone }) => !gone).slice(-12);
  return filled([
    {
      title: `Where ${sheet.name} can be hurt`,
      rows: [
        { label: "Vulnerability", text: sheet.vulnerability ?? "" },
        ...(sheet.relationship ? [{ label: "Relationship", text: sheet.relationship }] : []),
        ...hints.slice(-3),
      ],
    },
    ...(framed ? [] : keyScenes(t, sheet)),
    { title: "Claims on the table: try putting two together", rows: claims.map(({ text }) => ({ label: text })) },
  ]);
}

/** Outside a Moment, the game waits on whichever of guide and active player did not write last. */
export function roleplayAsks(t: Open, scene: Scene): Ask[] {
  const sheet = sheetAt(t, scene.active);
  const id = `scene-${scene.number}-${scene.beats}`;
  const guiding = { id, seat: scene.guide, brief: guideBrief, guiding: true } as const;
  if (!scene.framed) {
    const theme = scene.surrender
      ? " This scene is their surrender to the Vampire."
      : scene.mustReveal
        ? " Their Secret must come out in this scene."
        : "";
    const question = `You guide ${sheet.name}'s scene.${theme} Where are they, and what is wrong?`;
    return [
      {
        ...guiding,
        id: `frame-${scene.number}`,
        headline: `frame ${sheet.name}'s scene`,
        question,
        orders: ["frame", "push"],
      },
    ];
  }
  const prose = (what: string) => ({ label: "Just write", text: blank(what) });
  const settled = scene.moments > 0;
  const ripe = isRipe(t, scene.active);
  const owed = owesReveal(t, sheet) && sheet.keeper === scene.active;
  const last = unready(t).length === 0 ? " All are ready, so the phase ends with this scene." : "";
  const guideAsk: Ask = {
    ...guiding,
    headline: `guide ${sheet.name}'s scene`,
    question: settled
      ? `The Moment is over. How do its Consequences play out, and does the scene end here?${last}`
      : `What does the world do to ${sheet.name} now?${last}`,
    orders: settled || last ? ["end-scene", "push"] : ["push", "end-scene"],
    otherwise: prose("what happens next"),
  };
  const activeAsk: Ask = {
    id,
    seat: scene.active,
    headline: `what does ${sheet.name} do?`,
    question: owed
      ? `${sheet.name}'s Secret has run out of coins. How does it come out?`
      : settled
        ? `The Moment is over. How does it go for ${sheet.name}?`
        : `What does ${sheet.name} do? When something is at stake, seize a Moment.`,
    orders: [...(owed ? ["reveal"] : ripe ? ["ready"] : []), "secret-trait", "seize", ...(settled ? [] : ["bolster"])],
    ...(settled && !owed && !ripe
      ? { offers: [prose("what your character does")] }
      : { otherwise: prose("what your character does") }),
  };
  return scene.last === scene.active
    ? [guideAsk, { ...activeAsk, idle: true }]
    : [activeAsk, { ...guideAsk, idle: true }];
}
