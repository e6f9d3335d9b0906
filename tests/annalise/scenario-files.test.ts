// A group's own scenario file, as people save one and as they get one wrong.
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { fromJSONSchema } from "zod";
import { annalise } from "../../engine/annalise/index.ts";
import { readScenario, SCENARIO_FOLDER, scenarioNames } from "../../processor/club/scenarios.ts";
import { schemas } from "../../scripts/scenario-schemas.ts";
import { newGame } from "../support/annalise.ts";
import { scratch } from "../support/club.ts";

const dir = scratch();
const MANUAL = fs.readFileSync(new URL("../../docs/scenarios.md", import.meta.url), "utf8");
const [, EXAMPLE] = /```yaml\n([^`]*)```/.exec(MANUAL);

function load(contents) {
  fs.writeFileSync(join(dir, "ours.yaml"), contents);
  return readScenario(annalise, "ours.yaml", dir).scenario;
}

test("the manual's example can be played, and the manual lists every scenario", () => {
  const table = newGame({ scenario: load(EXAMPLE), players: 2 });
  table.send("Ann", "character: the porter");
  table.send("Ben", "character: Vera");
  expect(table.sheet("Ann")).toMatchObject({ character: "Osip Brandt", vulnerability: 4, secret: 3, reserves: 2 });
  expect(table.status().phase).toBe("foundations");
  expect(scenarioNames().filter((name) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["keys in capitals", (text) => text.replace(/[\w-]+(?=:\s)/g, (key) => key.toUpperCase())],
  ["spaces for hyphens in keys", (text) => text.replace("key-scenes", "Key Scenes").replace("known-as", "known as")],
  ["curly quotes round values", (text) => text.replace(/(title|text): (.*)/g, "$1: “$2”")],
  ["tabs after colons and at line ends", (text) => text.replace(/: (.*)/g, ":\t$1\t")],
  ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["no last newline", (text) => text.trimEnd()],
])("a file saved with %s loads the same", (_, resave) => {
  expect(resave(EXAMPLE)).not.toBe(EXAMPLE);
  expect(load(resave(EXAMPLE))).toEqual(load(EXAMPLE));
});

test.each([
  ["    reserves: 2", "\treserves: 2", /indented with a tab/],
  ["    reserves: 2", "    reserve: 2", /Did you mean `reserves`\?/],
  ["    reserves: 2", "    reserves: two", /`reserves`: it needs a whole number of coins/],
  ["title: The Night Train", "title: Train #9", /a # starts a comment/],
  ["title: The Night Train", "title: “Act One: The Train”", /second colon.*straight double quotes/],
  ["- name: Never sleeps\n          coins: 4", "- { name: Never, ever sleeps, coins: 4 }", /a comma would cut/],
  ["[the pass key, cold tea]", "[the pass key, “tea, gone cold”]", /a comma would cut/],
  ["name: Vera Lisle", "name: osip brandt", /repeats an earlier character/],
  ["name: Never sleeps", "name: Secret", /repeats an earlier Trait/],
  ["name: Light fingers", "name: Never sleeps", /repeats an earlier Trait/],
  ["- the dining car", "- I sold the passenger in berth nine", /public, and repeats the words of a Secret/],
])("%j typed as %j is refused with its line and the cause", (right, wrong, cause) => {
  const line = EXAMPLE.slice(0, EXAMPLE.indexOf(right)).split("\n").length;
  const loading = () => load(EXAMPLE.replace(right, wrong));
  expect(loading).toThrow(`ours.yaml, line ${line}: `);
  expect(loading).toThrow(cause);
});

test("UTF-16, and a name that is no scenario or file, are refused with what to do", () => {
  expect(() => load(Buffer.from(`\ufeff${EXAMPLE}`, "utf16le"))).toThrow(/not UTF-8/);
  expect(() => readScenario(annalise, "dracula", dir)).toThrow(/no scenario or file called "dracula"/);
});

test.each(schemas)("$schema.title has a current schema: npx tsx scripts/scenario-schemas.ts", ({ path, schema }) => {
  expect(JSON.parse(fs.readFileSync(path, "utf8"))).toEqual(schema);
});

test("an editor that checks files against the published schema passes ours, and catches a slip", () => {
  const read = (file) => fs.readFileSync(join(SCENARIO_FOLDER, file), "utf8");
  const published = fromJSONSchema(JSON.parse(read("annalise.schema.json")));
  for (const text of [EXAMPLE, ...scenarioNames().map((name) => read(`${name}.yaml`))])
    expect(published.safeParse(parse(text)).error).toBeUndefined();
  expect(published.safeParse(parse(EXAMPLE.replace("    reserves: 2\n", ""))).success).toBe(false);
});
