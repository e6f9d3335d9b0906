// Plays an example game from its script, one day of letters at a time.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import { must } from "../../engine/table/playing/verdict.ts";
import { listed } from "../../engine/table/words/phrases.ts";
import { LOCAL } from "../club/club.ts";
import { SITE_FOLDER } from "../club/site.ts";
import { Fault } from "../fault.ts";
import { HOME } from "../package.ts";
import { Rehearsal } from "../rehearsal/rehearsal.ts";
import { GameFile } from "../store/games/game-file.ts";
import { gameIds, gamePath } from "../store/paths.ts";
import { readText, writeText } from "../text-file.ts";
import { DAY } from "../turn/run.ts";

/** The club key of the example games. It is published, so that anyone can open their sealed parts. */
export const EXAMPLE_KEY = "nightpost-example-key-not-a-secret";

export interface Script {
  game: string;
  title: string;
  rules: string;
  /** The game's key, which fixes its dice. */
  luck: string;
  begins: string;
  players: string[];
  /** Each day's replies by their writers' names, in the order in which they arrive. */
  days: Record<string, string>[];
}

const SCRIPTS = join(HOME, "templates", "examples");

export const scripts = (): Script[] =>
  readdirSync(SCRIPTS)
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => parse(readFileSync(join(SCRIPTS, file), "utf8")));

/** Lists what a demo leaves at the top of its folder, so that the next can tell that nothing else is there. */
const MARK = join(LOCAL, "demo");

function clearEarlierDemo(dir: string, shown: string): void {
  if (!existsSync(dir)) return;
  if (!statSync(dir).isDirectory()) throw new Fault(`${shown} is a file.`, "Give the name of a new folder.");
  const there = readdirSync(dir);
  const ours = readText(join(dir, MARK))?.split("\n");
  const examples = scripts().map(({ game }) => game);
  const untouched =
    there.every((name) => ours?.includes(name)) && gameIds(dir).every((game) => examples.includes(game));
  if (!untouched) {
    const what = ours ? "holds more than an earlier demo" : "is not empty";
    throw new Fault(`${shown} ${what}, so it was left alone.`, "Give the name of a new folder.");
  }
  for (const name of there) rmSync(join(dir, name), { recursive: true });
}

export async function playScript(dir: string, script: Script, progress = (_step: string) => {}): Promise<Rehearsal> {
  const { game: id, title, rules, luck, players, days } = script;
  const club = new Rehearsal(dir, Date.parse(script.begins), { NIGHTPOST_KEY: EXAMPLE_KEY });
  await club.found({ name: "The Example Club" });
  writeText(join(dir, MARK), [...readdirSync(dir), LOCAL, SITE_FOLDER, "games", "post", ".DS_Store"].join("\n"));
  await club.begin({ id, title, rules, players, gameKey: luck });

  for (const [day, replies] of days.entries()) {
    progress(`${title}: day ${day + 1} of ${days.length}`);
    club.now += DAY;
    for (const [name, text] of Object.entries(replies)) {
      const newest = club.letters.findLast((letter) => players[letter.seat] === name && !letter.private);
      await club.reply(must(newest, "letter"), text);
    }
    const { replies: read, refused } = await club.turn();
    if (refused > 0 || read < Object.keys(replies).length) {
      const what = refused > 0 ? "refused" : "passed over";
      throw new Fault(`A reply on day ${day + 1} of the demo was ${what}.`, `The letters are in ${club.tray("out")}.`);
    }
  }
  if (!GameFile.open(dir, id).game.table.finished) throw new Fault("The demo's script ran out before its game ended.");
  return club;
}

/** Gives what to tell the person who ran it. */
export async function demo(folder: string, rules: string, progress: (step: string) => void): Promise<string> {
  const all = scripts();
  const script = all.find((one) => one.rules === rules.toLowerCase());
  if (!script) {
    const known = all.map((one) => one.rules);
    throw new Fault(`There is no demo of "${rules}".`, `Choose ${listed(known, "or")}.`);
  }
  const dir = resolve(folder);
  clearEarlierDemo(dir, folder);
  const club = await playScript(dir, script, progress);
  await club.build({ progress });
  return [
    `${listed(script.players)} played “${script.title}” over ${script.days.length} days of letters.`,
    "It is fiction written for Nightpost, and so are its players.",
    "",
    `  Their story    ${pathToFileURL(join(dir, SITE_FOLDER, "index.html"))}`,
    `  ${`${club.letters.length} letters`.padEnd(13)}  ${join(folder, "post", "out")}  (any mail program opens an .eml file)`,
    `  ${`${club.replies} replies`.padEnd(13)}  ${join(folder, "post", "in")}`,
    `  The game file  ${join(folder, gamePath(script.game))}`,
    "",
    "To play every seat yourself, with no mail account, run `nightpost try`",
    "(in a clone of Nightpost, `npm run nightpost -- try`).",
  ].join("\n");
}
