import { join } from "node:path";
import { parseEnv } from "node:util";
import { Fault } from "../fault.ts";
import { readText, writeText } from "../text-file.ts";
import type { Env } from "./club.ts";

/** A .env file has no escapes, so a value takes whichever quotes let it be read back. */
export function envLine(name: string, value: string): string {
  const lines = ["", "'", '"', "`"].map((quote) => `${name}=${quote}${value}${quote}`);
  const line = lines.find((one) => (parseEnv(one) as Env)[name] === value);
  if (!line) throw new Fault(`${name} cannot be written in .env.`, "Choose one with fewer kinds of quotation mark.");
  return line;
}

/** Sets these in the club's .env, or takes out those with no value, and keeps its other lines. */
export function setInEnvFile(dir: string, values: Env): void {
  const path = join(dir, ".env");
  const named = (line: string) => /^\s*(?:export\s+)?(\w+)/.exec(line)?.[1] ?? "";
  const others = (readText(path) ?? "").split("\n").filter((line) => line && !Object.hasOwn(values, named(line)));
  const mine = Object.entries(values).flatMap(([name, value]) => (value ? envLine(name, value) : []));
  writeText(path, `${[...others, ...mine].join("\n")}\n`, 0o600);
}
