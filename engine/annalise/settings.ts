// The ways to play, and which of them go together.
import type { Seat, Setting } from "../index.ts";
import { type Refusal, refuse, seatsPresent } from "../index.ts";
import type { Open } from "./kinds.ts";

export const settings = {
  secrets: {
    help: "Each player puts `two` Secrets in the hat, or a `single` one, or writes their `own`.",
    choices: ["two", "single", "own"],
  },
  hardcore: {
    help: "Secrets are real wrongs, done by the players or people that they know. Only a rewording is ever published.",
    choices: ["no", "yes"],
  },
  "claim-rounds": {
    help: "Everyone answers a round of Claims `together`, or `in-turn` as in the book, which takes longer.",
    choices: ["together", "in-turn"],
  },
  facilitator: { help: "A player with no character, who reads along, may use Claims, and is never waited for." },
  protagonists: { help: "A character for `each` player, or `one` whom all play in turn.", choices: ["each", "one"] },
  long: {
    help: "The one protagonist starts with 2 more coins on each Core Trait and in Reserves.",
    choices: ["no", "yes"],
  },
} satisfies Record<string, Setting>;

export const isShared = (t: Open) => t.setup.settings.protagonists === "one";
export const isLong = (t: Open) => t.setup.settings.long === "yes";
export const isHardcore = (t: Open) => t.setup.settings.hardcore === "yes" || t.state.scenario?.hardcore === true;
export const goesInTurn = (t: Open) => t.setup.settings["claim-rounds"] === "in-turn";
export const writesOwn = (t: Open) => t.setup.settings.secrets === "own";
export const secretsEach = (t: Open) => ((t.setup.settings.secrets ?? "two") === "two" ? 2 : 1);
export const facilitates = (t: Open, seat: Seat) => t.setup.players[seat] === t.setup.settings.facilitator;

/** The seats that play a character. */
export const playersAmong = (t: Open, seats: Seat[]) => seats.filter((seat) => !facilitates(t, seat));
export const playersPresent = (t: Open) => playersAmong(t, seatsPresent(t.table));

/** Why the settings and the scenario make no game together, if they do not. */
export function clashIn(t: Open): Refusal | undefined {
  const { scenario } = t.state;
  const players = playersPresent(t).length;
  const title = scenario?.title;
  const clashes: [unknown, string][] = [
    [players < 2, "A facilitator has no character, so the game needs two players besides."],
    [isLong(t) && !isShared(t), "long=yes lengthens a game with one protagonist, so it needs protagonists=one."],
    [
      isHardcore(t) && writesOwn(t),
      "Hardcore Secrets are real confessions, so nobody may know who wrote one. With secrets=own everyone would.",
    ],
    [scenario && isShared(t), `${title} gives each player a character, so it cannot have protagonists=one.`],
    [
      scenario && scenario.secrets !== "written" && (secretsEach(t) !== 2 || isHardcore(t)),
      `${title} comes with its Secrets, so the players write none. Leave out secrets= and hardcore=.`,
    ],
    [scenario?.hardcore && t.setup.settings.hardcore === "no", `${title} is played with hardcore Secrets.`],
    [
      scenario && players > scenario.cast.length,
      `${title} has a cast of ${scenario?.cast.length}, and there are ${players} players. One more may sit in with facilitator=NAME.`,
    ],
  ];
  const why = clashes.find(([clashing]) => clashing)?.[1];
  return why ? refuse("setting", why) : undefined;
}
