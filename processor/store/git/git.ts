// The git program, run as Nightpost.
import { execFile } from "node:child_process";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { resolve, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "../../fault.ts";

/** Commits never carry the host's name, address or time zone. */
const IDENTITY = {
  GIT_AUTHOR_NAME: "Nightpost",
  GIT_AUTHOR_EMAIL: "nightpost@nightpost.invalid",
  GIT_COMMITTER_NAME: "Nightpost",
  GIT_COMMITTER_EMAIL: "nightpost@nightpost.invalid",
  TZ: "UTC",
};
const SETTINGS = [
  "commit.gpgsign=false",
  // A clone made for Windows has CRLF in its files, which must not count as a change.
  "core.autocrlf=input",
  "core.safecrlf=false",
  "core.quotepath=false",
  // Each commit keeps a whole copy of the game until it is packed, and letters should not wait while that is squeezed.
  "core.looseCompression=0",
  "maintenance.auto=false",
].flatMap((setting) => ["-c", setting]);
const NOT_FOR_GIT = /^(NIGHTPOST_|GIT_(DIR|WORK_TREE|INDEX_FILE)$)/;

export interface Ran {
  ok: boolean;
  out: string;
  error: string;
}

function spawnGit(dir: string, args: string[]): Promise<Ran> {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_FOR_GIT.test(name));
  const env = { ...Object.fromEntries(inherited), ...IDENTITY, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0" };
  return new Promise((done, fail) => {
    execFile(
      "git",
      [...SETTINGS, ...args],
      { cwd: dir, env, timeout: 300_000, maxBuffer: 2 ** 26 },
      (error, out, stderr) => {
        if (error?.code === "ENOENT") fail(new Fault("The git program was not found.", "Install git."));
        else done({ ok: !error, out: out.trim(), error: stderr });
      },
    );
  });
}

/** A lock file in this repository, or in a remote on this machine, that nobody lets go of. */
async function clearStaleLock(dir: string, error: string): Promise<boolean> {
  const named = /Unable to create '([^']+\.lock)': File exists/.exec(error)?.[1];
  if (!named) return false;
  const lock = resolve(dir, named);
  for (let waited = 0; waited < 20 && existsSync(lock); waited++) await sleep(100);
  if (!existsSync(lock)) return true;
  const remotes = (await spawnGit(dir, ["config", "--get-regexp", "^remote\\..*\\.url$"])).out.replace(
    /^\S+ (file:\/\/)?/gm,
    "",
  );
  const homes = [dir, ...remotes.split("\n")].map((home) => resolve(dir, home)).filter(existsSync);
  const ours = homes.some((home) => realpathSync(lock).startsWith(realpathSync(home) + sep));
  if (ours) rmSync(lock, { force: true });
  return ours;
}

/** Runs git, clearing any locks that a killed run left behind. */
export async function tryGit(dir: string, ...args: string[]): Promise<Ran> {
  for (let locks = 0; ; locks++) {
    const ran = await spawnGit(dir, args);
    if (ran.ok || locks === 4 || !(await clearStaleLock(dir, ran.error))) return ran;
  }
}

/** Git's own reason, without any login that a URL holds. */
export function reasonOf({ error }: Ran): string {
  const lines = error.split("\n").map((line) => line.trim());
  const reason = lines.find((line) => /^(remote:|fatal:|error:|!) ?\S/.test(line)) ?? lines[0] ?? "";
  return reason.replace(/\/\/[^/\s]*@/g, "//").slice(0, 300);
}

export async function git(dir: string, ...args: string[]): Promise<string> {
  const ran = await tryGit(dir, ...args);
  if (!ran.ok) throw new Fault(`git ${args[0]} failed (${reasonOf(ran)}).`);
  return ran.out;
}
