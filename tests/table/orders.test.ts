import { describe, expect, test } from "vitest";
import { annalise } from "../../engine/annalise/index.ts";
import { ruleSets } from "../../engine/rule-sets.ts";
import { expire, timedAsks, welcomeBack } from "../../engine/table/asks/pace.ts";
import { play } from "../../engine/table/playing/play.ts";
import { parseReply } from "../../engine/table/reading/grammar/parse.ts";
import { vocabularyOf } from "../../engine/table/reading/vocabulary.ts";
import { framed, heard } from "../support/openings.ts";
import { Table } from "../support/table.ts";

const inPublic = (table) => JSON.stringify(table.game.log.map(({ sealed, ...open }) => open));
const postbox = (table, seat) => table.game.folds.sealed.postboxes[seat];
const runOut = (table) => expire(table.game, table.chance, table.now, timedAsks(table.game)[0]);

describe("declarations", () => {
  test.each(["help", "to"])("an order called %s clashes with the table's words at once", (word) => {
    const orders = [{ word, help: "", example: word, decide() {} }];
    expect(() => vocabularyOf({ ...annalise, orders })).toThrow(`"${word}" is declared twice`);
  });

  test.each(ruleSets)("every example in $title reads as its order", (rules) => {
    const vocabulary = vocabularyOf(rules);
    for (const { word, example } of vocabulary.orders.values()) {
      const { commands, mistake } = parseReply(example, vocabulary);
      expect([word, mistake, commands.some((command) => command.word === word)]).toEqual([word, undefined, true]);
    }
  });
});

describe("talk", () => {
  test("`join` accepts the invitation, as any order does, and its prose is table talk", () => {
    const table = new Table(annalise);
    table.try("Ann", "Count me in!\n\njoin", { invitation: true });
    table.send("Ben", "help");
    expect(table.status().players.map(({ joined }) => joined)).toEqual([true, true, false]);
    expect(heard(table, "Cat", "talk")).toEqual(["Count me in!"]);
    expect(inPublic(table)).not.toContain("Count me in");
  });

  test("`help` and `status` are requests, and leave no entry", () => {
    const table = framed();
    const before = table.game.log.length;
    expect(table.send("Cat", "help: undo", "status").requests).toEqual([{ help: "undo" }, { status: true }]);
    expect(table.game.log.length).toBe(before);
  });

  test("`ooc` reaches the players and not the public", () => {
    const table = framed();
    table.send("Cat", "ooc: Ring me on 07700 900123");
    expect(heard(table, "Ann", "talk")).toEqual(["Ring me on 07700 900123"]);
    expect(inPublic(table)).not.toContain("900123");
  });

  test("`whisper` reaches one player, by their name or their character's, and the answer whispers back", () => {
    const table = framed();
    table.send("Ann", "Meet me below.", "", "whisper: orrin");
    table.try("Ben", "At one.\n\nanyway", { private: true, whisperer: 0 });
    expect(["Ann", "Ben", "Cat"].map((who) => heard(table, who, "whisper"))).toEqual([
      ["At one."],
      ["Meet me below."],
      [],
    ]);
    expect(table.status().passages).toBe(4);
  });

  test("a whisper needs prose, one audience, and someone to hear it", () => {
    const table = framed();
    expect(table.refusal("Ann", "whisper: Ben")).toBe("no-prose");
    expect(table.refusal("Ann", "Hush.", "", "whisper: Ben", "whisper: Cat")).toBe("two-audiences");
    table.send("Cat", "leave");
    expect(table.try("Ann", "Hush.", { private: true, whisperer: 2 }).refused.code).toBe("has-left");
  });

  test("`signature`, `mail` and `confirm` change only the sealed postbox", () => {
    const table = framed();
    table.send("Cat", "signature: Kind regards", "mail: turn");
    expect(table.send("Cat", "confirm").orders[0].outcome).toBe("ignored");
    const reply = { seat: 2, text: "confirm", at: table.now, answering: { seen: 0 }, newAddress: "cat@example.net" };
    play(table.game, table.chance, reply);
    expect(postbox(table, 2)).toMatchObject({
      signature: "Kind regards",
      mail: "turn",
      addresses: ["cat@example.net", "cat@example.org"],
    });
    expect(inPublic(table)).not.toMatch(/regards|example\./);
  });
});

