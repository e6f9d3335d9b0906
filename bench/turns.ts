// Turns and site builds through the installed command, against the floor and the plain stack.
import fs from "node:fs";
import { join } from "node:path";
import { git, scratch } from "../tests/support/club.ts";
import { BenchClub, passage } from "./clubs.ts";
import { compare, run } from "./measure.ts";

const ONE_REPLY = /Read 1 reply\. Sent 4 letters/;
const count = (number) => number.toLocaleString("en");

function floorOf({ server, peers }, ...more) {
  fs.copyFileSync("bench/peers/floor.js", join(peers, "floor.mjs"));
  return async () =>
    (
      await run("node", ["floor.mjs", server.imap, server.smtp, server.address, ...more], {
        cwd: peers,
        env: server.env,
      })
    ).ms;
}

export async function* idleRows(rig) {
  for (const games of [1, 100]) {
    const club = await BenchClub.create(rig.server, rig.command, { games });
    await club.time(["turn"]);
    const idle = () => club.time(["turn"], /Nothing to do/);
    yield compare(`Idle turn, ${games} ${games > 1 ? "games" : "game"}`, idle, "the floor", floorOf(rig), {
      goal: 1.15,
    });
  }
}

export async function* replyRows(rig) {
  const against = ["the floor that sends", floorOf(rig, "send"), { goal: 1.75 }];
  for (const passages of [100, 1000, 10_000]) {
    const club = await rig.clubOf(passages);
    const turn = async (text, dir?) => {
      await club.reply(text);
      return club.time(["turn", "--no-site"], /Read 1 reply.* Sent [1-4] letter/, { dir });
    };
    yield compare(`One reply, ${count(passages)} passages`, () => turn(passage()), ...against);
    yield compare("The same from a fresh clone", () => turn(passage(), club.club.clone("--depth=1").dir), ...against);
    await club.time(["turn", "--no-site"]);
  }
}

export async function* siteRows(rig) {
  const { server, peers } = rig;
  for (const passages of [100, 3000]) {
    const club = await BenchClub.create(server, rig.command, { passages });
    const fromNothing = () => {
      for (const made of ["_site", ".nightpost"])
        fs.rmSync(join(club.club.dir, made), { recursive: true, force: true });
      return club.time(["build"]);
    };
    await fromNothing();
    const pages = fs
      .readdirSync(join(club.club.dir, "_site"), { recursive: true })
      .filter((file) => file.endsWith(".html")).length;

    const dir = fs.mkdtempSync(join(peers, "plain-"));
    const remote = scratch();
    fs.copyFileSync("bench/peers/plain-stack.ts", join(dir, "turn.mts"));
    fs.copyFileSync(join(club.club.dir, "games/story/game.yaml"), join(dir, "game.yaml"));
    git(remote, "init", "--bare");
    git(dir, "init", "--initial-branch=main");
    git(dir, "remote", "add", "origin", remote);
    const plain =
      (...more) =>
      async () => {
        const args = ["turn.mts", server.imap, server.smtp, server.address, pages, ...more];
        return (await run(join(peers, "node_modules/.bin/tsx"), args, { cwd: dir, env: server.env })).ms;
      };
    const reply = async () => {
      await club.reply();
      return club.time(["turn"], ONE_REPLY);
    };
    const size = `${count(passages)} passages, ${count(pages)} pages`;
    yield compare(`One reply with the site updated, ${size}`, reply, "the plain stack", plain(), {
      goal: 0.5,
      runs: 3,
    });
    yield compare(`Site from nothing, ${size}`, fromNothing, "the plain stack's site", plain("site"), {
      goal: 1,
      runs: 3,
    });
  }
}
