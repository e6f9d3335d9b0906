// `nightpost try`: a throwaway club, played from a page on this machine.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MOST_SEATS } from "../../engine/table/playing/begin.ts";
import type { NewGame } from "../club/new-game.ts";
import { Fault } from "../fault.ts";
import { PostOffice } from "../rehearsal/post-office.ts";
import { respond, SITE_PATH } from "../rehearsal/server.ts";

interface Options extends Omit<NewGame, "id" | "players"> {
  players: string;
  port?: string;
}

const NAMES = "Ann Ben Cleo Dev Eve Fay Gus Hal Ivy Jon Kit Lou".split(" ");

function namesFrom(typed: string): string[] {
  if (!/^\s*\d+\s*$/.test(typed)) return typed.split(",").flatMap((name) => name.trim() || []);
  if (Number(typed) > MOST_SEATS) throw new Fault(`A game has ${MOST_SEATS} seats at most.`);
  return NAMES.slice(0, Number(typed));
}

export async function tryOut({ players, port = "0", ...game }: Options): Promise<void> {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) throw new Fault("--port takes a number up to 65535.");
  const names = namesFrom(players);
  const dir = mkdtempSync(join(tmpdir(), "nightpost-try-"));
  process.on("exit", () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));

  const office = new PostOffice(dir);
  const server = createServer((request, response) => respond(office, request, response));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // Git may be at work in the folder, so the first signal lets it finish.
    process.once(signal, () => {
      process.once(signal, () => process.exit());
      server.close().closeAllConnections();
      office.whenIdle().then(() => process.exit());
    });
  }
  await once(server.listen(Number(port), "127.0.0.1"), "listening").catch((error) => {
    throw new Fault(`Port ${port} cannot be used (${error.code}).`, "Leave --port out, and a free one is found.");
  });

  console.error("… making a club, and writing its invitations");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await office.open(origin + SITE_PATH, { ...game, players: names }).catch((error) => {
    server.close();
    throw error;
  });
  console.log(`Open ${origin}/ to play every seat yourself. No mail leaves this machine.`);
  console.log("Ctrl-C ends the rehearsal, and throws its club away.");
}
