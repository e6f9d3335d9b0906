import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Fault } from "./fault.ts";

/** Contents by path within a club. */
export type Files = Record<string, string | Uint8Array>;

/** A file's text, or nothing if there is no such file. `shown` is its name in messages. */
export function readText(path: string, shown = path): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).replaceAll("\r\n", "\n");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error instanceof TypeError ? new Fault(`${shown} is not UTF-8 text.`, "Save it again as UTF-8.") : error;
  }
}

/** Writes a file whole or not at all. */
export function writeText(path: string, text: string | Uint8Array, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.tmp`, text, { mode });
  renameSync(`${path}.tmp`, path);
}
