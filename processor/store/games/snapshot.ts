// A game's state as of a recent entry, so that a turn need not parse the whole story. It is committed, because a
// scheduled run starts from a fresh clone. One that is missing, damaged or made by other code is passed over.

import type { RuleSet } from "../../../engine/table/contract.ts";
import { startFolds } from "../../../engine/table/log/folds.ts";
import type { Game, Snapshot } from "../../../engine/table/log/game.ts";
import type { Setup } from "../../../engine/table/log/state.ts";
import { BUILD } from "../../package.ts";
import { seal, unseal } from "../seal.ts";
import { sha256 } from "./chance.ts";
import type { Volume } from "./volumes.ts";

/** A new snapshot is written once this many entries have followed the last. */
export const SNAPSHOT_EVERY = 40;
/** It stops this far short of the end, so that `undo` seldom reaches into it. */
export const SNAPSHOT_LAG = 10;

/** The hash of the last closed volume stands for all before it. */
const checksum = (setup: Setup, open: Volume, length: number, body: string) =>
  sha256([BUILD, JSON.stringify(setup), open.previous, sha256(open.source(open.first, length)), sha256(body)].join());

/** A first line with the log's length and a checksum, then JSON. */
export function formatSnapshot(game: Game, newest: Volume, gameKey: string): string {
  const { length } = game.log;
  const { folds, ...rest } = game.snapshot(Math.max(0, length - SNAPSHOT_LAG));
  const { sealed, hidden, ...open } = folds;
  const body = `${JSON.stringify({ ...rest, open, sealed: seal(gameKey, "snapshot", { sealed, hidden }) })}\n`;
  return `${length} ${checksum(game.setup, newest, length, body)}\n${body}`;
}

export function parseSnapshot(
  text: string,
  rules: RuleSet,
  setup: Setup,
  newest: Volume,
  gameKey?: string,
): Snapshot | undefined {
  const [line = "", length, sum] = /^(\d{1,9}) (\w+)\n/.exec(text) ?? [];
  const body = text.slice(line.length);
  if (!line || Number(length) > newest.end || sum !== checksum(setup, newest, Number(length), body)) return undefined;
  const { open, sealed, ...rest } = JSON.parse(body);
  const inside = gameKey ? unseal<object>(gameKey, "snapshot", sealed) : {};
  return inside && { ...rest, folds: { ...startFolds(rules, setup), ...open, ...inside } };
}
