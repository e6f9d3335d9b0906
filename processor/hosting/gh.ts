// GitHub, through the host's own `gh` program.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Club } from "../club/club.ts";
import { Fault } from "../fault.ts";
import { type Ran, reasonOf, tryGit } from "../store/git/git.ts";

/** A secret goes as `input`, since other users of a machine can read a command's arguments. */
export function tryGh(args: string[], input = ""): Promise<Ran> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NIGHTPOST_")));
  return new Promise((done) => {
    const child = execFile("gh", args, { env, timeout: 120_000 }, (error, out, stderr) =>
      done({ ok: !error, out: out.trim(), error: stderr }),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

export async function gh(args: string[], input?: string): Promise<string> {
  const ran = await tryGh(args, input);
  if (!ran.ok) throw new Fault(`gh ${args[0]} ${args[1]} failed (${reasonOf(ran)}).`);
  return ran.out;
}

/** What the API says at this path, or nothing if it refuses. */
export async function ghApi<Answer>(path: string, ...flags: string[]): Promise<Answer | undefined> {
  const ran = await tryGh(["api", path, ...flags]);
  return ran.ok ? JSON.parse(ran.out || "{}") : undefined;
}

/** Where `gh` is, since cron's PATH may lack it. */
export const ghPath = () =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => resolve(folder, "gh"))
    .find(existsSync);

/** Switches the Turn workflow on if GitHub has switched it off. One that the host switched off stays so. */
export async function reviveTurns(name: string): Promise<string | undefined> {
  const { state = "active" } = (await ghApi<{ state: string }>(`repos/${name}/actions/workflows/turn.yml`)) ?? {};
  if (state === "active" || state === "disabled_manually") return undefined;
  await gh(["workflow", "enable", "turn.yml", "--repo", name]);
  return "GitHub had switched the Turn workflow off. It is on again.";
}

/** Nothing if `gh` is missing or not signed in. */
export const ghUser = async () => (await ghApi<{ login: string }>("user"))?.login;

export interface Pages {
  html_url: string;
  build_type: string;
}

/** `OWNER/NAME`, if the club's remote is on GitHub. */
export async function repositoryOf(dir: string): Promise<string | undefined> {
  const { out } = await tryGit(dir, "config", "--get", "remote.origin.url");
  return /[@/]github\.com[:/]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(out)?.[1];
}

/** The secrets that a turn of this club needs, with their values here. */
export function secretsOf({ settings, env }: Club): [name: string, value: string | undefined][] {
  const [needed, optional] = settings.oauth
    ? ["NIGHTPOST_REFRESH_TOKEN", "NIGHTPOST_CLIENT_SECRET"]
    : ["NIGHTPOST_PASSWORD", "NIGHTPOST_SMTP_PASSWORD"];
  return ["NIGHTPOST_KEY", needed, ...(env[optional] ? [optional] : [])].map((name) => [name, env[name]]);
}
