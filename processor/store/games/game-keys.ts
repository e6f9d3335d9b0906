// A game's own keys. `rekey` adds one, so that whoever had the old ones can open and foresee nothing later.
import { must } from "../../../engine/table/playing/verdict.ts";
import { seal, unseal } from "../seal.ts";

/** Oldest first, each with the first entry that it seals. */
export type GameKeys = { from: number; key: string }[];

export const keyAt = (keys: GameKeys, entry: number) =>
  must(
    keys.findLast(({ from }) => from <= entry),
    "game key",
  ).key;

export const newestKey = (keys: GameKeys) => must(keys.at(-1), "game key").key;

export const wrapKeys = (clubKey: string, keys: GameKeys) => seal(clubKey, "game key", keys);

export function unwrapKeys(clubKey: string, wrapped: string): GameKeys | undefined {
  const keys = unseal<GameKeys | string>(clubKey, "game key", wrapped);
  // Format 1 had one key.
  return typeof keys === "string" ? [{ from: 0, key: keys }] : keys;
}
