import { createHash } from "node:crypto";
import type { Chance } from "../../../engine/table/log/chance.ts";
import { keyedHash } from "../seal.ts";

export const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/** Every draw follows from the game's key and a counter, so running a turn again cannot change it. */
export function chanceOf(gameKey: string): Chance {
  const proof = (draw: number) => keyedHash(gameKey, "draw", draw).toString("hex");
  return {
    proof,
    commitment: (draw) => sha256(proof(draw)),
    hidden: (purpose) => keyedHash(gameKey, "hidden", purpose).toString("hex"),
  };
}
