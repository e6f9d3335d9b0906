// Clubs as released versions stored them.
import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ruleSets } from "../../engine/rule-sets.ts";
import { tableEvents, typeOf } from "../../engine/table/log/folds.ts";
import { tellEntry } from "../../engine/table/words/tell.ts";
import { EXAMPLE_KEY } from "../../processor/commands/demo.ts";
import { sha256 } from "../../processor/store/games/chance.ts";
import { range } from "../../processor/store/games/entry-log.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { filesIn } from "../../site/files.ts";
import { addressOf, git } from "../support/club.ts";
import { releasedClub } from "../support/released.ts";
import { WHISPER } from "../support/story.ts";

describe("format 1", () => {
  test.each([
    ["after `upgrade`", true],
    ["without it", false],
  ])("plays on %s, with its reply keys, kept prose, held orders and letters owed", async (_, upgraded) => {
    const club = releasedClub("format-1/mid-moment");
    club.now = Date.parse("2027-01-06T12:00Z");
    if (upgraded) {
      await club.must(["upgrade"]);
      for (const file of ["nightpost.yaml", "games/story/game.yaml"]) expect(club.read(file)).toMatch(/^format: 2$/m);
    }

    const refusal = "[np-00014000080008rdqub08dgyshva]";
    club.deliver(`From: ${addressOf("Ben")}\nSubject: Re: ${refusal}\n\nconsequence: The lamp goes out\n`);
    await club.turn();

    const toAnn = await club.readBy("Ann");
    expect(toAnn).toContain(WHISPER);
    expect(toAnn).toContain("The water is black.");
    const { dice, outcomes } = club.status().moment;
    expect(outcomes[0]).toMatchObject({ label: "A1", value: Math.max(...dice) });
    await club.must(["verify"]);
  });

  test("has a fixture for each of its events, and each is told", () => {
    const { dir } = releasedClub("format-1/every-event");
    const unseen = new Set([...tableEvents, ...ruleSets.flatMap(({ events }) => events)]);
    const declared = unseen.size;
    for (const id of fs.readdirSync(join(dir, "games"))) {
      const { game } = GameFile.open(dir, id, { key: EXAMPLE_KEY });
      for (const number of range(0, game.log.length)) {
        const { events, sealed } = game.entry(number);
        for (const event of [...events, ...(sealed?.events ?? [])]) unseen.delete(typeOf(game.rules, event));
        const told = game.table.players.flatMap((_, seat) => tellEntry(game, number, seat));
        expect(told.map(({ text, title }) => text ?? title).join()).not.toMatch(/undefined|\[object/);
      }
    }
    expect(declared - unseen.size).toBe(117);
  });

  test("keeps its story, addresses and coins through `upgrade`, which takes no key", async () => {
    const club = releasedClub("format-1/every-event");
    await club.must(["verify"]);
    fs.rmSync(join(club.dir, ".env"));
    await club.must(["upgrade"]);
    await club.must(["build"]);
    for (const [id, { pages, story, piles }] of Object.entries(JSON.parse(club.read("as-released.json")))) {
      expect(filesIn(join(club.dir, "_site", id))).toEqual(expect.arrayContaining(pages.split(" ")));
      expect(sha256(club.read(`_site/${id}/compose/passages-1.json`))).toBe(story);
      expect(GameFile.open(club.dir, id).game.table.piles).toEqual(piles);
    }
    expect(git(club.dir, "status", "--porcelain", "games")).toBe("");
  });
});
