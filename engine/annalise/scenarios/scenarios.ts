// What a scenario puts into a game: its Secrets, its sheets, and key scenes for the guide.

import type { Seat, Section } from "../../index.ts";
import { blank, plural, refuse, SUPPLY, text } from "../../index.ts";
import { freeRoles, titled } from "../characters/cast.ts";
import { startWith } from "../characters/coins.ts";
import { TraitMade } from "../characters/events.ts";
import { CORES, characterAt, mySheet, refTo } from "../characters/sheet.ts";
import { FREE_COINS, twinOf } from "../claims/claims.ts";
import { ClaimMade } from "../claims/events.ts";
import { type Acting, type Ask, type Open, order } from "../kinds.ts";
import { takenName } from "../moments/traits.ts";
import { PutInHat, SecretPrepared } from "../secrets/events.ts";
import type { Role, StartingTrait } from "../shapes.ts";
import type { Character } from "../state.ts";
import { ContentNoted, ScenarioSet } from "./events.ts";
import type { ScenarioFile } from "./scenario-file.ts";

function roleIn(member: ScenarioFile["cast"][number]): Role {
  const { name, description, vulnerability, secret, reserves, claims } = member;
  return {
    name,
    knownAs: member["known-as"],
    description,
    vulnerability: vulnerability.text,
    coins: { vulnerability: vulnerability.coins, secret: secret.coins, reserves },
    traits: CORES.flatMap((core) => member[core].traits.map((trait) => ({ ...trait, core }))),
    claims,
    keyScenes: member["key-scenes"],
  };
}

/** Copies the file into the game, which never needs it again. Its Secrets are sealed, with no readers. */
export function setScenario(t: Acting, file: ScenarioFile): void {
  const { title, credit, background, people, places, hardcore, secrets: pool } = file;
  const fixed = file.cast.flatMap(({ name, secret }) => (secret.text ? { text: secret.text, for: name } : []));
  const secrets = fixed.length > 0 ? "fixed" : pool.length > 0 ? "pool" : "written";
  const rules = { secrets, hardcore, secretTrait: file["secret-trait"] } as const;
  const scenario = { title, credit, background, cast: file.cast.map(roleIn), people, places, ...rules };
  if (file["content-note"]) t.emit(ContentNoted({ text: file["content-note"] }));
  t.emit(ScenarioSet({ scenario, inHat: pool.length }));
  for (const secret of fixed) t.seal([], SecretPrepared({ secret }));
  for (const { text, traits } of pool) {
    t.seal([], PutInHat({ text }));
    const secret = { text, traits: traits.map((trait) => ({ ...trait, core: "secret" as const })) };
    if (traits.length > 0) t.seal([], SecretPrepared({ secret }));
  }
}

const roleOf = (t: Open, character: Character) => t.state.scenario?.cast.find(({ name }) => name === character.name);

function addTrait(t: Acting, sheet: Character, { name, core, coins }: StartingTrait, named?: true): void {
  const trait = { id: t.mint("trait"), name };
  t.emit(TraitMade({ character: refTo(sheet), trait, core, spent: 0, coins, ...(named && { named }) }));
  t.move(SUPPLY, trait.id, coins);
}

/** A character who has been picked and holds a Secret gets the listed coins, Traits and Claims. */
export function furnishSheets(t: Acting): boolean {
  const sheet = t.state.characters.find(({ dealt, divided }) => dealt && !divided);
  const role = sheet && roleOf(t, sheet);
  if (!sheet || !role) return false;
  startWith(t, sheet, role.coins, t.state.scenario?.secretTrait);
  const dealtWith = t.hidden.prepared.find(({ text }) => text === t.hidden.held[sheet.id])?.traits ?? [];
  for (const trait of [...role.traits, ...dealtWith])
    if (trait.for?.includes(role.name) ?? true) addTrait(t, sheet, trait);
  for (const name of role.claims.filter((words) => !twinOf(t, words))) {
    const claim = { id: t.mint("claim"), name };
    t.emit(ClaimMade({ seat: sheet.keeper, claim, coins: FREE_COINS }));
    t.move(SUPPLY, claim.id, FREE_COINS);
  }
  return true;
}

export const secretTrait = order({
  id: "secret-trait",
  word: "secret-trait",
  value: text("the Trait's name", 120),
  help: "Names the Trait that comes with your Secret, in a scenario that asks for one. The name is public.",
  example: "secret-trait: I never sit with my back to a door",
  when: (t) =>
    characterAt(t, t.seat)?.unnamedTrait
      ? undefined
      : refuse("no-secret-trait", "You have no Secret Trait to name just now."),
  decide(t, name) {
    const sheet = mySheet(t);
    return takenName(sheet, name) ?? addTrait(t, sheet, { name, core: "secret", coins: sheet.unnamedTrait }, true);
  },
  offers: (t) => [
    {
      label: "Name your Secret Trait",
      text: `secret-trait: ${blank("a habit or knack that your Secret has given them")}`,
      note: `It is public, and has ${plural(mySheet(t).unnamedTrait, "coin")}.`,
    },
  ],
});

/** Play does not wait for the name, which may come at any time. */
export function secretTraitAsk(t: Open, seat: Seat): Ask | undefined {
  const sheet = characterAt(t, seat);
  if (!sheet?.unnamedTrait) return undefined;
  return {
    id: "secret-trait",
    seat,
    headline: "name your Secret Trait",
    question: `What habit or knack has ${sheet.name}'s Secret given them? Naming it accepts the Secret.`,
    orders: ["secret-trait", "reword", "redraw"],
    idle: true,
  };
}

/** What the scenario has for the guide who is to frame this character's scene. */
export function keyScenes(t: Open, character: Character): Section[] {
  const { scenario, phase } = t.state;
  if (!scenario || phase !== "foundations") return [];
  const absent = freeRoles(t, scenario).map(titled);
  const stage = { People: [...absent, ...scenario.people], Places: scenario.places };
  return [
    {
      title: "Key scenes, to use or ignore",
      rows: (roleOf(t, character)?.keyScenes ?? []).map((label) => ({ label })),
    },
    {
      title: "Near at hand",
      rows: Object.entries(stage).flatMap(([label, all]) => (all.length > 0 ? { label, text: all.join("; ") } : [])),
    },
  ];
}
