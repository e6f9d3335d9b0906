// Playing a scenario: its cast, the sheets that come with them, and what it offers the guide.
import type { Seat } from "../table/events.ts";
import { text } from "../table/fields.ts";
import { resolve } from "../table/names.ts";
import { lines, type Offer } from "../table/order.ts";
import { blank, folded, listed, plural, quoted, sentence } from "../table/phrases.ts";
import type { Section } from "../table/rule-set.ts";
import { nameAt, SUPPLY } from "../table/state.ts";
import { type Held, hold, must, Refusal, refuse } from "../table/verdict.ts";
import { FREE_COINS, twinOf } from "./claims.ts";
import { startWith } from "./coins.ts";
import { secretLines, secretsOwed } from "./hat.ts";
import { type Acting, type Ask, type Open, order, type Seated } from "./kinds.ts";
import type { ScenarioFile } from "./scenario-file.ts";
import { isHardcore, playersPresent } from "./settings.ts";
import { CORES, characterAt, mySheet, refTo } from "./sheet.ts";
import type { Character, Role, Scenario, StartingTrait } from "./state.ts";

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
  if (file["content-note"]) t.emit({ type: "ContentNoted", text: file["content-note"] });
  t.emit({ type: "ScenarioSet", scenario, inHat: pool.length });
  for (const secret of fixed) t.seal([], { type: "SecretPrepared", secret });
  for (const { text, traits } of pool) {
    t.seal([], { type: "PutInHat", text });
    const secret = { text, traits: traits.map((trait) => ({ ...trait, core: "secret" as const })) };
    if (traits.length > 0) t.seal([], { type: "SecretPrepared", secret });
  }
}

/** Hardcore Secrets are written before anyone sees the cast, so that they are true rather than apt. */
export function untilCastIsShown(t: Open, seat: Seat): Held | undefined {
  const writers = t.state.characters.length > 0 ? [seat] : playersPresent(t);
  const early = t.state.scenario && isHardcore(t) && writers.some((one) => secretsOwed(t, one) > 0);
  return early ? hold("cast", "the Secrets are in the hat") : undefined;
}

const playerOf = (t: Open, role: Role) => t.state.characters.find(({ name }) => name === role.name)?.keeper;
const freeRoles = (t: Open, { cast }: Scenario) => cast.filter((role) => playerOf(t, role) === undefined);

/** "Mina or Lucy" takes the first that is free, so that two who want the same part lose no time over it. */
export function pickRole(t: Acting, scenario: Scenario, typed: string): Role | Refusal {
  const cast = scenario.cast.map((role) => ({ thing: role, name: role.name, also: [...role.knownAs, titled(role)] }));
  const read = (words: string) => resolve(words.trim(), cast, "one of the cast");
  const whole = read(typed);
  const wishes = whole instanceof Refusal ? typed.split(/,? or |,/i).map(read) : [whole];
  const unknown = wishes.find((wish) => wish instanceof Refusal);
  if (unknown) return unknown;

  const roles = wishes as Role[];
  const granted = roles.find((role) => (playerOf(t, role) ?? t.seat) === t.seat);
  const first = must(roles[0], "role");
  if (granted === first) return first;
  const beaten = `${nameAt(t.table, must(playerOf(t, first), "player"))} asked for ${first.name} just before you did`;
  const free = freeRoles(t, scenario);
  // Prose was written for the character asked for, so its writer must choose again.
  const instead = granted ?? (free.length === 1 && !t.prose && !characterAt(t, t.seat) ? free[0] : undefined);
  if (instead) {
    t.note(`${beaten}, so you play ${instead.name}.`);
    return instead;
  }
  const names = free.map(({ name }) => name);
  const mine = characterAt(t, t.seat)?.name;
  const left = mine ? `You still play ${mine}.` : `Would you play ${listed(names, "or")} instead?`;
  return refuse("role-taken", `${beaten}. ${left}`, `character: ${mine ?? names[0]}`);
}

const titled = ({ name, knownAs }: Role) => (knownAs.length > 0 ? `${name} (${knownAs.join(", ")})` : name);

/** Each seat is offered a different part first, so that fewer pick the same. */
export function castOffers(t: Seated, scenario: Scenario): Offer[] {
  const free = freeRoles(t, scenario);
  const from = t.seat % Math.max(free.length, 1);
  const secrets = secretLines(t, t.seat);
  return [...free.slice(from), ...free.slice(0, from)].map((role) => ({
    label: `Play ${titled(role)}`,
    text: lines(`character: ${role.name}`, secrets !== "" && `\n${secrets}`),
  }));
}

export function castAsk(t: Open, scenario: Scenario, seat: Seat): Ask {
  const free = freeRoles(t, scenario);
  const rows = free.map((role) => ({
    label: titled(role),
    text: `${role.description} Vulnerability: ${sentence(role.vulnerability)}`,
  }));
  const how =
    free.length > 2
      ? ` Name any of them, with a second choice if you like: \`character: ${free.at(-1)?.name} or ${free[0]?.name}\`.`
      : "";
  return {
    id: "pick",
    seat,
    headline: "pick your character",
    question: `Whom will you play?${how} Any prose that you add is published as their first scene.`,
    orders: ["character"],
    brief: () => [{ title: "The cast", rows }],
  };
}

const roleOf = (t: Open, character: Character) => t.state.scenario?.cast.find(({ name }) => name === character.name);

function addTrait(t: Acting, sheet: Character, { name, core, coins }: StartingTrait, named?: true): void {
  const trait = { id: t.mint("trait"), name };
  t.emit({ type: "TraitMade", character: refTo(sheet), trait, core, spent: 0, coins, ...(named && { named }) });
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
    t.emit({ type: "ClaimMade", seat: sheet.keeper, claim, coins: FREE_COINS });
    t.move(SUPPLY, claim.id, FREE_COINS);
  }
  return true;
}

export const secretTrait = order({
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
    if (sheet.traits.some((trait) => folded(trait.name) === folded(name)))
      return refuse("trait-exists", `You already have a Trait called ${quoted(name)}.`);
    addTrait(t, sheet, { name, core: "secret", coins: sheet.unnamedTrait }, true);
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
