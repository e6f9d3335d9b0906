// Nothing sealed gets out.
import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeKey, ticketOf } from "../../mailer/keys.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { Post } from "../../processor/store/mail/post.ts";
import { dealt, introduction, newGame } from "../support/annalise.ts";
import { git, scratch, TestClub } from "../support/club.ts";
import { framed, heard } from "../support/openings.ts";
import { expectNoLeak, playToFirstScene, SEIZE, TALK, WHISPER } from "../support/story.ts";

const FILE = "games/story/game.yaml";

describe("`redraw`", () => {
  test("works once, in one letter or in two", () => {
    const table = dealt();
    expect(table.refusal("Ann", "redraw", "redraw")).toBe("no-redraw");
    expect(table.refusal("Ann", "redraw")).toBe("no-redraw");
    expect(heard(table, "Ann", "secret")).toHaveLength(2);
  });

  test("shows no second confession", () => {
    const table = dealt({ settings: { hardcore: "yes" } });
    expect(table.refusal("Ann", "redraw")).toBe("no-redraw");
    expect(table.prompt("Ann").ask.question).not.toContain("redraw");
  });
});

describe("after `rekey`", () => {
  async function rekeyed() {
    const club = await playToFirstScene(await TestClub.create());
    const old = { dir: scratch(), key: /=(.*)/.exec(club.read(".env"))[1], letter: await club.newest("Ann") };
    fs.cpSync(club.dir, old.dir, { recursive: true });
    await club.must(["rekey"]);
    await club.turn();
    return { club, old };
  }

  test("the old key and an old commit open no later entry, and foresee no die", async () => {
    const { club, old } = await rekeyed();
    const foreseen = GameFile.open(old.dir, "story", { key: old.key }).chance.proof(0, [6, 6]);
    await club.say("Ann", `${SEIZE}\n\nooc: ${TALK}`);
    await club.say("Ben", "consequence: The lamp goes out");
    expect(club.status().moment.dice).toHaveLength(2);
    expect(club.read(FILE)).not.toContain(foreseen);
    expect((await club.must(["verify"])).out).toContain("1 draw");

    const oldKeys = /^key: .*/m.exec(fs.readFileSync(join(old.dir, FILE), "utf8"))[0];
    fs.writeFileSync(join(old.dir, FILE), club.read(FILE).replace(/^key: .*/m, oldKeys));
    expect(() => GameFile.open(old.dir, "story", { key: old.key, whole: true })).toThrow("does not open");
    await expectNoLeak(club);
  });

  test("they make no key that works, even in a new game", async () => {
    const { club, old } = await rekeyed();
    await club.newGame({ id: "other" });
    const letter = await club.newest("Ben");
    const { secret } = Post.open(old.dir, old.key).club;
    for (const game of ["other", undefined]) {
      const forged = makeKey({ secret, game, tenure: 1 }, ticketOf(/np-\w+/.exec(letter.subject)[0]));
      const subject = `Re: [${forged}]`;
      await club.say("Ben", "leave", { subject, inReplyTo: undefined, references: undefined });
      await club.say("Ben", "confirm", { subject, inReplyTo: undefined, references: undefined });
    }
    expect(club.status("other").players[1].left).toBe(false);
  });

  test("a reply to an old letter is kept until a fresh one confirms it", async () => {
    const { club, old } = await rekeyed();
    expect((await club.say("Ann", "Ilse shivers.", { letter: old.letter })).text).toContain("Was it you?");
    expect(club.read(FILE)).not.toContain("Ilse shivers.");
    await club.say("Ann", "confirm");
    expect(club.read(FILE)).toContain("Ilse shivers.");
  });

  test("mail that was read before is still known", async () => {
    const { club } = await rekeyed();
    const before = (await club.letters()).length;
    fs.rmSync(join(club.dir, "post/.read"));
    await club.turn();
    expect(await club.letters()).toHaveLength(before);
  });
});

describe("a safety order", () => {
  test("has a commit and a letter with no signed move in them", async () => {
    const club = await playToFirstScene(await TestClub.create({ remote: true }));
    const before = (await club.letters("Cat")).length;
    await club.say("Ann", "Ilse shivers.\n\nline: spiders\nstrike: 2");
    const added = git(club.remote, "log", "-3", "--format=%x00", "-p", "--", FILE)
      .split("\0")
      .map((diff) => diff.match(/^\+.*/gm)?.join() ?? "");
    expect(added.filter((diff) => diff.includes("PassageStruck"))).toEqual([expect.not.stringMatching(/seat: |at: /)]);
    const letters = (await club.letters("Cat"))
      .slice(before)
      .map(({ text }) => [/spiders/, /struck/, /Ilse shivers/].map((words) => words.test(text)));
    expect(letters).toEqual([
      [true, true, false],
      [false, false, true],
    ]);
  });

  test.each(["guide: Zed", "sieze: the day", "claim: [write it here]", "strike: 99"])(
    "acts though %s is refused",
    (order) => {
      const table = framed();
      expect(table.try("Ann", `${order}\n\nline: spiders`).refused).toBeDefined();
      expect(heard(table, "Ben", "safety")).toEqual([expect.stringContaining("spiders")]);
    },
  );

  test.each(["line - spiders", "She knocks. line: spiders", "line: [write what must stay out]"])(
    "is not guessed from %s",
    (text) => {
      const table = framed();
      expect(table.try("Ann", text).refused).toBeDefined();
      expect(table.game.folds.sealed.limits).toEqual([]);
    },
  );
});

test.each([
  ["我杀了我的哥哥", "她低声说我杀了我的哥哥然后走了"],
  ["那年冬天，我在井里，杀了我的亲哥哥。", "她终于承认我在井里杀了我的亲哥哥的事"],
  ["私は兄を井戸に突き落とした", "彼女は「兄を井戸に突き落とした」と言った"],
  ["I drowned the miller at Lammas", "她说I drowned the miller at Lammas然后走了"],
])("the Secret %s is stopped inside a sentence", (secret, prose) => {
  const table = newGame();
  table.send("Ann", ...introduction(0), "", `secret: ${secret}`, "secret: I lied");
  expect(table.refusal("Ann", prose)).toBe("stopped");
  expect(table.refusal("Ann", "她低声说了一句话然后走了")).toBeUndefined();
});

test("a private letter is in no thread with any other", async () => {
  const club = await playToFirstScene(await TestClub.create());
  await club.say("Cat", `${WHISPER}\n\nwhisper: Ann`);
  const threads = (await club.letters("Ann")).map(({ subject, references }) => [
    subject.startsWith("Private"),
    Boolean(references),
  ]);
  expect(new Set(threads.map(String))).toEqual(new Set(["true,false", "false,true"]));
});
