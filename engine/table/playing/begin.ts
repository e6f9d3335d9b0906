import { DEFAULT_PACE, parsePace } from "../asks/pace.ts";
import type { Opening, RuleSet, Setting } from "../contract.ts";
import type { Chance } from "../log/chance.ts";
import { Draft } from "../log/draft.ts";
import { GameBegun } from "../log/events.ts";
import { Game } from "../log/game.ts";
import { Addressed } from "../orders/events.ts";
import { resolve } from "../reading/names.ts";
import { folded, listed, quoted } from "../words/phrases.ts";
import { settle } from "./settle.ts";
import { must, Refusal, refuse } from "./verdict.ts";

export const MOST_SEATS = 12;

export interface Founding extends Opening {
  game: string;
  title: string;
  players: { name: string; address: string }[];
  settings: Record<string, string>;
  at: string;
}

const settingsOf = (rules: RuleSet): Record<string, Setting> => ({
  pace: { help: `How long a player has before a reminder, such as 36h or 1w. The default is ${DEFAULT_PACE}.` },
  host: { help: "The player who may send the host's orders. The default is the first seat." },
  ...rules.settings,
});

function readSetting(rules: RuleSet, key: string, typed: string, players: string[]): string | Refusal {
  const known = settingsOf(rules);
  if (!Object.hasOwn(known, key)) {
    return refuse("setting", `${rules.title} has no setting ${quoted(key)}. It has ${listed(Object.keys(known))}.`);
  }
  if (key === "pace") return parsePace(typed) ? typed : refuse("setting", "The pace is a time such as 36h, 3d or 1w.");
  const choices = known[key]?.choices;
  if (!choices)
    return resolve(
      typed,
      players.map((name) => ({ thing: name, name })),
      "one of the players",
    );
  const word = { true: "yes", false: "no" }[typed.toLowerCase()] ?? typed.toLowerCase();
  return choices.includes(word)
    ? word
    : refuse("setting", `${key} may be ${listed(choices, "or")}, not ${quoted(typed)}.`);
}

/** A new game with its opening entry, or why there cannot be one. */
export function beginGame(rules: RuleSet, chance: Chance, founding: Founding): Game | Refusal {
  const { game: id, title, players, at } = founding;
  if (players.length < rules.fewestSeats || players.length > MOST_SEATS) {
    return refuse(
      "seats",
      `${rules.title} takes ${rules.fewestSeats} to ${MOST_SEATS} players, not ${players.length}.`,
    );
  }
  const names = players.map(({ name }) => name);
  const twin = names.find((name, seat) => names.slice(0, seat).some((other) => folded(other) === folded(name)));
  if (twin) return refuse("seats", `Two players are called ${twin}. Give each a name of their own.`);

  const settings: Record<string, string> = {};
  for (const [typedKey, typed] of Object.entries(founding.settings)) {
    const key = typedKey.toLowerCase();
    const value = readSetting(rules, key, typed.trim(), names);
    if (value instanceof Refusal) return value;
    settings[key] = value;
  }

  const { sequelOf: last } = founding;
  if (last && last.rules.id !== rules.id)
    return refuse("sequel", `${last.setup.game} was a game of ${last.rules.title}, so its sequel must be too.`);
  if (last && !last.table.finished)
    return refuse("sequel", `${last.setup.game} has not ended. Its host can end it by sending \`finish\`.`);
  // A sequel hands Secrets on by address, so a namesake must never pass for a player who is back.
  const namesake = players.find(
    ({ name, address }) =>
      last?.table.players.some((old) => folded(old.name) === folded(name)) &&
      !last.sealed.postboxes.some(({ addresses }) => addresses.includes(address)),
  );
  if (last && namesake) {
    const why = `${namesake.name} had another address in ${last.setup.game}. If this is the same player, first have that game's host send \`seat: ${namesake.name}\` with a \`to:\` line. If not, give the newcomer another name.`;
    return refuse("sequel", why);
  }

  const setup = { game: id, title, rules: rules.id, players: names, settings };
  const game = new Game(rules, { ...setup, ...(last && { sequelOf: last.setup.game }) });
  const t = new Draft(game, chance, at);
  t.emit(GameBegun({ commitment: chance.commitment(0) }));
  for (const [seat, { address }] of players.entries()) t.seal([seat], Addressed({ seat, address, replaces: true }));
  const refusal = rules.begin(t, founding);
  if (refusal) return refusal;
  settle(t);
  game.append(must(t.toEntry({ at }), "opening entry"));
  return game;
}
