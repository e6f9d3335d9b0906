import { klona } from "klona/json";
import type { Seat, TableEvent } from "../../table/log/events.ts";
import type { Event, Ref } from "../events.ts";
import type { Character, State } from "../state.ts";
import { find, place } from "./parts.ts";

const blankSheet = ({ id, name }: Ref, keeper: Seat, first: boolean): Character => ({
  id,
  name,
  keeper,
  first,
  vulnerability: null,
  relationship: null,
  dealt: null,
  hardcore: false,
  reworded: false,
  swaps: 0,
  redrew: false,
  divided: false,
  revealed: null,
  traits: [],
  unnamedTrait: 0,
  holds: 0,
  gaveIn: false,
  surrenders: false,
});

export function evolveSheets(s: State, event: Event | TableEvent): void {
  switch (event.type) {
    case "ScenarioSet":
      s.scenario = klona(event.scenario);
      break;
    case "SequelBegun":
      s.veterans = klona(event.veterans);
      break;
    case "CharacterRetired":
      s.veterans = s.veterans.filter(({ name }) => name !== event.claim.name);
      break;
    case "Introduced": {
      const { id, name } = event.character;
      if (!s.characters.some((one) => one.id === id)) {
        s.characters.push(blankSheet(event.character, event.seat, s.characters.length === 0));
      }
      const character = find(s.characters, event.character);
      character.name = name;
      character.vulnerability = event.vulnerability ?? character.vulnerability;
      character.relationship = event.relationship ?? character.relationship;
      for (const seat of event.sharedBy ?? [event.seat]) place(s, seat).character = id;
      break;
    }
    case "CoinsDivided":
      Object.assign(find(s.characters, event.character), { divided: true, unnamedTrait: event.unnamedTrait ?? 0 });
      break;
    case "TraitMade": {
      const character = find(s.characters, event.character);
      character.traits.push({ ...event.trait, core: event.core, hint: event.hint ?? null, was: null });
      if (event.named) character.unnamedTrait = 0;
      break;
    }
    case "Flipped": {
      const trait = find(find(s.characters, event.character).traits, event.trait);
      Object.assign(trait, { name: event.trait.name, was: event.was });
      break;
    }
    case "HoldsSet":
      find(s.characters, event.character).holds = event.holds;
      break;
    case "GaveIn":
      Object.assign(find(s.characters, event.character), { gaveIn: true, surrenders: event.how === "drained" });
      break;
  }
}
