// Clubs as released versions stored them, in mid-game. These files are never written again. Their game is fiction.
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addressOf, git, scratch, TestClub } from "../support/club.ts";
import { WHISPER } from "../support/story.ts";

test("format 1 plays on, with its reply keys, kept prose, held orders and letters owed", async () => {
  const club = new TestClub(scratch());
  fs.cpSync(join(import.meta.dirname, "format-1"), club.dir, { recursive: true });
  git(club.dir, "init", "--initial-branch=main");
  git(club.dir, "add", ".");
  git(club.dir, "commit", "--message", "Begin");
  fs.writeFileSync(join(club.dir, ".env"), "NIGHTPOST_KEY=nightpost-example-key-not-a-secret\n");
  club.now = Date.parse("2027-01-06T12:00Z");

  const refusal = "[np-00014000080008rdqub08dgyshva]";
  club.deliver(`From: ${addressOf("Ben")}\nSubject: Re: ${refusal}\n\nconsequence: The lamp goes out\n`);
  await club.turn();

  const toAnn = (await club.letters("Ann")).map(({ text }) => text).join();
  expect(toAnn).toContain(WHISPER);
  expect(toAnn).toContain("The water is black.");
  const { dice, outcomes } = club.status().moment;
  expect(outcomes[0]).toMatchObject({ label: "A1", value: Math.max(...dice) });
});
