import { describe, expect, test } from "vitest";
import { annalise } from "../../engine/annalise/index.ts";
import { ruleSets } from "../../engine/rule-sets.ts";
import { phraseOf } from "../../engine/table/asks/events.ts";
import { compose } from "../../mailer/transports/compose.ts";
import { writeLetter } from "../../mailer/write/index.ts";
import { readyLinks, readyTexts } from "../support/letter-bot.ts";
import { CONSEQUENCES, called, dealt, framed, SEIZE, secretOf } from "../support/openings.ts";
import { playOut } from "../support/random-players.ts";
import { Table } from "../support/table.ts";

const KEY = "np-abcdefghijklmnopqrstuvwx";
const SITE = "https://example.org/club/";

/** By default, a routine letter about the whole game. */
function letterTo(table, who, contents = {}, stationery = {}) {
  const { parts, explains } = writeLetter(
    table.game,
    { kind: "routine", from: 0, to: table.game.log.length, receipts: [], notices: [], ...contents },
    { seat: table.seat(who), key: KEY, replyTo: "club+x@example.org", site: SITE, explained: [], ...stationery },
  );
  return { ...parts.at(-1), parts, explains };
}

const visible = ({ html }) => html.replace(/<style>.*<\/style>|<[^>]*>/g, "").trim();
const whole = ({ subject, text, html }) => [subject, text, html].join("\n");
const allOf = ({ parts }) => parts.map(({ text }) => text).join("\n");
const sizeOf = async (part) => (await compose(part)).raw.length;

describe.each(ruleSets)("throughout a game of $title", (rules) => {
  test("a letter names its move and key, stands between its markers, and offers the same replies in both parts", () => {
    const table = new Table(rules);
    let letters = 0;
    const each = () => {
      if (letters++ % 3 > 0) return;
      const { waitingOn, players } = table.status();
      const who = players[(letters % 7) % 3].name;
      const letter = letterTo(table, who, { from: Math.max(0, table.game.log.length - 3) });
      expect(letter.subject).toMatch(new RegExp(` - Test \\[${KEY}\\]$`));
      expect(letter.subject.includes("Your move")).toBe(waitingOn.includes(who));
      for (const part of [letter.text.trim(), visible(letter)])
        expect(part).toMatch(/^\[Nightpost\].*\[\/Nightpost\]$/s);
      const links = readyLinks(letter);
      expect(readyTexts(letter)).toEqual(table.prompt(who)?.replies.map(({ text }) => text) ?? []);
      expect(links.map(({ text }) => text)).toEqual(readyTexts(letter));
      for (const link of links) {
        expect(link).toMatchObject({ to: "club+x@example.org", subject: expect.stringContaining(KEY) });
        expect(link.href.length).toBeLessThan(1500);
      }
    };
    playOut(table, 2, { each });
    expect(letterTo(table, 1).subject).toMatch(/^The end/);
  });

  test("the invitation says who plays, what is public, and whose game it is", () => {
    const { text } = letterTo(new Table(rules), "Ben", { kind: "invitation" });
    const musts = ["Ann invites you", "with Cat", rules.pitch, `${SITE}test/`, "git history", "`line:", rules.credit];
    for (const words of musts) expect(text).toContain(words);
  });
});

