// Phases and scenes.

import { is, PassageWritten } from "../../index.ts";
import { characterAt } from "../characters/sheet.ts";
import { event, on } from "../kinds.ts";
import { place, scene, wrote } from "../parts.ts";
import { isShared } from "../settings.ts";
import { Phase } from "../shapes.ts";
import { who } from "../words.ts";

export const narration = on(PassageWritten, (s, { seat }) => {
  place(s, seat).narrated = true;
  wrote(s, seat);
});

const PHASE_NEWS: Record<Phase, string | undefined> = {
  discovering: undefined,
  foundations: "Laying the Foundations begins.",
  consolidation: "All are ready. Before the Confrontation, everyone gathers their Claims.",
  confrontation: "The Confrontation begins.",
  aftermath: "The Aftermath begins.",
};

export const PhaseBegun = event(
  "PhaseBegun",
  { phase: Phase },
  {
    fold(s, { phase }) {
      Object.assign(s, { phase, nextSeat: 0, claimed: [] });
      for (const seat of s.seats)
        Object.assign(seat, { ready: false, scenes: 0 }, phase === "aftermath" && { narrated: false });
    },
    tell: ({ phase }) => PHASE_NEWS[phase],
  },
);

export const Readied = event(
  "Readied",
  { seat: is.seat, ready: is.yesOrNo },
  {
    fold(s, { seat, ready }) {
      place(s, seat).ready = ready;
    },
    tell: ({ seat, ready }, t) => `${who(t, seat)} is ${ready ? "ready to move on" : "not ready after all"}.`,
  },
);

export const GuideChosen = event(
  "GuideChosen",
  { seat: is.seat, guide: is.seat },
  {
    fold(s, { seat, guide }) {
      place(s, seat).guide = guide;
    },
    tell: ({ seat, guide }, t) => `${who(t, seat)} chooses ${who(t, guide)} to guide their scenes.`,
  },
);

export const SceneCalled = event(
  "SceneCalled",
  { number: is.count, active: is.seat, guide: is.seat, mustReveal: is.yesOrNo, surrender: is.yesOrNo },
  {
    fold(s, { type: _, ...called }) {
      s.scenes = called.number;
      s.scene = {
        ...called,
        coreRaised: null,
        title: null,
        framed: false,
        last: null,
        beats: 0,
        moments: 0,
        offer: null,
      };
    },
    tell: ({ active, guide }, t) =>
      `The next scene is ${(!isShared(t) && characterAt(t, active)?.name) || who(t, active)}'s, with ${who(t, guide)} as guide.`,
  },
);

export const GuideChanged = event(
  "GuideChanged",
  { guide: is.seat },
  {
    fold(s, { guide }) {
      scene(s).guide = guide;
    },
    tell: ({ guide }, t) => `${who(t, guide)} takes over as guide.`,
  },
);

export const SceneNamed = event(
  "SceneNamed",
  { title: is.text },
  {
    fold(s, { title }) {
      scene(s).title = title;
    },
  },
);

export const SceneFramed = event(
  "SceneFramed",
  {},
  {
    fold(s) {
      const { active, guide, surrender } = scene(s);
      Object.assign(scene(s), { framed: true, last: guide });
      s.claimed = [];
      place(s, active).scenes += 1;
      const character = s.characters.find(({ id }) => id === place(s, active).character);
      if (character && surrender) character.surrenders = false;
    },
  },
);

export const SceneEnded = event(
  "SceneEnded",
  { putOff: is.flag },
  {
    fold(s, { putOff }) {
      const { active, coreRaised, framed } = scene(s);
      if (!putOff || framed) s.lastTurn = { active, coreRaised };
      s.nextSeat = active + 1;
      s.scene = null;
    },
    tell: ({ putOff }) => (putOff ? undefined : "The scene ends."),
  },
);

export const sceneEvents = [
  PhaseBegun,
  Readied,
  GuideChosen,
  SceneCalled,
  GuideChanged,
  SceneNamed,
  SceneFramed,
  SceneEnded,
];
