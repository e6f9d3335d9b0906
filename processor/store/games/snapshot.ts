// A game's state as of a recent entry, so that a turn need not parse the whole story. It is committed, because a
// scheduled run starts from a fresh clone. One that is missing, damaged or made by other code is passed over.
import { startFolds } from "../../../engine/table/log/folds.ts";
import type { Game, Snapshot } from "../../../engine/table/log/game.ts";
import type { Setup } from "../../../engine/table/log/state.ts";
import type { RuleSet } from "../../../engine/table/rule-set.ts";
import { BUILD } from "../../package.ts";
import { seal, unseal } from "../seal.ts";
import { sha256 } from "./chance.ts";
import type { EntryLog } from "./entry-log.ts";

/** A new snapshot is written once this many entries have followed the last. */
export const SNAPSHOT_EVERY = 40;

const checksum = (setup: Setup, log: EntryLog, entries: number, body: string) =>
  sha256([BUILD, JSON.stringify(setup), sha256(log.upTo(entries)), sha256(body)].join());

/** A first line with the count of entries and a checksum, then JSON. */
export function formatSnapshot(game: Game, log: EntryLog, gameKey: string): string {
  const { folds, ...rest } = game.snapshot();
  const { sealed, hidden, ...open } = folds;
  const body = `${JSON.stringify({ ...rest, open, sealed: seal(gameKey, "snapshot", { sealed, hidden }) })}\n`;
  return `${rest.entries} ${checksum(game.setup, log, rest.entries, body)}\n${body}`;
}

export function parseSnapshot(
  text: string,
  rules: RuleSet,
  setup: Setup,
  log: EntryLog,
  gameKey?: string,
): Snapshot | undefined {
  const [line = "", entries, sum] = /^(\d{1,9}) (\w+)\n/.exec(text) ?? [];
  const body = text.slice(line.length);
  if (!line || Number(entries) > log.length || sum !== checksum(setup, log, Number(entries), body)) return undefined;
  const { open, sealed, ...rest } = JSON.parse(body);
  const inside = gameKey ? unseal<object>(gameKey, "snapshot", sealed) : {};
  return inside && { ...rest, folds: { ...startFolds(rules, setup), ...open, ...inside } };
}
