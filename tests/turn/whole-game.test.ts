import { describe, expect, onTestFinished, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { git, TestClub } from "../support/club.ts";
import { startMailServer } from "../support/dovecot.ts";
import { dealtTo, expectNoLeak, PLAYERS, playToFirstScene, SEIZE, TALK, WHISPER } from "../support/story.ts";

describe.skipIf(lacks("dovecot"))("against Dovecot over TLS, with the built command and a bare remote", () => {
  test("three players go through all four phases, and only the revealed Secret gets out", async () => {
    const server = await startMailServer();
    onTestFinished(() => server.close());
    const club = await playToFirstScene(await TestClub.create({ server, remote: true }));
    const status = async () => JSON.parse((await club.must(["status", "story", "--json"])).out);
    const all = async (text, players = PLAYERS) => {
      for (const who of players) await club.reply(who, text);
      await club.turn();
    };
    /** The dice are real, so word whatever bonuses they bring. */
    const wordBonuses = async () => {
      for (const { label, text } of club.status().moment?.outcomes ?? []) {
        if (text === null)
          await club.say(
            ...(label[0] === "A" ? ["Ann", "achievement: The fog lifts"] : ["Ben", "consequence: A shoe is lost"]),
          );
      }
    };
    expect(await status()).toMatchObject({ phase: "foundations", active: "Ann", guide: "Ben", waitingOn: ["Ann"] });

    await club.reply("Cat", `ooc: ${TALK}\n\npass: always`);
    await club.reply("Cat", `${WHISPER}\n\nwhisper: Ann`);
    await club.say("Ann", `${SEIZE}\nassign: A1\npass`);
    await club.say("Ben", "consequence: The lamp goes out\n\npass");
    await wordBonuses();
    expect((await status()).lastMoment.dice).toHaveLength(2);

    await club.reply("Ben", "She makes the shore.\n\nend-scene");
    await all("ready");
    expect((await status()).phase).toBe("consolidation");
    await all("ready");
    expect((await status()).phase).toBe("confrontation");

    await club.say("Ben", "It is waiting in the boathouse.\n\npush: It bars the door\ntarget: secret\nvampire");
    await club.say("Ann", "achievement: I name it\ntrait: secret\nassign: A1");
    await club.say("Ann", "Ilse says it aloud.\n\nreveal");
    await club.reply("Ben", "The door swings wide.\n\nend-scene");
    await all("ready");
    expect((await status()).phase).toBe("aftermath");
    for (const who of PLAYERS) await club.reply(who, `Morning comes for ${who}'s lodger.\n\nready`);
    await club.turn({ site: true });

    expect(await status()).toMatchObject({ phase: "ended", waitingOn: [] });
    expect(git(club.remote, "rev-parse", "main")).toBe(git(club.dir, "rev-parse", "HEAD"));
    expect((await club.must(["verify"])).out).toMatch(/2 draws check out/);
    const revealed = await dealtTo(club, "Ann");
    expect(club.read("_site/story/story/index.html")).toContain(revealed);
    await expectNoLeak(club, { revealed: [revealed] });
    expect(new Set(git(club.dir, "log", "--format=%an %ae %cn %ce").split("\n")).size).toBe(1);
  });
});
