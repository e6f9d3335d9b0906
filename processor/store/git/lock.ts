// One turn at a time in a checkout. Between checkouts, the push decides.
import { linkSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOCAL } from "../../club/club.ts";
import { Fault } from "../../fault.ts";

/** A holder touches the lock as it works. Its process id may since have gone to another program, so silence counts too. */
const [HEARTBEAT, SILENCE, PATIENCE] = [5_000, 120_000, 150_000];

function isStale(path: string): boolean {
  try {
    const [pid, host] = readFileSync(path, "utf8").split(" ");
    if (Date.now() - statSync(path).mtimeMs > SILENCE || !(Number(pid) > 0)) return true;
    if (host === hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function take(path: string): boolean {
  // A link appears whole or not at all, so nobody reads a half-written lock.
  const mine = `${path}.${process.pid}`;
  writeFileSync(mine, `${process.pid} ${hostname()}`);
  try {
    linkSync(mine, path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    return false;
  } finally {
    rmSync(mine);
  }
}

export async function withLock<T>(dir: string, work: () => Promise<T>): Promise<T> {
  const path = join(dir, LOCAL, "lock");
  mkdirSync(join(dir, LOCAL), { recursive: true });
  for (const began = Date.now(); !take(path); ) {
    if (isStale(path)) rmSync(path, { force: true });
    else if (Date.now() - began < PATIENCE) await sleep(100);
    else throw new Fault("Another Nightpost is still at work in this folder.", "Try again when it has finished.");
  }
  const beat = setInterval(() => utimesSync(path, new Date(), new Date()), HEARTBEAT).unref();
  try {
    return await work();
  } finally {
    clearInterval(beat);
    rmSync(path, { force: true });
  }
}