describe("safety", () => {
  test.each(["line: spiders", "veil: surgery", "strike: 2"])(
    "the game is the same whoever sent %s, and when",
    (order) => {
      const logs = ["Ann", "Ben", "Cat"].map((who, day) => {
        const table = framed();
        table.now = `2027-02-0${day + 1}T09:00:00.000Z`;
        table.send(who, order);
        return table.game.log;
      });
      expect(logs[0].length).toBe(framed().game.log.length + 1);
      expect(logs[1]).toEqual(logs[0]);
      expect(logs[2]).toEqual(logs[0]);
    },
  );

  test("a Line does not show its sender by accepting their invitation", () => {
    const table = new Table(annalise);
    table.send("Cat", "line: spiders");
    expect(table.sheet("Cat").joined).toBe(false);
    expect(inPublic(table)).not.toContain("spiders");
  });

  test("one sent with prose is an entry of its own, with no seat or time", () => {
    const table = framed();
    table.send("Ann", "She knocks.", "", "veil: surgery");
    expect(table.game.log.at(-1)).toEqual({
      events: [],
      sealed: { events: [expect.objectContaining({ kind: "veil" })] },
    });
  });

  test("a struck passage is told to nobody until its author amends it", () => {
    const table = framed();
    table.send("Ann", "strike: 3", "strike: 3");
    expect(JSON.stringify(table.told("Ben"))).not.toContain("Tabitha swept");
    expect(table.prompt("Cat").replies.map(({ label }) => label)).toEqual(["Rewrite passage 3"]);
    expect(table.status().waitingOn).toEqual(["Ann"]);
    expect(table.refusal("Ben", "Not mine.", "", "amend: 3")).toBe("not-yours");
    table.send("Cat", "Tabitha prayed.", "", "amend: 3");
    expect(table.game.passages.get(3).text).toBe("Tabitha prayed.");
    expect(table.prompt("Cat").ask.orders).not.toContain("amend");
  });

  test("they still work after the end", () => {
    const table = framed();
    table.send("Ann", "finish");
    table.send("Cat", "strike: 1");
    expect(table.game.passages.get(1)).toBeUndefined();
    expect(table.refusal("Cat", "strike: 40")).toBe("no-passage");
  });
});

describe("pace", () => {
  test("play goes on without someone away, until their day is over", () => {
    const table = framed();
    table.send("Ben", "away: Friday");
    expect(table.status().guide).toBe("Cat");
    expect(welcomeBack(table.game, table.chance, "2027-01-08T23:00:00.000Z")).toBeUndefined();
    welcomeBack(table.game, table.chance, "2027-01-09T00:00:00.000Z");
    expect(table.sheet("Ben").away).toBe(false);
  });

  test("with too few to play, the game waits by name for someone to come `back`", () => {
    const table = framed(2);
    table.send("Ben", "away: Friday");
    expect(table.status().waitingOn).toEqual(["Ben"]);
    table.send("Ben", "back");
    expect(table.status().waitingOn).toEqual(["Ann"]);
  });

  test("`skip` opens once a player is overdue, and lasts until they write", () => {
    const table = framed();
    expect(table.refusal("Cat", "skip: Ann")).toBe("not-overdue");
    runOut(table);
    table.send("Cat", table.prompt("Cat").replies[0].text);
    expect(table.status()).toMatchObject({ active: "Ben", passages: 4 });
    table.send("Ann", "ooc: Sorry, all");
    expect(table.sheet("Ann").away).toBe(false);
  });

  test("`pause` stops every clock and lets nobody be skipped, and `resume` starts them afresh", () => {
    const table = framed();
    runOut(table);
    table.send("Ann", "pause");
    expect(timedAsks(table.game)).toEqual([]);
    expect(table.refusal("Cat", "skip: Ann")).toBe("not-overdue");
    table.send("Ben", "resume");
    expect(timedAsks(table.game).map(({ seat }) => seat)).toEqual([0]);
  });

  test("`leave` gives up the seat, and the host's duty with it", () => {
    const table = framed();
    table.send("Ann", "leave");
    expect(table.status().active).toBe("Ben");
    expect(table.refusal("Ann", "She returns.")).toBe("left");
    expect(table.refusal("Ben", "finish")).toBeUndefined();
  });

  test("declining an invitation is not joining", () => {
    const table = new Table(annalise);
    table.send("Cat", "leave");
    expect(heard(table, "Ann", "step")).toEqual(["Cat has left the game."]);
  });
});

describe("the host", () => {
  test.each(["finish", "correct: Mina reserves 4", "seat: Ann\nto: eve@example.org"])("alone may send %s", (order) => {
    expect(framed().refusal("Ben", order)).toBe("not-host");
    expect(framed(3, { settings: { host: "ben" } }).refusal("Ben", order)).toBeUndefined();
  });

  test.each(["Eve <Eve@Example.org>", '"Eve" <eve@example.org<mailto:eve@example.org>>', "Eve eve@example.org"])(
    "hands a seat on to %s",
    (to) => {
      const table = framed();
      table.send("Cat", "leave");
      table.send("Ann", "seat: Cat", `to: ${to}`);
      expect(table.sheet(2)).toMatchObject({ name: "Eve", character: "Tabitha Crane", left: false, joined: false });
      expect(postbox(table, 2)).toMatchObject({ addresses: ["eve@example.org"], tenure: 2 });
      expect(inPublic(table)).not.toContain("@");
    },
  );

  test("who is skipped hands the duty on until they write", () => {
    const table = framed();
    runOut(table);
    table.send("Cat", "skip: Ann");
    expect(table.refusal("Ben", "correct: Mina reserves 4")).toBeUndefined();
    table.send("Ann", "back");
    expect(table.refusal("Ben", "finish")).toBe("not-host");
  });

  test("corrects a number in the open", () => {
    const table = framed();
    table.send("Ann", "correct: Mina reserves 4", "why: We miscounted");
    expect(table.sheet("Ann").reserves).toBe(4);
    expect(heard(table, undefined, "step").at(-1)).toContain("from 3 to 4: We miscounted.");
  });

  test("finishes the game, after which moves are refused and prose is table talk", () => {
    const table = framed();
    table.send("Ann", "finish");
    expect(table.status()).toMatchObject({ finished: true, waitingOn: [] });
    expect(table.refusal("Ben", "end-scene")).toBe("finished");
    expect(table.send("Ben", "That was lovely.").prose).toEqual({ as: "talk" });
  });
});
