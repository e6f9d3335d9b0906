// A club: its folder, its settings, and the secrets that it is run with.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { Fault } from "../fault.ts";
import { POST_FILE } from "../store/paths.ts";
import { readText } from "../text-file.ts";
import { readSettings, SETTINGS_FILE, type Settings, usesServer } from "./settings.ts";

export type Env = Record<string, string | undefined>;

export interface Club {
  dir: string;
  settings: Settings;
  /** The environment, over the club's `.env`. */
  env: Env;
}

/** A folder for what belongs to this checkout alone. Git ignores it. */
export const LOCAL = ".nightpost";

export function openClub(folder: string, env: Env = process.env): Club {
  const dir = resolve(folder);
  if (!existsSync(join(dir, SETTINGS_FILE))) {
    throw new Fault(
      `This folder is not a club: it has no ${SETTINGS_FILE}.`,
      "Go to your club's folder, or make one with `nightpost init DIR`.",
    );
  }
  // Actions hands over a secret that was never set as an empty string.
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  return {
    dir,
    settings: readSettings(dir),
    env: { ...parseEnv(readText(join(dir, ".env"), ".env") ?? ""), ...given },
  };
}

/** A club may hold finished games and publish them before it has any mailbox, as Nightpost's own repository does. */
export const awaitsMailbox = ({ dir, settings }: Club) =>
  !settings.mail && !usesServer(settings) && !existsSync(join(dir, POST_FILE));

export const NO_MAILBOX = ["This club has no mailbox yet.", "Give it one with `nightpost init .`"] as const;

export function keyOf(club: Club): string {
  if (awaitsMailbox(club)) throw new Fault(...NO_MAILBOX);
  const key = club.env.NIGHTPOST_KEY?.trim();
  if (!key)
    throw new Fault(
      "NIGHTPOST_KEY is not set.",
      "Put the club's key in the environment or in .env. `nightpost login` asks for it.",
    );
  return key;
}

const SHORTEST_KEY = 32;

/** For a key that a host has chosen. `name` is its variable. */
export function checkStrength(key: string, name: string): void {
  if (key.length < SHORTEST_KEY)
    throw new Fault(
      `${name} has fewer than ${SHORTEST_KEY} characters, and could be guessed.`,
      "Unset it, and one is made for you.",
    );
}

export const addressOf = ({ settings }: Club) => settings.address ?? "club@nightpost.invalid";

export const withSlash = (url: string | undefined) => url?.replace(/\/?$/, "/");

export const siteOf = ({ settings }: Club) => withSlash(settings.site);
