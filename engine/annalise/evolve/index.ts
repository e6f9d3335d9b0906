import type { TableEvent } from "../../table/log/events.ts";
import type { Setup } from "../../table/log/state.ts";
import type { Event } from "../events.ts";
import type { State } from "../state.ts";
import { evolveClaims } from "./claims.ts";
import { evolveMoment } from "./moment.ts";
import { evolveScenes } from "./scenes.ts";
import { evolveSecrets } from "./secrets.ts";
import { evolveSheets } from "./sheets.ts";

export const start = (setup: Setup): State => ({
  phase: "discovering",
  seats: setup.players.map(() => ({
    character: null,
    narrated: false,
    secretsOffered: 0,
    wantsTrade: null,
    guide: null,
    ready: false,
    scenes: 0,
  })),
  scenario: null,
  veterans: [],
  characters: [],
  inHat: 0,
  claims: [],
  claimed: [],
  objections: [],
  scenes: 0,
  nextSeat: 0,
  scene: null,
  lastTurn: null,
  moment: null,
  lastMoment: null,
});

export function evolve(s: State, event: Event | TableEvent): void {
  evolveSheets(s, event);
  evolveSecrets(s, event);
  evolveClaims(s, event);
  evolveScenes(s, event);
  if (s.moment) evolveMoment(s, s.moment, event);
}
