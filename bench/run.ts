// npm run bench [-- GROUP…]: prints a table of Nightpost against its baselines, all measured in this run.

import fs from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { scratch } from "../tests/support/club.ts";
import { startMailServer } from "../tests/support/dovecot.ts";
import { BenchClub, SEED } from "./clubs.ts";
import { commandRows } from "./commands.ts";
import { engineRows } from "./engine.ts";
import { growthRows } from "./growth.ts";
import { installRows } from "./install.ts";
import { limitRows } from "./limits.ts";
import { formatRow, HEADING, run } from "./measure.ts";
import { pageRows } from "./pages.ts";
import { idleRows, replyRows, siteRows } from "./turns.ts";
import { understandingTable } from "./understanding.ts";
import { countWaits } from "./waits.ts";
import { watchRows } from "./watch.ts";

const GROUPS = {
  waits: waitRows,
  idle: idleRows,
  reply: replyRows,
  site: siteRows,
  watch: watchRows,
  engine: engineRows,
  growth: growthRows,
  commands: commandRows,
  pages: pageRows,
  limits: limitRows,
  install: installRows,
};

function* waitRows() {
  for (const exchanges of [0, 2]) {
    const { short, baseline } = countWaits({ exchanges });
    const game = exchanges ? `With ${exchanges} exchanges of free roleplay a scene` : "A whole game of Annalise";
    for (const unit of ["waits", "letters"]) {
      const goal = unit === "waits" && !exchanges ? 0.4 : undefined;
      yield { work: game, ours: short[unit], baselineName: "one reply a step", baseline: baseline[unit], unit, goal };
    }
  }
}

const ALL = ["understanding", ...Object.keys(GROUPS)];
const named = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const wanted = named.filter((group) => group in GROUPS);
const unknown = named.find((group) => !ALL.includes(group));
if (unknown) throw new Error(`There is no group ${unknown}. There are: ${ALL.join(", ")}.`);
if (named.includes("understanding")) console.log(`${understandingTable()}\n`);
if (wanted.length === 0) process.exit();

const install = (dir, ...packages) =>
  run("npm", ["install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund", ...packages]);

/** The baselines get the same versions as the product was built with. */
async function installPeers() {
  const locked = JSON.parse(fs.readFileSync("package-lock.json", "utf8")).packages;
  const names =
    "imapflow nodemailer postal-mime yaml unified remark-parse remark-rehype rehype-stringify @11ty/eleventy pagefind tsx";
  const dir = scratch();
  await install(
    dir,
    "boardgame.io@0.50.2",
    ...names.split(" ").map((name) => `${name}@${locked[`node_modules/${name}`].version}`),
  );
  return dir;
}

async function installProduct() {
  const dir = scratch();
  await run("npm", ["pack", "--ignore-scripts", "--pack-destination", dir]);
  await install(dir, join(dir, fs.readdirSync(dir)[0]));
  return join(dir, "node_modules/.bin/nightpost");
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, SEED=${SEED}. Installing…\n`);
const [peers, command] = await Promise.all([installPeers(), installProduct()]);
const servers = [await startMailServer()];
const large = new Map();

/** Long games take a while to generate, so groups share them. Each has a mailbox of its own. */
async function clubOf(passages) {
  if (!large.has(passages)) {
    servers.push(await startMailServer());
    large.set(passages, await BenchClub.create(servers.at(-1), command, { passages }));
  }
  return large.get(passages);
}

console.log(HEADING);
try {
  for (const group of wanted) {
    for await (const row of GROUPS[group]({ peers, command, server: servers[0], clubOf })) console.log(formatRow(row));
  }
} finally {
  for (const server of servers) await server.close();
}