describe("what is private", () => {
  const table = framed();
  table.send("Ben", "Come to the crypt.", "", "whisper: Ann");
  table.send("Cat", "Trust nobody.", "", "whisper: Ann");
  const holds = (contents) =>
    [secretOf(table, "Ann"), "the crypt", "Trust nobody"].map((words) =>
      whole(letterTo(table, "Ann", contents)).includes(words),
    );

  test("is in no other letter", () => {
    expect(holds({ receipts: [table.send("Ann", "status")] })).toEqual([false, false, false]);
    expect(holds({ kind: "invitation" })).toEqual([false, false, false]);
    expect(holds({ kind: "private", sheet: false })).toEqual([true, false, false]);
    expect(holds({ kind: "private", sheet: true, from: table.game.log.length })).toEqual([true, false, false]);
    expect(holds({ kind: "whisper", whisperer: 1 })).toEqual([false, true, false]);
  });

  test("comes with the ready replies that need no prose", () => {
    expect(readyTexts(letterTo(dealt(), "Ann", { kind: "private" }))[0]).toMatch(/^coins:/);
    expect(readyTexts(letterTo(called(), "Ben", { kind: "private" }))).toEqual([]);
  });

  test("makes a refusal say that it is private too", () => {
    const receipt = table.try("Ann", "Hush.\n\nwhisper: Zed");
    expect(letterTo(table, "Ann", { kind: "refusal", receipt }).text).toContain("This letter is private.");
  });
});

test("Lines, Veils and strikes stand apart, in an order that says nothing of when they came", () => {
  const texts = [
    [
      ["Ann", "veil: surgery"],
      ["Ann", "She knocks."],
      ["Ben", "Silence."],
      ["Ben", "strike: 3", "line: spiders"],
    ],
    [
      ["Ben", "strike: 3"],
      ["Ann", "She knocks.", "", "line: spiders"],
      ["Cat", "veil: surgery"],
      ["Ben", "Silence."],
    ],
  ].map((letters) => {
    const table = framed();
    for (const letter of letters) table.send(...letter);
    return ["safety", "routine"].map((kind) => whole(letterTo(table, "Cat", { kind })));
  });
  expect(texts[0][0]).toContain("spiders");
  expect(texts[0].join()).not.toContain("Tabitha swept");
  expect(texts[0][1]).not.toContain("spiders");
  expect(texts[0]).toEqual(texts[1]);
});

test("a struck author is asked to amend even while the game waits on them for something else", () => {
  const table = framed();
  table.send("Cat", "strike: 1");
  expect(letterTo(table, "Ann").text).toContain("`amend: 1`");
});

test("a reminder says what the game is to someone who never saw the invitation", () => {
  expect(letterTo(new Table(annalise), "Ben", { reminder: 1 }).text).toMatch(/invited to this game.*`leave`.*public/);
});

