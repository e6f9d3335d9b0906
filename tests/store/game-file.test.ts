import fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { verifyGame } from "../../processor/commands/verify.ts";
import { formatEntry } from "../../processor/store/games/format.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { Volume } from "../../processor/store/games/volumes.ts";
import { newKey, seal, unseal } from "../../processor/store/seal.ts";
import { git, TestClub } from "../support/club.ts";
import { expectNoLeak, playToFirstScene, SEIZE } from "../support/story.ts";

test("any text comes back from the file as it went in, and cannot start an entry", () => {
  const awkward = [
    "\n",
    "\n\n",
    " ",
    "\t",
    "\r",
    "- entry: 9",
    "entries:",
    "---",
    "...",
    "#",
    ": ",
    "'",
    '"',
    "|",
    "\\",
    "\u0085",
    "\u2028",
    "\ufeff",
    "\0",
    "é",
    "007",
    "1_000",
    "\x7f",
    "\uffff",
    "~",
    "{",
    "a",
  ];
  const text = fc.oneof(fc.string({ unit: fc.constantFrom(...awkward) }), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(text, text, (prose, name) => {
      const entry = {
        seat: 0,
        events: [
          { type: "PassageWritten", passage: 1, text: prose },
          { type: "ClaimMade", claim: { name } },
        ],
      };
      const file = `format: 2\nentries:\n${[0, 1].map((number) => formatEntry({ entry: number, ...entry })).join("")}`;
      const read = new Volume("game.yaml", file.replaceAll("\r\n", "\n"), 0);
      expect([read.end, read.parse(0), read.parse(1)]).toEqual([2, { entry: 0, ...entry }, { entry: 1, ...entry }]);
    }),
    { seed: 7, numRuns: 1500 },
  );
});

describe("sealing", () => {
  const key = newKey();

  test("hides the length of anything short", () => {
    expect(seal(key, "here", "No.").length).toBe(
      seal(key, "here", "I sold my brother's name to pay a debt. ".repeat(5)).length,
    );
  });

  test("opens only with its key, in its place, unchanged", () => {
    const sealed = seal(key, "here", { a: 1 });
    const bent = sealed.replace(/(?<=^.{40})./, (letter) => (letter === "A" ? "B" : "A"));
    const tries = [
      unseal(key, "here", sealed),
      unseal(newKey(), "here", sealed),
      unseal(key, "there", sealed),
      unseal(key, "here", bent),
    ];
    expect(tries).toEqual([{ a: 1 }, undefined, undefined, undefined]);
  });
});

describe("a game's file", () => {
  const FILE = "games/story/game.yaml";
  let club;
  let key;
  let whole;
  const state = (opening = {}) => JSON.stringify(GameFile.open(club.dir, "story", { key, ...opening }).game.snapshot());

  function edited(file, edit, check) {
    const old = club.read(file);
    fs.writeFileSync(join(club.dir, file), edit(old));
    try {
      check();
    } finally {
      fs.writeFileSync(join(club.dir, file), old);
    }
  }

  beforeAll(async () => {
    club = await playToFirstScene(await TestClub.create({ remote: true }));
    await club.say("Ann", SEIZE);
    await club.say("Ben", "consequence: The lamp goes out");
    for (let wave = 0; wave < 45; wave++) await club.reply("Cat", `Wave ${wave} breaks on the café’s step.`);
    await club.turn();
    await club.say("Cat", "undo");
    key = /=(.*)/.exec(club.read(".env"))[1];
    whole = state({ whole: true });
  });

  test("is one YAML document that has only ever been added to", () => {
    expect(parse(club.read(FILE))).toMatchObject({ format: 2, game: "story", rules: "annalise" });
    expect(git(club.dir, "log", "--numstat", "--format=", "--", FILE).match(/^\d+\t[1-9]/m)).toBeNull();
  });

  test("gives the same state with its snapshot, or with that emptied, cut short or changed", () => {
    expect(state()).toBe(whole);
    for (const damage of [() => "", (text) => text.slice(0, 300), (text) => text.replace('"draws":1', '"draws":0')]) {
      edited("games/story/snapshot", damage, () => expect(state()).toBe(whole));
    }
  });

  test("`undo` gives the same state on either side of the snapshot, and leaves one that fits", async () => {
    await club.say("Cat", "One more wave.");
    for (let letters = 0; letters < 3; letters++) {
      await club.say("Cat", "undo");
      whole = state({ whole: true });
      expect(state()).toBe(whole);
      expect(GameFile.open(club.dir, "story").game.base).toBeDefined();
    }
    expect(GameFile.open(club.dir, "story").game.undone.size).toBe(4);
  });

  test("opens the same when saved with CRLF and a byte-order mark", () => {
    edited(
      FILE,
      (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
      () => expect(state()).toBe(whole),
    );
  });

  test("finds a passage by its words without parsing the others", () => {
    const { passages } = GameFile.open(club.dir, "story").game;
    expect(passages.find("wave 7 breaks on the CAFE'S step").text).toBe("Wave 7 breaks on the café’s step.");
  });

  test.each([
    [
      "a changed die",
      (text) => text.replace(/faces: \[(\d)/, (_, face) => `faces: [${(face % 6) + 1}`),
      /do not follow from its proof/,
    ],
    [
      "a changed proof",
      (text) => text.replace(/proof: "?\w{8}/, (was) => `${was.slice(0, -8)}abcdefab`),
      /not the one that was promised/,
    ],
    [
      "coins from nowhere",
      (text) => text.replace(/(from: character-1.vulnerability, to: supply, count: )2/, "$120"),
      /do not add up/,
    ],
    [
      "a missing entry",
      (text) => text.replace(/- entry: 20\n[\s\S]*?(?=- entry)/, ""),
      /line \d+: entry 20 cannot be read/,
    ],
    ["a newer format", (text) => text.replace("format: 2", "format: 3"), /newer Nightpost/],
  ])("fails `verify` with %s", (_, edit, message) => {
    expect(verifyGame({ dir: club.dir, env: {} }, "story")).toMatch(/1 draw check out/);
    edited(FILE, edit, () => expect(() => verifyGame({ dir: club.dir, env: {} }, "story")).toThrow(message));
  });

  test("needs no key for `status`, `verify` and `build`", async () => {
    const reader = club.clone();
    fs.rmSync(join(reader.dir, ".env"));
    expect(JSON.parse((await reader.must(["status", "story", "--json"])).out)).toEqual(club.status());
    await reader.must(["verify"]);
    await reader.must(["build"]);
    expect(reader.read("_site/story/story/index.html")).toContain("Wave 41");
    expect(await reader.run(["turn"])).toMatchObject({
      code: 1,
      err: expect.stringContaining("NIGHTPOST_KEY is not set"),
    });
  });

  test("after `rekey`, opens with the new key alone, and an answer to an old letter counts once it is confirmed", async () => {
    const [letter, before] = [await club.newest("Ann"), club.status().moment.dice];
    expect((await club.run(["rekey"], club.dir, { NIGHTPOST_NEW_KEY: "raven" })).err).toContain("fewer than 32");
    await club.must(["rekey"]);
    expect((await club.run(["turn"], club.dir, { NIGHTPOST_KEY: key })).code).toBe(1);
    expect(() => state()).toThrow(/does not open/);
    await club.say("Ann", "assign: A1", { letter });
    await club.say("Ann", "confirm");
    expect(club.status().moment.outcomes[0].value).toBe(Math.max(...before));
    await expectNoLeak(club);
  });
});
