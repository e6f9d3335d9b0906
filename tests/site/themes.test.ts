import { beforeAll, describe, expect, test } from "vitest";
import { ruleSets } from "../../engine/rule-sets.ts";
import { inRound, inScene } from "../support/annalise.ts";
import { playOut } from "../support/random-players.ts";
import { Table } from "../support/table.ts";
import { example, gameAndSequel, PAPER, Site, scenarioGame, sharedGame } from "./sites.ts";

describe("Annalise", () => {
  test("a Moment is one sentence that opens into its dice, Claims and flips", async () => {
    const table = inRound([5, 2], { phase: "confrontation" });
    table.dice(3).send("Ben", "use: the mirror", "reroll: C1", "how: She sees him in it");
    table.send("Cat", "pass");
    table.dice(6).active("flip: Tender", "reroll: A1");
    for (const who of table.waitingOn().filter((name) => name !== "Ann")) table.send(who, "pass");
    if (table.status().moment) table.active("close");
    const site = await new Site().build([table.game]);

    const chapter = site.text("test/chapter/4.html");
    expect(chapter).toContain(
      "Mina Hale seizes a Moment and gains “I find the key”, at a price: “The doctor hears you”.",
    );
    expect(chapter).toMatch(
      /The dice fall: 5 and 2.*“the mirror” to reroll C1 from 2 to 3.*flips “Aloof” into “Tender”/s,
    );
    expect(site.read("test/chapter/4.html").match(/<summary>[^<]*Moment/g)).toHaveLength(1);
    expect(site.text("test/claims/index.html")).toMatch(/the mirror.*held by Ben\. Came back in Moment 1/s);
    expect(site.text("test/cast/character-1.html")).toMatch(/Still under seal.*Scene by scene.*Aloof +Tender/s);
  });

  test("a Claim's page has who narrated it and each passage where it came back", async () => {
    const table = inScene();
    table.active("claim: the Candle");
    table.active("She pockets a candlestick.");
    table.guide("A *cándle*, still warm, lies on the stair.");
    table.active("She counts the stairs.");
    const site = await new Site().build([table.game]);

    expect(site.text("test/claims/index.html")).toMatch(
      /the Candle.*Narrated by Ben; held by Ann\. Came back in ¶ 6\./s,
    );
    expect(site.read("test/claims/4.html").match(/<mark>.*?<\/mark>/g)).toEqual([
      "<mark>candle</mark>",
      "<mark>cándle</mark>",
    ]);
  });

  test("a revealed Secret is on its character's page", async () => {
    const table = inScene();
    table.active("She tells him everything.", "", "reveal");
    const site = await new Site().build([table.game]);
    expect(site.text("test/cast/character-1.html")).toContain(table.secretOf("Ann"));
    expect(site.holding(table.secretOf("Ben"))).toEqual([]);
  });
});

describe("Annalise's other ways to play", () => {
  const [scenario, shared, [first, second]] = [scenarioGame(), sharedGame(), gameAndSequel()];
  let site;
  beforeAll(async () => {
    site = await new Site().build([scenario, shared, first, second].map(({ game }) => game));
  });

  test("have no broken link, and none of their Secrets", () => {
    expect(site.brokenLinks()).toEqual([]);
    const secrets = [scenario, shared, first, second].flatMap(({ game: { folds } }) => [
      ...Object.values(folds.hidden.held),
      ...folds.hidden.prepared.map(({ text }) => text),
    ]);
    expect(secrets).toContain("Flames do whatever I tell them");
    expect([...new Set(secrets)].flatMap((secret) => site.holding(secret))).toEqual([]);
  });

  test("a scenario's background, content note and author stand before the story", () => {
    for (const file of ["index.html", "story/index.html", "voyage.epub"])
      expect(site.unpacked(`voyage/${file}`)).toMatch(/class="preface".*Calcutta, 1798.*Content note: .*Paoletta/s);
    expect(site.text("voyage/cast/character-1.html")).toContain("A seasoned Company captain");
    expect(site.text("voyage/claims/index.html")).toMatch(
      /rigging.*There from the start; held by Ann\. Came back in ¶ 1/,
    );
  });

  test("with one protagonist, a scene names its player and a Claim its holder", () => {
    expect(site.text("shared/story/index.html")).toContain("Played by Ann, guided by Ben");
    expect(site.text("shared/cast/character-1.html")).toMatch(/played by Ann, Ben and Cat.*salt marsh held by Ben/s);
  });

  test("a sequel links to the last story, and says what it inherits", () => {
    expect(site.read("first/index.html")).toContain('goes on in <a href="../second/index.html">');
    const claims = site.text("second/claims/index.html");
    expect(claims).toMatch(/the mirrorHanded down from the last story; floating/);
    expect(claims).toMatch(/Tobias WrenOne of the last story’s cast/);
  });
});

test("Al Amarja Today is a newspaper: a masthead, an issue a session, headlines, and answers and cast in the margin", async () => {
  const paper = example(PAPER);
  const site = await new Site().build([paper]);

  expect(site.pages().filter((page) => page.includes("/issue/"))).toHaveLength(paper.state.session.number);
  expect(site.text(`${PAPER}/issue/1.html`)).toMatch(
    /Al Amarja Today.*No\. 1.*Issue 1: .*Local man dead, disputes it/s,
  );
  const margin = site.read(`${PAPER}/chapter/1.html`).split('class="margin"')[1];
  expect(margin.match(/class="reply"/g)).toHaveLength(5);
  for (const { name } of paper.state.characters) expect(margin).toContain(name);
});

test("whatever the random players do, the site builds with no broken link", async () => {
  const games = ruleSets.map((rules) => {
    const table = new Table(rules, { game: rules.id, players: 4 });
    let letters = 0;
    const finish = () => ++letters === 400 && !table.game.table.finished && table.send(0, "finish");
    playOut(table, 7, { each: finish });
    return table.game;
  });
  const site = await new Site().build(games);
  expect(site.skipped).toEqual([]);
  expect(site.brokenLinks()).toEqual([]);
});
