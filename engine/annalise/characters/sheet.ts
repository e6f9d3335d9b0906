// Reading a character's sheet.

import type { Seat } from "../../index.ts";
import { allSeats, coinsOn, loosely, must } from "../../index.ts";
import type { Open, Seated } from "../kinds.ts";
import type { Core, Ref } from "../shapes.ts";
import type { Character, Claim } from "../state.ts";

export const CORES: Core[] = ["vulnerability", "secret"];
export const PARTS_OF_SHEET = [...CORES, "reserves"] as const;
export const CORE_NAMES = { vulnerability: "Vulnerability", secret: "Secret", reserves: "Reserves" };

export const placeAt = (t: Open, seat: Seat) => must(t.state.seats[seat], "seat");

export function characterAt(t: Open, seat: Seat): Character | undefined {
  const id = placeAt(t, seat).character;
  return t.state.characters.find((character) => character.id === id);
}

export const sheetAt = (t: Open, seat: Seat) => must(characterAt(t, seat), "character");
export const mySheet = (t: Seated) => sheetAt(t, t.seat);

/** More than one, where there is one protagonist. */
export const seatsOf = (t: Open, character: Character) =>
  allSeats(t.table).filter((seat) => placeAt(t, seat).character === character.id);

/** The character whose Secret this seat holds, or is to hold. */
export function keptBy(t: Open, seat: Seat): Character | undefined {
  const character = characterAt(t, seat);
  return character?.keeper === seat ? character : undefined;
}

/** The last game's record of a character who has returned. */
export const veteranOf = (t: Open, character: Character | undefined) =>
  t.state.veterans.find(({ name, seat }) => name === character?.name && seat === character.keeper);

export const pileOf = (character: Character, part: Core | "reserves") => `${character.id}.${part}`;
export const coinsOf = (t: Open, character: Character, part: Core | "reserves") =>
  coinsOn(t.table, pileOf(character, part));

export const refTo = (thing: Character | Claim | Ref): Ref => ({
  id: thing.id,
  name: "text" in thing ? thing.text : thing.name,
});

export const claimsOf = (t: Open, seat: Seat) => t.state.claims.filter((claim) => claim.owner === seat);
/** The Claims with coins on them: the fullest first, and on a tie the oldest. */
export const spendable = (t: Open, seat: Seat) =>
  claimsOf(t, seat)
    .filter(({ id }) => coinsOn(t.table, id) > 0)
    .sort((a, b) => coinsOn(t.table, b.id) - coinsOn(t.table, a.id));
export const floatingClaims = (t: Open) => t.state.claims.filter((claim) => claim.owner === null && !claim.gone);
export const namedClaims = (claims: Claim[]) => loosely(claims.map((claim) => ({ thing: claim, name: claim.text })));
export const myClaims = (t: Seated) => namedClaims(claimsOf(t, t.seat));

/** A Secret that has run out of coins must be revealed. */
export const owesReveal = (t: Open, character: Character) =>
  character.divided && character.revealed === null && coinsOf(t, character, "secret") === 0;

export const canRaise = (t: Open, character: Character, core: Core) =>
  core === "secret" ? coinsOf(t, character, "secret") > 0 : !character.gaveIn;

/** What an introduction still lacks. One of a scenario's cast needs only to be picked. */
export function lacking(t: Open, seat: Seat) {
  const character = characterAt(t, seat);
  const written = !t.state.scenario;
  const lacks = {
    name: !character,
    vulnerability: !character?.vulnerability,
    scene: written && !(character ? seatsOf(t, character) : [seat]).some((one) => placeAt(t, one).narrated),
    relationship: written && (character ? !character.first && !character.relationship : t.state.characters.length > 0),
  };
  return { ...lacks, any: !character?.dealt && Object.values(lacks).includes(true) };
}
