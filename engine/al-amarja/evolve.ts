import { klona } from "klona/json";
import type { Sealed, Seat, TableEvent } from "../table/log/events.ts";
import { must } from "../table/playing/verdict.ts";
import type { Event, SealedEvent } from "./events.ts";
import { GM, type Hidden, type Ref, type State } from "./state.ts";

export const start = (): State => ({
  session: { number: 1, title: null, scenes: 0 },
  scene: null,
  characters: [],
  figures: [],
  deck: [],
  row: [],
  discards: [],
  attempts: [],
  compels: [],
  investigations: [],
  untold: [],
  floor: { with: "gm", turn: 0 },
});

export const startHidden = (): Hidden => ({ names: {} });

export function evolveHidden(hidden: Hidden, event: Sealed<SealedEvent>): void {
  if (event.type === "TraitHidden") hidden.names[event.trait] = event.name;
}

const byId = <T extends { id: string }>(all: T[], { id }: { id: string }) =>
  must(
    all.find((one) => one.id === id),
    id,
  );
const without = <T extends { id: string }>(all: T[], { id }: { id: string }) => all.filter((one) => one.id !== id);
const ownerOf = (state: State, ref: Ref) => byId([...state.characters, ...state.figures], ref);
const copies = <T extends object>(all: T[]) => all.map((one) => ({ ...one }));

function giveFloor(state: State, to: State["floor"]["with"]): void {
  if (state.floor.with !== to) state.floor = { with: to, turn: state.floor.turn + 1 };
  if (to === "players") state.untold = [];
}

function followPassage(state: State, seat: Seat): void {
  giveFloor(state, seat === GM ? "players" : "gm");
  if (seat === GM && state.scene) state.scene.beats += 1;
}

export function evolve(state: State, event: Event | TableEvent): void {
  if (event.type === "PassageWritten") followPassage(state, event.seat);
  evolveRow(state, event);
  evolveCast(state, event);
  evolveQuestions(state, event);
}

function evolveRow(state: State, event: Event | TableEvent): void {
  switch (event.type) {
    case "DeckChosen":
      state.deck = copies(event.cards);
      break;
    case "DeckReshuffled":
      state.discards = [];
      break;
    case "AnswerTurnedUp":
      state.row.push({ card: event.card, places: [{ since: event.entry, place: state.row.length + 1 }] });
      break;
    case "AnswerTaken": {
      const { character, question, answer, against } = event;
      state.row.splice(event.place - 1, 1);
      for (const [at, { places }] of state.row.entries())
        if (at >= event.place - 1) places.push({ since: event.entry, place: at + 1 });
      state.discards.push(event.card);
      state.attempts = without(state.attempts, event);
      giveFloor(state, "gm");
      state.untold.push({ character: { ...character }, question, answer, ...(against && { against: { ...against } }) });
      break;
    }
  }
}

function evolveCast(state: State, event: Event | TableEvent): void {
  switch (event.type) {
    case "SessionBegun":
      state.session = { number: event.number, title: event.title, scenes: 0 };
      break;
    case "SceneBegun":
      state.session.scenes += 1;
      state.scene = { id: event.id, title: event.title, beats: 0 };
      state.investigations = [];
      for (const figure of state.figures) if (figure.kind === "scene") figure.gone = "over";
      giveFloor(state, "players");
      break;
    case "ChapterNamed":
      if (state.scene) state.scene.title = event.title;
      break;
    case "CharacterMade": {
      const { character, seat, traits } = event;
      state.characters.push({ ...character, seat, traits: copies(traits), consequences: [], gone: null });
      giveFloor(state, "gm");
      break;
    }
    case "FigureSet": {
      const { kind, known } = event;
      if (!known)
        state.figures.push({ ...event.figure, kind, traits: [], consequences: [], endures: null, gone: null });
      const figure = byId(state.figures, event.figure);
      if (figure.gone) Object.assign(figure, { gone: null, consequences: [] });
      figure.traits.push(...copies(event.traits));
      figure.endures = event.endures ?? figure.endures;
      break;
    }
    case "TraitRevealed":
      byId(ownerOf(state, event.owner).traits, event.trait).name = event.trait.name;
      if (event.was === "secret") giveFloor(state, "gm");
      break;
    case "ConsequenceTaken": {
      const { consequence, level, wound } = event;
      const taken = { id: consequence.id, text: consequence.name, level, wound, easing: false };
      ownerOf(state, event.on).consequences.push(taken);
      giveFloor(state, "players");
      break;
    }
    case "ConsequenceWaits":
      byId(ownerOf(state, event.on).consequences, event.consequence).easing = true;
      break;
    case "ConsequenceEased": {
      const owner = ownerOf(state, event.on);
      if (event.level)
        Object.assign(byId(owner.consequences, event.consequence), { level: event.level, easing: false });
      else owner.consequences = without(owner.consequences, event.consequence);
      break;
    }
    case "TakenOut":
      ownerOf(state, event.who).gone = event.how;
      giveFloor(state, "players");
      break;
  }
}

function evolveQuestions(state: State, event: Event | TableEvent): void {
  const others = ({ id }: Ref) => state.investigations.filter(({ character }) => character.id !== id);
  const investigation = ({ id }: Ref) =>
    must(
      state.investigations.find(({ character }) => character.id === id),
      "investigation",
    );
  switch (event.type) {
    case "Compelled": {
      const { type: _, ...compel } = klona(event);
      state.compels.push(compel);
      break;
    }
    case "CompelAccepted":
    case "CompelRefused":
    case "CompelDropped":
      state.compels = without(state.compels, event);
      if (event.type !== "CompelDropped") giveFloor(state, "gm");
      break;
    case "Investigated": {
      const { type: _, entry, ...begun } = klona(event);
      state.investigations = [...others(event.character), { ...begun, dug: 0, asked: entry }];
      break;
    }
    case "Dug":
      investigation(event.character).dug += 1;
      investigation(event.character).asked = event.entry;
      break;
    case "InvestigationAnswered":
      investigation(event.character).asked = null;
      break;
    case "InvestigationDropped":
      state.investigations = others(event.character);
      break;
    case "Attempted": {
      const { type: _, ...attempt } = klona(event);
      state.attempts.push({ ...attempt, allowed: null, hinder: [], aid: [] });
      break;
    }
    case "AttemptAllowed": {
      const { entry, hinder, aid } = event;
      Object.assign(byId(state.attempts, event), { allowed: entry, hinder: copies(hinder), aid: copies(aid) });
      break;
    }
    case "AttemptDropped":
      state.attempts = without(state.attempts, event);
      if (event.how === "denied") giveFloor(state, "players");
      break;
  }
}
