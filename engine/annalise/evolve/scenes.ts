import type { TableEvent } from "../../table/log/events.ts";
import { must } from "../../table/playing/verdict.ts";
import type { Event } from "../events.ts";
import type { State } from "../state.ts";
import { place, scene, wrote } from "./parts.ts";

export function evolveScenes(s: State, event: Event | TableEvent): void {
  switch (event.type) {
    case "PassageWritten":
      place(s, event.seat).narrated = true;
      wrote(s, event.seat);
      break;
    case "PhaseBegun":
      s.phase = event.phase;
      s.nextSeat = 0;
      s.claimed = [];
      for (const seat of s.seats) {
        Object.assign(seat, { ready: false, scenes: 0 }, event.phase === "aftermath" && { narrated: false });
      }
      break;
    case "Readied":
      place(s, event.seat).ready = event.ready;
      break;
    case "GuideChosen":
      place(s, event.seat).guide = event.guide;
      break;
    case "SceneCalled": {
      const { number, active, guide, mustReveal, surrender } = event;
      s.scenes = number;
      s.scene = {
        number,
        active,
        guide,
        mustReveal,
        surrender,
        coreRaised: null,
        title: null,
        framed: false,
        last: null,
        beats: 0,
        moments: 0,
        offer: null,
      };
      break;
    }
    case "GuideChanged":
      scene(s).guide = event.guide;
      break;
    case "SceneNamed":
      scene(s).title = event.title;
      break;
    case "TraitOffered":
      scene(s).offer = { name: event.name, spend: event.spend, hint: event.hint ?? null };
      break;
    case "TraitMade":
      if (s.scene?.offer?.name === event.trait.name) s.scene.offer = null;
      break;
    case "SceneFramed": {
      const { active, guide, surrender } = scene(s);
      Object.assign(scene(s), { framed: true, last: guide });
      s.claimed = [];
      place(s, active).scenes += 1;
      const character = s.characters.find(({ id }) => id === place(s, active).character);
      if (character && surrender) character.surrenders = false;
      break;
    }
    case "SceneEnded":
      if (!event.putOff || scene(s).framed) s.lastTurn = { active: scene(s).active, coreRaised: scene(s).coreRaised };
      s.nextSeat = scene(s).active + 1;
      s.scene = null;
      break;
    case "Bolstered":
      if (event.core) must(event.turn === "last" ? s.lastTurn : s.scene, "turn").coreRaised = event.core;
      break;
    case "MomentOpened":
      scene(s).moments += 1;
      wrote(s, event.seat);
      s.moment = {
        id: event.id,
        active: event.active,
        character: event.character.id,
        pushed: event.seat !== event.active,
        target: event.target,
        holds: event.holds,
        means: null,
        outcomes: [],
        rollLater: false,
        guideHeard: false,
        dice: null,
        round: 0,
        passed: [],
        challenged: false,
      };
      break;
  }
}
