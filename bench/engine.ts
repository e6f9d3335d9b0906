import fs from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ruleSets } from "../engine/rule-sets.ts";
import { SEED } from "./clubs.ts";
import { compare, run } from "./measure.ts";

export async function* engineRows({ peers }) {
  const script = join(peers, "engine-speed.cjs");
  await build({ entryPoints: ["bench/engine-speed.ts"], outfile: script, bundle: true, platform: "node" });
  fs.copyFileSync("bench/peers/boardgame.cjs", join(peers, "boardgame.cjs"));
  const theirs = async () =>
    Number((await run("node", ["boardgame.cjs"], { cwd: peers, env: { NODE_ENV: "production" } })).out);

  for (const { id, title } of ruleSets) {
    const replays = [];
    const ours = async () => {
      const { playing, replaying } = JSON.parse((await run("node", [script, id, SEED + 1000 * replays.length])).out);
      replays.push(replaying);
      return playing;
    };
    const row = async (work, timed, goal) => ({
      ...(await compare(work, timed, "a boardgame.io move", theirs, { goal, runs: 3 })),
      unit: "µs",
    });
    yield row(`A letter of ${title}, from its text`, ours, 0.5);
    yield row(`Replaying a letter of ${title}`, () => replays.pop(), 0.1);
  }
}
