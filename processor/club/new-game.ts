// Starting a game and inviting its players.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ruleSetNamed, ruleSets } from "../../engine/rule-sets.ts";
import { beginGame } from "../../engine/table/playing/begin.ts";
import { Refusal } from "../../engine/table/playing/verdict.ts";
import { RESERVED_NAMES } from "../../engine/table/words/links.ts";
import { listed } from "../../engine/table/words/phrases.ts";
import { Fault } from "../fault.ts";
import { chanceOf } from "../store/games/chance.ts";
import { GameFile } from "../store/games/game-file.ts";
import { gamePath } from "../store/paths.ts";
import { newKey } from "../store/seal.ts";
import { oweNews } from "../turn/letters/news.ts";
import type { Summary } from "../turn/summary.ts";
import { type TransactionOptions, transact } from "../turn/transaction.ts";
import { addressOf, keyOf } from "./club.ts";
import { readScenario } from "./scenarios.ts";
import { ADDRESS } from "./settings.ts";

export interface NewGame {
  id: string;
  rules: string;
  title?: string;
  /** Each as `Ann <ann@example.org>`, in seat order. */
  players: string[];
  /** A built-in scenario's name, or a file. */
  scenario?: string;
  /** The finished game that this one follows. */
  sequelOf?: string;
  /** Each as `KEY=VALUE`. */
  set?: string[];
  /** Fixes the game's luck. Only for example games, whose key is no secret. */
  gameKey?: string;
}

/** A mistake names the seat rather than the address, since this may be printed in a public log. */
export function parsePlayer(typed: string, seat: number): { name: string; address: string } {
  const [, name = "", address = ""] =
    /^\s*["“]?([^<>@"“”]*?)["”]?\s*<?\s*([^\s<>]+@[^\s<>]+?)\s*>?\s*$/.exec(typed) ?? [];
  if (!/[\p{L}\p{N}]/u.test(name) || !/[\s<]/.test(typed.trim()) || !ADDRESS.test(address)) {
    throw new Fault(
      `Player ${seat + 1} needs a name and an address.`,
      'Write it like --player "Ann <ann@example.org>".',
    );
  }
  if (name.length > 60) throw new Fault(`Player ${seat + 1}'s name is over 60 characters.`);
  return { name: name.replace(/\s+/g, " "), address: address.toLowerCase() };
}

function parseSetting(typed: string): [string, string] {
  const [, key, value] = /^\s*([^=\s]+)\s*=(.+)$/.exec(typed) ?? [];
  if (!key || !value) throw new Fault(`--set takes KEY=VALUE, like pace=2d, not "${typed}".`);
  return [key, value];
}

const titleFrom = (id: string) => id.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

export function checkGameName(id: string): void {
  if (!/^[a-z0-9][a-z0-9-]{0,59}$/.test(id) || RESERVED_NAMES.includes(id)) {
    throw new Fault(
      `"${id}" cannot be a game's name.`,
      `Use lower-case letters, digits and hyphens, like salt-house, and none of ${listed(RESERVED_NAMES, "or")}. --title takes any words.`,
    );
  }
}

export async function newGame(dir: string, wanted: NewGame, options: TransactionOptions = {}): Promise<Summary> {
  const { id, gameKey = newKey() } = wanted;
  checkGameName(id);
  const rules = ruleSetNamed(wanted.rules.toLowerCase());
  if (!rules)
    throw new Fault(
      `There are no rules called "${wanted.rules}".`,
      `Choose ${listed(
        ruleSets.map((one) => one.id),
        "or",
      )}.`,
    );
  const players = wanted.players.map(parsePlayer);
  if (new Set(players.map(({ address }) => address)).size < players.length) {
    throw new Fault("Two players have the same address, and would read each other's Secrets.");
  }
  const settings = Object.fromEntries((wanted.set ?? []).map(parseSetting));
  const read = wanted.scenario === undefined ? undefined : readScenario(rules, wanted.scenario, dir);
  const title = wanted.title?.replace(/\s+/g, " ").trim() || read?.title || titleFrom(id);
  if (title.length > 120) throw new Fault("A title may have 120 characters.");

  return transact(dir, options, {
    message: `Begin ${id}`,
    async run(run) {
      if (existsSync(join(run.club.dir, gamePath(id))))
        throw new Fault(`There is already a game called ${id}.`, "Choose another name.");
      if (players.some(({ address }) => address === addressOf(run.club)))
        throw new Fault("The club's own address cannot hold a seat.");
      const last = wanted.sequelOf && GameFile.open(run.club.dir, wanted.sequelOf, { key: keyOf(run.club) });
      const begun = beginGame(rules, chanceOf(gameKey), {
        game: id,
        title,
        players,
        settings,
        scenario: read?.scenario,
        sequelOf: last ? last.game.seenBy(0) : undefined,
        at: new Date(run.now).toISOString(),
      });
      if (begun instanceof Refusal) throw new Fault(begun.why);

      const game = run.add(GameFile.create(begun, keyOf(run.club), gameKey));
      oweNews(run, game);
      return true;
    },
  });
}
