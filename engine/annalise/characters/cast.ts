// Picking a character from a scenario's cast.
import type { Offer, Seat } from "../../index.ts";
import { type Held, hold, lines, listed, must, nameAt, Refusal, refuse, resolve, sentence } from "../../index.ts";
import type { Acting, Ask, Open, Seated } from "../kinds.ts";
import { secretLines, secretsOwed } from "../secrets/hat.ts";
import { isHardcore, playersPresent } from "../settings.ts";
import type { Role, Scenario } from "../shapes.ts";
import { characterAt } from "./sheet.ts";

/** Hardcore Secrets are written before anyone sees the cast, so that they are true rather than apt. */
export function untilCastIsShown(t: Open, seat: Seat): Held | undefined {
  const writers = t.state.characters.length > 0 ? [seat] : playersPresent(t);
  const early = t.state.scenario && isHardcore(t) && writers.some((one) => secretsOwed(t, one) > 0);
  return early ? hold("cast", "secrets-in") : undefined;
}

const playerOf = (t: Open, role: Role) => t.state.characters.find(({ name }) => name === role.name)?.keeper;
export const freeRoles = (t: Open, { cast }: Scenario) => cast.filter((role) => playerOf(t, role) === undefined);

/** The free parts. Each player still to pick has a different one first, so that fewer pick the same. */
function rolesFor(t: Open, scenario: Scenario, seat: Seat): Role[] {
  const free = freeRoles(t, scenario);
  const ahead = playersPresent(t).filter((other) => other < seat && !characterAt(t, other)).length;
  return [...free.slice(ahead), ...free.slice(0, ahead)];
}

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
  const free = rolesFor(t, scenario, t.seat);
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

export const titled = ({ name, knownAs }: Role) => (knownAs.length > 0 ? `${name} (${knownAs.join(", ")})` : name);

export function castOffers(t: Seated, scenario: Scenario): Offer[] {
  const secrets = secretLines(t, t.seat);
  return rolesFor(t, scenario, t.seat).map((role) => ({
    label: `Play ${titled(role)}`,
    text: lines(`character: ${role.name}`, secrets !== "" && `\n${secrets}`),
  }));
}

export function castAsk(t: Open, scenario: Scenario, seat: Seat): Ask {
  const rows = freeRoles(t, scenario).map((role) => ({
    label: titled(role),
    text: `${role.description} Vulnerability: ${sentence(role.vulnerability)}`,
  }));
  const [first, second, third] = rolesFor(t, scenario, seat);
  const how = third
    ? ` Name any of them. A second choice saves a day if someone is quicker: \`character: ${first?.name} or ${second?.name}\`.`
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
