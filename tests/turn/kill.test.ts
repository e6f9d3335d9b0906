// KILLS=200 npx vitest run tests/turn/kill runs the long form of the random test.
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findProgram, lacks } from "../../scripts/programs.ts";
import { git, scratch, start, TestClub } from "../support/club.ts";
import { startMailServer } from "../support/dovecot.ts";
import { seededRandom } from "../support/random-players.ts";
import { expectNoLeak, playToFirstScene, SEIZE, TALK, WHISPER } from "../support/story.ts";

const KILLS = Number(process.env.KILLS ?? 4);

/** Stands in for git: it logs each call, and kills the whole turn just before or after the one that it is told to. */
const SHIM = `#!/bin/sh
echo "$*" >> "$CALLS"
call=$(wc -l < "$CALLS")
# Two calls at once may both count the same, so a later one kills too.
case "$KILL" in before*) [ "$call" -ge "\${KILL#* }" ] && kill -9 0 ;; esac
${findProgram("git")} "$@"
code=$?
[ "after $call" = "$KILL" ] && kill -9 0
exit $code
`;

describe.skipIf(lacks("dovecot"))("a turn that is killed", () => {
  let server;
  let original;
  let earlier;
  let whole;
  const bin = scratch();

  /** The club as it was before the turn, a commit behind its remote, with four replies in the mailbox. */
  function copy() {
    const club = new TestClub(join(scratch(), "club"), server);
    club.remote = join(club.dir, "..", "remote.git");
    fs.cpSync(join(original.dir, ".."), join(club.dir, ".."), { recursive: true });
    git(club.dir, "remote", "set-url", "origin", club.remote);
    server.received.length = earlier;
    return club;
  }

  function begin(club, kill = "", flags = ["--no-site"]) {
    const calls = join(club.dir, "..", "calls");
    const turn = start(club.dir, ["turn", ...flags], {
      ...club.env,
      PATH: `${bin}:${process.env.PATH}`,
      CALLS: calls,
      KILL: kill,
    });
    const done = turn.done.then((result) => {
      club.printed += result.printed;
      return { ...result, calls: fs.existsSync(calls) ? fs.readFileSync(calls, "utf8").trim().split("\n") : [] };
    });
    const stop = () =>
      turn.child.exitCode === null && turn.child.signalCode === null && process.kill(-turn.child.pid, "SIGKILL");
    return { done, stop };
  }

  async function outcome(club) {
    const letters = (await club.letters())
      .slice(earlier)
      .map(({ to, messageId, text }) => `${to} ${messageId} ${text}`);
    return {
      game: club.read("games/story/game.yaml").replace(/sealed: .*/g, ""),
      letters: [...new Set(letters)].sort(),
    };
  }

  async function expectFinishedByNextTurn(club, why, site = false) {
    await club.turn({ site });
    expect(await outcome(club), why).toEqual(whole.outcome);
    expect(git(club.dir, "status", "--porcelain"), why).toBe("");
    expect(git(club.remote, "rev-parse", "main"), why).toBe(git(club.dir, "rev-parse", "HEAD"));
    if (site) expect(club.read("_site/story/story/index.html"), why).toContain("The water is black");
    await expectNoLeak(club);
    fs.rmSync(join(club.dir, ".."), { recursive: true });
  }

  beforeAll(async () => {
    fs.writeFileSync(join(bin, "git"), SHIM, { mode: 0o755 });
    server = await startMailServer();
    original = await playToFirstScene(await TestClub.create({ server, remote: true }));
    const elsewhere = original.clone();
    await elsewhere.say("Ann", SEIZE);
    await original.reply("Ben", "The water is black.\n\nconsequence: The lamp goes out");
    await original.reply("Cat", `${WHISPER}\n\nwhisper: Ann`);
    await original.reply("Cat", `ooc: ${TALK}`);
    await original.reply("Ann", "asign: A1");
    earlier = server.received.length;

    const club = copy();
    const commands = server.recordImap();
    const { code, calls } = await begin(club).done;
    server.mend();
    expect(code).toBe(0);
    expect(club.status().moment.dice).toHaveLength(2);
    whole = { calls, commands, outcome: await outcome(club) };
    expect(whole.outcome.letters).toHaveLength(5);
  });
  afterAll(() => server.close());

  test("before each git command, and after each that changes anything, is finished by the next", async () => {
    const points = whole.calls.flatMap((call, at) => [
      `before ${at + 1}`,
      ...(/ (merge|commit|push) /.test(call) ? [`after ${at + 1}`] : []),
    ]);
    for (const point of points) {
      const club = copy();
      expect((await begin(club, point).done).code, point).toBeNull();
      await expectFinishedByNextTurn(club, `${point}: ${whole.calls[Number(point.split(" ")[1]) - 1]}`);
    }
  }, 900_000);

  test("while it fetches headers or bodies is finished by the next", async () => {
    for (const fetching of [/FETCH.*HEADER/i, /FETCH.*BODY\.PEEK\[\]/i]) {
      const club = copy();
      const turn = begin(club);
      server.refuseImap({ test: (command) => fetching.test(command) && turn.stop() });
      expect((await turn.done).code).toBeNull();
      server.mend();
      await expectFinishedByNextTurn(club, String(fetching));
    }
  });

  test("as each letter is taken by the server is finished by the next, under the same Message-IDs", async () => {
    for (let letter = 1; letter <= whole.outcome.letters.length; letter++) {
      const club = copy();
      const turn = begin(club);
      server.onLetter = () => server.received.length === earlier + letter && turn.stop();
      expect((await turn.done).code).toBeNull();
      server.onLetter = undefined;
      await expectFinishedByNextTurn(club, `letter ${letter}`);
    }
  });

  test("as it writes the site is finished by the next", async () => {
    const club = copy();
    const turn = begin(club, "", []);
    while (!fs.existsSync(join(club.dir, "_site"))) await sleep(2);
    turn.stop();
    await turn.done;
    await expectFinishedByNextTurn(club, "site", true);
  });

  test(`at ${KILLS} random moments is finished by the next`, async () => {
    const random = seededRandom(2027);
    const began = performance.now();
    await begin(copy(), "", []).done;
    const lasts = performance.now() - began;
    for (let killed = 0; killed < KILLS; ) {
      const club = copy();
      const turn = begin(club, "", []);
      const after = (random(1000) / 1000) * lasts;
      await sleep(after);
      turn.stop();
      if ((await turn.done).code === null) killed++;
      await expectFinishedByNextTurn(club, `after ${Math.round(after)} ms`, true);
    }
  }, 3_600_000);

  test("leaving locks behind is finished by the next", async () => {
    const club = copy();
    for (const lock of [
      ".git/index.lock",
      ".git/refs/heads/main.lock",
      "../remote.git/refs/heads/main.lock",
      ".nightpost/lock",
    ]) {
      fs.writeFileSync(join(club.dir, lock), "");
    }
    await expectFinishedByNextTurn(club, "locks");
  });
});
