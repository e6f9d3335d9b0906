// Scenarios and sequels through the built command, with real letters on the folder transport.
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SCENARIO_FOLDER, scenarioNames } from "../../processor/club/scenarios.ts";
import { introduction, scenarioNamed, secretsBy } from "../support/annalise.ts";
import { addressOf, TestClub } from "../support/club.ts";

const PLAYERS = ["Ann", "Ben", "Cat"];

function begin(club, game, flags, players = PLAYERS) {
  const seats = players.flatMap((name) => ["--player", `${name} <${addressOf(name)}>`]);
  return club.must(["new", game, "--rules", "annalise", ...seats, ...flags]);
}

const isPrivate = ({ subject }) => subject.startsWith("Private");
const wordsOf = (letters) => letters.map(({ subject, text, html }) => `${subject}\n${text}\n${html}`).join("\n");
const holding = (text, secrets) => secrets.filter((secret) => text.replace(/\s+/g, " ").includes(secret));

/** Each answers their newest ordinary letter about the game with this title, or about any. */
async function answer(club, replies, title = "") {
  for (const [who, text] of Object.entries(replies)) {
    const letter = (await club.letters(who)).findLast((one) => !isPrivate(one) && one.subject.includes(title));
    await club.reply(who, text, { letter });
  }
}

const turn = (club) => club.must(["turn", "--no-site"]);

/** All that is not in a private letter: git's objects, the site, what was printed, and every other letter. */
async function everythingOpen(club) {
  await club.must(["build"]);
  return `${club.everythingPublic()}\n${wordsOf((await club.letters()).filter((letter) => !isPrivate(letter)))}`;
}

test("`nightpost scenarios` lists each with its credit and content note, and none of their Secrets", async () => {
  const { out } = await (await TestClub.create()).must(["scenarios"]);
  for (const name of scenarioNames()) {
    const { title, credit, "content-note": note, cast, secrets } = scenarioNamed(name);
    for (const words of [`${name}: ${title}`, credit, note]) expect(out).toContain(words);
    expect(
      holding(
        out,
        [...secrets, ...cast.map(({ secret }) => secret)].flatMap(({ text }) => text ?? []),
      ),
    ).toEqual([]);
  }
});

test("a scenario's Secrets reach only their holders' private letters, and its file is never needed again", async () => {
  const club = await TestClub.create();
  const names = scenarioNames().filter((name) => name !== "crossroads");
  const players = PLAYERS.slice(0, 2);
  for (const name of names) {
    const copy = join(club.dir, "..", `${name}.yaml`);
    fs.copyFileSync(join(SCENARIO_FOLDER, `${name}.yaml`), copy);
    await begin(club, name, ["--scenario", copy], players);
    fs.rmSync(copy);
    const { cast, "content-note": note } = scenarioNamed(name);
    expect(holding((await club.newest("Ben")).text, [note])).toEqual([note]);
    await answer(club, { Ann: `character: ${cast[0].name}`, Ben: `character: ${cast[1].name}` });
  }
  await turn(club);
  for (const name of names) await answer(club, { Ben: "Night falls.\n\nframe: Dusk" }, scenarioNamed(name).title);
  await turn(club);

  const open = await everythingOpen(club);
  const sealed = await Promise.all(players.map(async (who) => wordsOf((await club.letters(who)).filter(isPrivate))));
  for (const name of names) {
    const { cast, secrets: pool, title } = scenarioNamed(name);
    const secrets = [...pool, ...cast.map(({ secret }) => secret)].flatMap(({ text }) => text ?? []);
    expect(club.status(name)).toMatchObject({ phase: "foundations", passages: 1, waitingOn: ["Ann"] });
    expect(club.read(`_site/${name}/index.html`)).toContain(title);
    expect(holding(open, secrets)).toEqual([]);
    const [anns, bens] = sealed.map((text) => holding(text, secrets));
    expect([anns.length, bens.length, new Set([...anns, ...bens]).size]).toEqual([1, 1, 2]);
  }
});

test("a hardcore Secret is never published, and the letter that deals it names no author", async () => {
  const club = await TestClub.create();
  await begin(club, "story", ["--scenario", "crossroads"]);
  const confessions = PLAYERS.flatMap((_, seat) => secretsBy(seat));
  const confess = (seat) => `secret: ${secretsBy(seat).join("\nsecret: ")}`;
  // The invitation asks a question, and some will simply answer it.
  await answer(club, { Ann: `${secretsBy(0)[0]}.`, Ben: `${secretsBy(1)[0]}.\n\njoin` });
  await turn(club);
  expect((await club.letters("Ann")).findLast(isPrivate)?.text).toContain(`secret: ${secretsBy(0)[0]}`);
  await answer(club, { Ann: confess(0), Ben: confess(1), Cat: confess(2) });
  await turn(club);
  await answer(club, { Ann: "character: Ruby", Ben: "character: Colin", Cat: "character: Wingfield" });
  await turn(club);

  const dealing = (await club.letters("Ann")).findLast(isPrivate);
  const [held, ...others] = holding(dealing.text, confessions);
  expect(others).toEqual([]);
  expect(dealing.text.slice(dealing.text.indexOf("For your eyes only"))).not.toMatch(/\b(Ann|Ben|Cat)\b/);

  await answer(club, { Ann: "reveal", Ben: `${secretsBy(1)[0]}.\n\nanyway`, Cat: `ooc: ${secretsBy(2)[0]}` });
  await answer(club, { Ann: `reword: secret\nto: ${held}\n\nanyway\nreveal` });
  await answer(club, { Ann: "reword: secret\nto: I wronged one who trusted me\n\nreveal" });
  expect((await turn(club)).out).toContain("4 refused");
  expect(club.status().players[0].revealed).toBe("I wronged one who trusted me");
  const open = await everythingOpen(club);
  expect(open).toContain("I wronged one who trusted me");
  expect(holding(open, confessions)).toEqual([]);
});

test("`--sequel-of` carries a Secret over sealed, and the site links the two games", async () => {
  const club = await TestClub.create();
  const players = PLAYERS.slice(0, 2);
  const entrance = (seat) => [...introduction(seat), "", "coins: vulnerability 7"].join("\n");
  await begin(club, "first", ["--set", "secrets=own"], players);
  await answer(club, {
    Ann: `${entrance(0)}\n\nsecret: ${secretsBy(0)[0]}`,
    Ben: `${entrance(1)}\n\nclaim: the salt marsh\nsecret: ${secretsBy(1)[0]}`,
  });
  await turn(club);
  await expect(begin(club, "second", ["--sequel-of", "first"], players)).rejects.toThrow(/first has not ended/);
  await answer(club, { Ann: "finish" });
  await turn(club);

  await begin(club, "second", ["--sequel-of", "first"], players.toReversed());
  expect((await club.newest("Ann")).text).toContain("Mina Hale may return, with the same Secret");
  await answer(club, { Ann: entrance(0), Ben: entrance(1) }, "Second");
  await turn(club);
  expect(club.status("second")).toMatchObject({ phase: "foundations", active: "Ben", floating: ["the salt marsh"] });

  const secrets = [secretsBy(0)[0], secretsBy(1)[0]];
  const { subject, text } = (await club.letters("Ann")).findLast(isPrivate);
  expect([subject.includes("Second"), holding(text, secrets)]).toEqual([true, [secrets[0]]]);
  expect(holding(await everythingOpen(club), secrets)).toEqual([]);
  expect(club.read("_site/first/index.html")).toContain('href="../second/index.html"');
  expect(club.read("_site/second/index.html")).toContain('href="../first/index.html"');
});
