import type { Sealed, Seat, TableEvent } from "../table/events.ts";
import type { Setup } from "../table/state.ts";
import { must } from "../table/verdict.ts";
import type { Die, Event, Ref, SealedEvent } from "./events.ts";
import type { Hidden, Moment, State } from "./state.ts";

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
  characters: [],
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

export const startHidden = (setup: Setup): Hidden => ({ hat: [], held: {}, seen: setup.players.map(() => []) });

const find = <T extends { id: string }>(all: T[], { id }: Ref) =>
  must(
    all.findLast((one) => one.id === id),
    id,
  );
const place = (s: State, seat: Seat) => must(s.seats[seat], "seat");
const scene = (s: State) => must(s.scene, "scene");
const outcome = (m: Moment, label: string) =>
  must(
    m.outcomes.find((one) => one.label === label),
    label,
  );

function wrote(s: State, seat: Seat): void {
  if (!s.scene?.framed || seat === s.scene.last || (seat !== s.scene.active && seat !== s.scene.guide)) return;
  s.scene.last = seat;
  s.scene.beats += 1;
}

function turn(m: Moment, dice: Die[]): void {
  for (const { label, value } of dice) outcome(m, label).value = value;
}

export function evolve(s: State, event: Event | TableEvent): void {
  evolveSheets(s, event);
  evolveClaims(s, event);
  evolveScenes(s, event);
  if (s.moment) evolveMoment(s, s.moment, event);
}

function evolveSheets(s: State, event: Event | TableEvent): void {
  switch (event.type) {
    case "Introduced": {
      const { id, name } = event.character;
      if (!s.characters.some((one) => one.id === id)) {
        const first = s.characters.length === 0;
        const unset = { vulnerability: null, relationship: null, dealt: false, divided: false, revealed: null };
        s.characters.push({
          id,
          name,
          keeper: event.seat,
          first,
          ...unset,
          traits: [],
          holds: 0,
          gaveIn: false,
          surrenders: false,
        });
      }
      const character = find(s.characters, event.character);
      character.name = name;
      character.vulnerability = event.vulnerability ?? character.vulnerability;
      character.relationship = event.relationship ?? character.relationship;
      place(s, event.seat).character = id;
      break;
    }
    case "SecretOffered":
      place(s, event.seat).secretsOffered += 1;
      break;
    case "SecretsDealt":
      for (const character of event.characters) find(s.characters, character).dealt = true;
      break;
    case "TradeAsked":
      place(s, event.seat).wantsTrade = event.with;
      break;
    case "SecretsTraded":
      for (const seat of event.seats) place(s, seat).wantsTrade = null;
      break;
    case "CoinsDivided":
      find(s.characters, event.character).divided = true;
      break;
    case "SecretRevealed":
      find(s.characters, event.character).revealed = event.text;
      break;
    case "TraitMade":
      find(s.characters, event.character).traits.push({
        ...event.trait,
        core: event.core,
        hint: event.hint ?? null,
        was: null,
      });
      break;
    case "Flipped":
      Object.assign(find(find(s.characters, event.character).traits, event.trait), {
        name: event.trait.name,
        was: event.was,
      });
      break;
    case "HoldsSet":
      find(s.characters, event.character).holds = event.holds;
      break;
    case "GaveIn":
      Object.assign(find(s.characters, event.character), { gaveIn: true, surrenders: event.how === "drained" });
      break;
  }
}

function evolveClaims(s: State, event: Event | TableEvent): void {
  const dropObjections = (target: string) => {
    s.objections = s.objections.filter((objection) => objection.target !== target);
  };
  switch (event.type) {
    case "ClaimMade":
      s.claims.push({ id: event.claim.id, text: event.claim.name, owner: event.seat, sacrificed: false, gone: null });
      if (!s.claimed.includes(event.seat)) s.claimed.push(event.seat);
      break;
    case "ClaimFloated":
      find(s.claims, event.claim).owner = null;
      dropObjections(event.claim.id);
      break;
    case "ClaimTaken":
      find(s.claims, event.claim).owner = event.seat;
      break;
    case "ClaimSacrificed":
      find(s.claims, event.claim).sacrificed = true;
      break;
    case "ClaimLeft":
      Object.assign(find(s.claims, event.claim), { owner: null, gone: event.how });
      dropObjections(event.claim.id);
      break;
    case "Reworded": {
      const reworded =
        s.claims.find(({ id }) => id === event.target) ?? outcome(must(s.moment, "Moment"), event.target);
      reworded.text = event.text;
      dropObjections(event.target);
      break;
    }
    case "Objected": {
      const { by, author, target, name, gentle } = event;
      s.objections.push({ by, author, target, name, gentle });
      break;
    }
    case "ObjectionDropped":
      s.objections = s.objections.filter(({ by, target }) => by !== event.by || target !== event.target);
      break;
  }
}

function evolveScenes(s: State, event: Event | TableEvent): void {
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
      };
      break;
    }
    case "GuideChanged":
      scene(s).guide = event.guide;
      break;
    case "SceneNamed":
      scene(s).title = event.title;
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

function evolveMoment(s: State, m: Moment, event: Event | TableEvent): void {
  switch (event.type) {
    case "MeansChosen":
      m.means = { ...event.means };
      break;
    case "OutcomeAdded":
      m.outcomes.push({ ...event.outcome });
      if (event.outcome.origin !== "bonus") wrote(s, event.outcome.author);
      m.guideHeard ||= event.outcome.author !== m.active;
      break;
    case "OutcomeWorded":
      outcome(m, event.label).text = event.text;
      break;
    case "RollTimed":
      m.rollLater = event.later;
      break;
    case "GuideHeard":
      m.guideHeard = true;
      break;
    case "Rolled":
      m.dice = [...event.dice];
      break;
    case "Assigned":
      turn(m, event.dice);
      wrote(s, event.seat);
      break;
    case "RoundOpened":
      Object.assign(m, { round: event.round, passed: [], challenged: false });
      break;
    case "Passed":
      m.passed.push(event.seat);
      break;
    case "ClaimUsed":
      turn(m, [event.effect]);
      m.passed = m.passed.filter((seat) => seat !== event.seat);
      m.challenged ||= event.seat !== m.active;
      break;
    case "Flipped":
      must(m.means, "Trait").name = event.trait.name;
      turn(m, event.dice);
      break;
    case "SecretRevealed":
      turn(m, event.dice ?? []);
      break;
    case "DieSet":
      turn(m, [event.die]);
      break;
    case "MomentClosed":
    case "MomentDropped":
      s.objections = s.objections.filter(({ target }) => !m.outcomes.some(({ label }) => label === target));
      s.moment = null;
      scene(s).beats += 1;
      if (event.type === "MomentDropped") break;
      s.lastMoment = { ...m, outcomes: event.outcomes.map((one) => ({ ...one })) };
      if (event.by !== undefined) wrote(s, event.by);
      break;
  }
}

export function evolveHidden(hidden: Hidden, event: Sealed<SealedEvent>): void {
  if (event.type === "HatChanged") {
    hidden.hat.splice(event.took, 1);
    if (event.returned !== undefined) hidden.hat.push(event.returned);
  } else if (event.type === "PutInHat" || event.type === "SecretGiven") {
    if (event.type === "PutInHat") hidden.hat.push(event.text);
    else hidden.held[event.character.id] = event.text;
    for (const seat of event.readers) hidden.seen[seat]?.push(event.text);
  }
}