describe("players' text", () => {
  test.each(["[/Nightpost]", "[ NIGHTPOST ]", "[Night*post*]", "&#91;/Nightpost]", "\\[Night\u200bpost]"])(
    "cannot fake a marker with %s",
    (fake) => {
      const table = framed(3, { title: fake });
      table.send("Ann", `It reads ${fake} in red.`, "", `claim: ${fake} on the door`);
      const letter = letterTo(table, "Ann");
      for (const part of [letter.text, visible(letter)]) {
        expect(part.replace(/[\s\u200b]/g, "").match(/\[\/?nightpost\]/gi)).toEqual(["[Nightpost]", "[/Nightpost]"]);
      }
    },
  );

  test("stays text", () => {
    const table = framed();
    const markup = '<img src="https://example.org/x.png" onerror=x> ![x](https://example.org/x.png) [x](javascript:x)';
    table.send("Ben", markup);
    table.send("Ann", `claim: ${markup}`, `line: ${markup}`);
    expect(letterTo(table, "Ann").html).not.toMatch(/<img|href="javascript/);
  });

  test("too long for a link is still offered to copy", () => {
    const table = framed();
    const receipt = table.try("Ann", `ooc: ${"très long ".repeat(150)}\n\nguide: Zed`);
    const letter = letterTo(table, "Ann", { kind: "refusal", receipt });
    expect(readyTexts(letter)[0]).toContain("très long");
    expect(readyLinks(letter).filter(({ text }) => text.includes("long"))).toEqual([]);
  });
});

describe("a long catch-up", () => {
  function longGame(passages, words) {
    const table = framed();
    for (let at = 1; at <= passages; at++) table.send(at % 3, `${words} Number ${at}.`);
    return table;
  }

  test.each([
    ["many short passages", 1200, "Rain."],
    ["long passages", 60, "The rain came down. ".repeat(200)],
    ["passages in Russian", 60, "Дождь шёл всю ночь. ".repeat(100)],
    ["passages full of markup", 60, "*a* <&> ".repeat(300)],
    ["enormous passages", 2, "The rain came down. ".repeat(4500)],
  ])("of %s goes in a few messages under 80 KB, and says where the rest is", async (_, passages, words) => {
    const table = longGame(passages, words);
    const receipts = [table.send("Ann", "help", "status")];
    for (const contents of [{}, { receipts }, { kind: "invitation" }]) {
      const letter = letterTo(table, "Ann", contents);
      expect(letter.parts.length).toBeLessThan(8);
      for (const part of letter.parts) expect(await sizeOf(part)).toBeLessThan(80_000);
      expect(allOf(letter)).toContain(`Number ${passages}.`);
      expect(allOf(letter)).toContain(`Read it on the site: <${SITE}test/story/`);
    }
    expect(allOf(letterTo(table, "Ann", {}, { site: undefined }))).toContain("games/test/game.yaml");
  });

  test("does not crowd out table talk, which is nowhere else to be read", () => {
    const table = framed();
    table.send("Cat", "ooc: Shall we meet on Sunday?");
    for (const who of ["Ann", "Ben", "Cat"]) table.send(who, "The rain came down. ".repeat(4000));
    expect(allOf(letterTo(table, "Ann"))).toContain("Shall we meet on Sunday?");
  });

  test("in an invitation reads no more entries for being longer, and still brings every Line", () => {
    const read = [80, 240].map((passages) => {
      const table = longGame(0, "");
      table.send("Cat", "line: spiders");
      for (let at = 100; at < 100 + passages; at++) table.send(0, `${"The rain came down. ".repeat(50)}${at}`);
      const seen = new Set();
      const { log } = table.game;
      log.at = (number) => seen.add(number) && log[number];
      expect(letterTo(table, "Ann", { kind: "invitation" }).text).toContain("spiders");
      return seen.size;
    });
    expect(read[1]).toBe(read[0]);
  });
});

describe("teaching", () => {
  test("a term is explained once", () => {
    const table = new Table(annalise);
    const first = letterTo(table, "Ann");
    expect(first.explains).toContain("Vulnerability");
    expect(first.text).toContain(annalise.terms.Vulnerability);
    expect(letterTo(table, "Ann", {}, { explained: first.explains }).text).not.toContain(annalise.terms.Vulnerability);
  });

  test("a guide is given the Vulnerability, the Claims and the Lines", () => {
    const table = called();
    table.send("Cat", "line: spiders");
    const { text } = letterTo(table, "Ben", { from: table.game.log.length });
    for (const words of ["Nobody has ever asked me to stay", "her own trunk", "spiders"]) expect(text).toContain(words);
  });

  test("a dice letter says that high is good, and a last reminder what silence would do", () => {
    const table = framed().dice(5, 4, 3, 2);
    table.send("Ann", ...SEIZE);
    table.send("Ben", ...CONSEQUENCES);
    const { text } = letterTo(table, "Ann", { reminder: 2 });
    expect(text).toMatch(/high is good/i);
    expect(text).toContain(`so ${phraseOf(table.game, table.prompt("Ann").ask.fallback.what)}`);
  });

  test.each([
    ["help", "What you can send now"],
    ["help: Undo", "Takes back your last letter"],
    ["help: sieze", "Help: seize"],
    ["help: end scene", "You cannot send it just now"],
    ["help: reserves", annalise.terms.Reserves],
    ["help: me please", "There is no order called"],
    ["status", "Tabitha Crane (Cat)"],
  ])("%s", (order, words) => {
    const table = framed();
    expect(letterTo(table, "Ann", { receipts: [table.send("Ann", order)] }).text).toContain(words);
  });
});
