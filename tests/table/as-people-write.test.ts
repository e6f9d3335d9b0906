// Replies from someone on a phone who never read the rules.
import { describe, expect, test } from "vitest";
import { annalise } from "../../engine/annalise/index.ts";
import { writeLetter } from "../../mailer/write/index.ts";
import { Island, inScene, SHEETS, withInspector } from "../al-amarja/island.ts";
import { readyTexts } from "../support/letter-bot.ts";
import { answer, CONSEQUENCES, dealt, framed, heard, SEIZE } from "../support/openings.ts";
import { Table } from "../support/table.ts";

const offered = (receipt) => receipt.refused.corrections.map(({ text }) => text);
const done = (receipt) => receipt.orders.map(({ text }) => text);

function rolled() {
  const table = framed().dice(5, 4, 3, 2);
  table.send("Ann", ...SEIZE);
  table.send("Ben", ...CONSEQUENCES);
  return table;
}

function placed() {
  const table = rolled();
  table.send("Ann", "assign: A1");
  return table;
}

function refusalTo(table, seat, receipt) {
  const stationery = { seat, key: "np-a", replyTo: "club@example.org", explained: [] };
  return writeLetter(table.game, { kind: "refusal", receipt, notices: [] }, stationery).parts.at(-1);
}

describe("what is private stays so, however it is typed", () => {
  test.each([
    "character: Bob, vulnerability: pride, secret: I drowned him",
    "character: Bob vulnerability: pride secret: I drowned him",
    "character: Bob\nvulnerability: pride\nHis secret is that I drowned him",
    "Name: Bob\nVulnerability: pride\nSecret: I drowned him",
  ])("%j", (text) => {
    const receipt = new Table(annalise).try("Ann", text);
    expect(receipt.refused.answering.private).toBe(true);
    expect(offered(receipt)[0]).toBe("character: Bob\nvulnerability: pride\n\nsecret: I drowned him");
  });

  test.each(["I drowned him\n\nI cannot read", "1. I drowned him\n2. I cannot read"])(
    "%j, from someone who is asked for Secrets",
    (text) => {
      const table = new Table(annalise);
      table.send("Ann", "She comes by coach.", "", "character: Mina", "vulnerability: grief");
      const receipt = table.try("Ann", text);
      expect(receipt.refused.answering.private).toBe(true);
      expect(offered(receipt)[0]).toBe("secret: I drowned him\nsecret: I cannot read");
      expect(answer(table, "Ann", receipt, offered(receipt)[0]).refused).toBeUndefined();
      expect(JSON.stringify(table.told())).not.toContain("drowned");
    },
  );

  test.each([
    "Hidden: Fears gulls",
    "secret: Fears gulls",
    "trait (hidden): Fears gulls",
    "trait: Fears gulls (hidden)",
    "hidden trait - Fears gulls",
  ])("%j, under an NPC", (line) => {
    const receipt = inScene().try("Ann", `npc: Baal\ntrait: Vain\n${line}`);
    expect(receipt.refused.answering.private).toBe(true);
    expect(offered(receipt)[0]).toBe("npc: Baal\ntrait: Vain\nhidden-trait: Fears gulls");
  });

  test.each([
    "Whisper to Ben: Meet me",
    "whisper Ben\n\nMeet me",
    "Meet me\n\nwhisper to Ben",
    "Meet me (whisper: Ben)",
  ])("%j is whispered once it is mended", (text) => {
    const table = framed();
    const receipt = table.try("Ann", text);
    answer(table, "Ann", receipt, offered(receipt)[0]);
    expect(heard(table, "Ben", "whisper")).toEqual(["Meet me"]);
    expect(JSON.stringify(table.told())).not.toContain("Meet me");
  });

  test("a sign-off directly under a Veil is no part of it", () => {
    const table = framed();
    table.send("Cat", "veil: surgery", "of any kind", "Thanks,", "Cat");
    expect(table.game.folds.sealed.limits).toMatchObject([{ text: "surgery of any kind" }]);
  });

  test("prose that repeats a Line is stopped, since it is signed", () => {
    expect(framed().refusal("Cat", "Could we keep spiders out of it?", "", "line: spiders")).toBe("stopped");
  });

  test("“Private to Ben:” is offered as a whisper", () => {
    const table = framed();
    const receipt = table.try("Ann", "Private to Ben: meet me");
    expect(answer(table, "Ann", receipt, offered(receipt)[0]).prose).toEqual({ as: "whisper", to: 1 });
  });

  test("the line under `whisper` is the whisper", () => {
    expect(framed().send("Ann", "whisper: Ben", "Meet me").prose).toEqual({ as: "whisper", to: 1 });
  });

  test.each([
    ["Line spiders", "line: spiders"],
    ["Lines and veils: spiders", "line: spiders"],
    ["None of those, please. Line: spiders", "line: spiders"],
    ["Please strike passage 4", "strike: 4"],
  ])("%j does not name its sender", (text, order) => {
    const table = framed();
    const receipt = table.try("Ann", text);
    expect(offered(receipt)[0]).toBe(order);
    const before = table.game.log.length;
    expect(answer(table, "Ann", receipt, order).refused).toBeUndefined();
    expect(table.game.log.slice(before).map((entry) => entry.seat)).toEqual([undefined]);
  });
});

