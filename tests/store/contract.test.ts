// A stored game that has been changed, or that this Nightpost does not understand, is refused by name.
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLE_KEY } from "../../processor/commands/demo.ts";
import { Post } from "../../processor/store/mail/post.ts";
import { git } from "../support/club.ts";
import { releasedClub } from "../support/released.ts";

const [NOVEL, PAPER] = ["short-weight", "we-regret-the-error"];
const other = (face) => (face % 6) + 1;

function changed(id, pattern, replacement) {
  const club = releasedClub("format-1/every-event", id);
  const file = `games/${id}/game.yaml`;
  const text = club.read(file);
  const [, entry] = [...text.slice(0, text.search(pattern)).matchAll(/^- entry: (\d+)/gm)].at(-1);
  fs.writeFileSync(join(club.dir, file), text.replace(pattern, replacement));
  git(club.dir, "commit", "--message", "Change", file);
  return { club, entry };
}

const ROLL = [NOVEL, /(?<=type: Rolled.*dice: \[)\d/, other];
const CARD = [PAPER, /(?<=type: AnswerTurnedUp.*answer: )"No, but"/, '"Yes, and"'];

test.each([
  ...["SecretRevealed", "GaveIn", "Flipped"].map((type) => [
    `${type} renamed`,
    NOVEL,
    RegExp(type),
    "Other",
    /Other is not one/,
  ]),
  ["another game's event", PAPER, /AnswerTaken/, "GaveIn", /GaveIn is not one/],
  ["a key renamed", NOVEL, /(?<=type: Rolled.*)dice:/, "die:", /Rolled is misshapen at `dice`/],
  ["a key added", NOVEL, /type: Flipped/, "type: Flipped, twice: true", /misshapen at `twice`/],
  ["a word for a number", NOVEL, /(?<=type: Moved.*count: )\d/, "two", /Moved is misshapen at `count`/],
  ["a changed roll", ...ROLL, /differs from its draw/],
  ["a changed answer", ...CARD, /card/],
  ["a changed card", PAPER, /(?<=type: AnswerTurnedUp.*card: )\d+/, (card) => Number(card) ^ 1, /card/],
  ["a roll taken out", NOVEL, /^ {2}- \{type: Drawn.*\n/m, "", /differs from its draw/],
])("`verify` and `upgrade` refuse %s, and name the entry", async (_, id, pattern, replacement, message) => {
  const { club, entry } = changed(id, pattern, replacement);
  const commits = club.commits();
  for (const command of ["verify", "upgrade"]) {
    const { code, err } = await club.run([command]);
    expect([code, err]).toEqual([1, expect.stringMatching(message)]);
    expect(err).toMatch(RegExp(`entry ${entry}\\b`));
  }
  expect([club.commits(), club.read("nightpost.yaml")]).toEqual([commits, expect.stringMatching(/^format: 1$/m)]);
});

test.each([
  ["roll", ...ROLL],
  ["answer", ...CARD],
])(
  "the dice page checks a changed %s against its proof, and not the draw's own record",
  async (_, id, pattern, replacement) => {
    const faces = async (club) => {
      await club.must(["build"]);
      return club.read(`_site/${id}/dice/index.html`).match(/data-faces="[^"]*"/g);
    };
    const sound = await faces(releasedClub("format-1/every-event", id));
    const shown = await faces(changed(id, pattern, replacement).club);
    expect(shown.filter((one, at) => one !== sound[at])).toHaveLength(1);
  },
);

test("a sealed part of post.yaml that has the wrong shape stops the turn", async () => {
  const club = releasedClub("format-1/mid-moment");
  const post = Post.open(club.dir, EXAMPLE_KEY);
  post.games.get("story").owed[0].contents.kind = "postcard";
  fs.writeFileSync(join(club.dir, "post.yaml"), post.format());
  git(club.dir, "commit", "--message", "Change", "post.yaml");
  expect(await club.run(["turn"])).toMatchObject({
    code: 1,
    err: expect.stringContaining("post.yaml is missing or damaged"),
  });
});
