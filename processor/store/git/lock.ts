// One turn at a time in a checkout. Between checkouts, the push decides.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LockFile } from "@rushstack/node-core-library/lib/LockFile";
import { LOCAL } from "../../club/club.ts";
import { Fault } from "../../fault.ts";

const PATIENCE = 150_000;

/** The library knows a holder by its process id and start time, so a killed one holds nothing up. */
export async function withLock<T>(dir: string, work: () => Promise<T>): Promise<T> {
  for (const began = Date.now(); Date.now() - began < PATIENCE; await sleep(100)) {
    const lock = LockFile.tryAcquire(join(dir, LOCAL), "turn");
    if (lock) return work().finally(() => lock.release());
  }
  throw new Fault("Another Nightpost is still at work in this folder.", "Try again when it has finished.");
}