describe("an answer that can mean only one thing costs no second letter", () => {
  test.each(["Pass, thanks", "Pass\nCat", "Hi all\nPass", "Pass.\n\nThanks,\nCat", "OK pass 👍"])("%j", (text) => {
    const receipt = placed().send("Cat", text);
    expect([done(receipt), receipt.prose]).toEqual([["pass"], undefined]);
  });

  test.each(["vulnerability 9, secret 4", "Vulnerability: 9\nSecret: 4", "9 vulnerability 4 secret"])("%j", (text) => {
    const table = dealt();
    table.send("Ann", text);
    expect(table.sheet()).toMatchObject({ vulnerability: 9, secret: 4 });
  });

  test("a sign-off under orders is left out, even in answer to a private letter", () => {
    const receipt = dealt().try("Ann", "coins: vulnerability 9, secret 4\n\nThanks,\nAnn", { private: true });
    expect(receipt).toMatchObject({ orders: [{ outcome: "done" }], notes: [expect.stringContaining("sign-off")] });
    expect(receipt.prose).toBeUndefined();
  });

  test("`allow: yes`, a list of hindrances, and `choose: answer 1`", () => {
    const table = withInspector();
    table.send("Ben", "attempt: Do I get by?");
    table.send("Ann", "allow: yes", "hinder: never blinks, vain");
    expect(table.prompt("Ben").ask.question).toContain("adds 2 tokens");
    table.send("Ben", "choose: answer 1");
    expect(table.waitingOn()).toEqual(["Ann"]);
  });
});

describe("anything less sure is offered as an order", () => {
  test.each([
    ["She knocks. Claim: the lullaby", "claim: the lullaby"],
    ["She knocks.\n\nclaim the lullaby", "claim: the lullaby"],
    ["Please leave.", "leave"],
    ["Seize I get in\ntrait: Bold", "seize: I get in\ntrait: Bold"],
  ])("%j", (text, order) => expect(offered(framed().try("Ann", text))[0]).toBe(order));

  test("a number that no ready reply has", () => {
    const table = rolled();
    expect(offered(table.try("Ann", "Reply 7"))).toEqual(table.prompt("Ann").replies.map(({ text }) => text));
  });

  test("“No thanks” does not accept an invitation, and “I'll join” does", () => {
    const table = new Table(annalise);
    expect(offered(table.try("Ben", "No thanks!", { invitation: true }))[0]).toBe("leave");
    table.try("Cat", "I'll join", { invitation: true });
    expect(table.game.table.players.map(({ joined }) => joined)).toEqual([false, false, true]);
  });

  test("the labels of a paper character sheet", () => {
    const sheet = SHEETS.Ben.join("\n");
    const typed = sheet.replace("character", "Name").replace(/^(central|open|secret)/gm, "$1 Trait");
    expect(offered(new Island().try("Ben", typed))[0]).toBe(sheet);
  });
});

test.each([
  "Yes.\n\nclaim: the lullaby",
  "Ann!",
  "Help me, she said.",
  "Her secret is safe with me.",
  "Mina has only the one secret: she cannot read.",
  "She read the first line: it was her own name.",
  "Take this: it was my mother's.",
  "Strike a light, someone.",
  "Line upon line\nthe rain came down",
  '"Thanks," said Ann.\n\nclaim: the lullaby',
])("%j is story", (text) => {
  const table = framed();
  table.send("Ann", text);
  expect(heard(table, undefined, "passage").at(-1)).toBe(text.split("\n\nclaim")[0]);
});

test("prose that leaves the question open says so, and prose that answers it does not", () => {
  expect(rolled().send("Ann", "The dice rattle, and Mina holds her breath.").notes.join()).toContain("still waits");
  expect(framed().send("Ann", "She knocks.").notes).toEqual([]);
});

test("an apology does not take the place of kept prose", () => {
  const table = framed();
  answer(table, "Ann", table.try("Ann", "She knocks.\n\nclam: the lullaby"), "Oops, sorry!\n\nclaim: the lullaby");
  expect(heard(table, undefined, "passage").at(-1)).toBe("She knocks.");
});

test("a sentence that continues an order is pointed out", () => {
  const { notes } = framed().send("Ann", "claim: the lullaby", "She knocks on the door and waits.");
  expect(notes.join()).toContain("directly under `claim`");
});

describe("the replies in a refusal", () => {
  test("are each different", () => {
    const replies = offered(rolled().try("Ann", "assign: 5 4 3 2"));
    expect(new Set(replies).size).toBe(3);
  });

  test("keep the words that were not at fault", () => {
    expect(offered(framed().try("Ann", "seize: I get in"))[0]).toMatch(/\nseize: I get in\ntrait: \[write/);
  });

  test("leave out a Line that came with the refused order, which already stands", () => {
    const receipt = framed().try("Ann", "line: spiders\nclaim: Mina");
    expect(receipt.orders).toEqual([{ text: "line: spiders", outcome: "done" }]);
    expect(offered(receipt).map((text) => text.includes("line: spiders"))).toEqual([false, false]);
  });

  test("leave out answers to a question that has gone by the time it is sent", () => {
    const table = rolled();
    const receipt = table.try("Ann", "why: because");
    expect(readyTexts(refusalTo(table, 0, receipt))).toHaveLength(3);
    table.send("Ann", "assign: A1");
    expect(readyTexts(refusalTo(table, 0, receipt))).toEqual([]);
  });
});

test.each(["line", "claim"])(
  "prose that was wrapped just before `%s:` is asked about, and can be kept whole",
  (word) => {
    const table = framed();
    const prose = `She went down to the water before dawn, and with both hands she made her\n${word}: it was the last thing that she owned.`;
    expect(table.refusal("Ann", prose)).toBe("ambiguous");
    table.try("Ann", "anyway", { refusal: true });
    expect(table.game.passages.get(table.game.passages.newest()).text).toBe(prose);
  },
);
