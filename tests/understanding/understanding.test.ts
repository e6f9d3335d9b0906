// Replies as people write them.

import { describe, expect, test } from "vitest";
import { alAmarja } from "../../engine/al-amarja/index.ts";
import { annalise } from "../../engine/annalise/index.ts";
import { Site } from "../site/sites.ts";
import { Table } from "../support/table.ts";
import { linesOf, missedAnswers } from "./scoring.ts";
import { SITUATIONS } from "./situations.ts";

const STORY = "Mina lifts the latch, and the door swings inward on a cold, dark hall.";
const SORRY = "Sorry for the delay everyone, work has been mad this week.";

function replying(situation, text, answering = {}) {
  const { table, who } = SITUATIONS[situation]();
  const before = table.told("Cat").length;
  const entries = table.game.log.length;
  const receipt = table.try(who, text, answering);
  const told = (kind) =>
    table
      .told("Cat")
      .slice(before)
      .flatMap((one) => (one.kind === kind ? one.text : []));
  const answer = (words) => table.try(who, words, receipt.refused?.answering);
  return { table, who, receipt, told, answer, untouched: table.game.log.length === entries };
}

const done = ({ orders }) => orders.map(({ text }) => text);

describe("answers", () => {
  test.each([
    ["divide-coins", "1", ["coins: vulnerability 7, secret 6"]],
    ["divide-coins", "Reply 2", ["coins: vulnerability 9, secret 4"]],
    ["divide-coins", "even is fine", ["coins: vulnerability 7, secret 6"]],
    ["assign-dice", "Best dice against what you fear", ["assign: A1 2, C1 5"]],
    ["name-consequence", "the door locks behind her", ["consequence: the door locks behind her"]],
    ["name-consequence", "2 leave", ["consequence: leave"]],
    ["claims-round", "no thanks", ["pass"]],
    ["first-claim", "I'd love to claim the extra parishioner!", ["claim: the extra parishioner"]],
    ["active-in-scene", "I claim that boathouse.", ["claim: that boathouse"]],
    ["guide-in-scene", "ok thats the end of the scene, next", ["end-scene"]],
    ["guide-in-scene", `${STORY}\n\nok thats the end of the scene, next`, ["end-scene"]],
    ["guide-in-scene", "I'm travelling until the 20th, go on without me!", ["away: the 20th"]],
    ["guide-in-scene", "I'm away until Friday.", ["away: Friday"]],
    ["compelled", "yes", ["accept"]],
  ])("%s: %j", (situation, text, orders) => {
    const { receipt } = replying(situation, text);
    expect(done(receipt)).toEqual(orders);
    expect(receipt.notes.join()).toContain("were understood as");
  });

  test("nine in ten of those that it was built on", () => {
    const lines = linesOf("training/answers.jsonl");
    expect(missedAnswers(lines).length).toBeLessThan(lines.length / 10);
  });

  test.each(["Sorry, tomorrow!", "what does a Consequence mean again?", "Loved that last scene, Ann!"])(
    "%j fills no blank",
    (text) => {
      const { receipt, told } = replying("name-consequence", text);
      expect([done(receipt), told("talk"), told("passage")]).toEqual([[], [text], []]);
    },
  );

  test.each(["Two men come up the path.", "3 hours pass, and the tide turns.", "No. She will not go in, not tonight."])(
    "%j picks nothing",
    (text) => {
      expect(replying("active-in-scene", text).told("passage")).toEqual([text]);
    },
  );

  test("a guessed Consequence can be reworded", () => {
    const { table, who, receipt } = replying("name-consequence", "the door locks behind her");
    expect(receipt.notes.join()).toContain("`reword`");
    table.send(who, "reword: C1", "to: The door jams");
    expect(table.status().moment.outcomes[1].text).toBe("The door jams");
  });

  test("a number means what its own letter offered", () => {
    const { table, who } = SITUATIONS["guide-in-scene"]();
    const old = table.letterTo(who);
    table.send("Ann", "seize: I find the key", "trait: Bold", "from: vulnerability", "spend: 1");
    old("2");
    expect(table.status().moment.outcomes.filter(({ text }) => text)).toHaveLength(1);
    expect(table.game.folds.sealed.held.map(({ order }) => order)).not.toContain("consequence");
  });

  test.each([
    ["aftermath", "2 She tells the rector everything.", "reveal"],
    ["active-in-scene", "I'd like to reveal my secret", "reveal"],
    ["active-in-scene", "Let's end the game here", "finish"],
  ])("%s: %j is asked about, and yes plays it", (situation, text, order) => {
    const { receipt, untouched, answer } = replying(situation, text);
    expect([untouched, receipt.refused.corrections[0].text]).toEqual([true, order]);
    expect(done(answer("yes please"))).toEqual([order]);
  });

  test("yes takes a refusal's mend, with the prose that it kept", () => {
    const { answer, told } = replying("active-in-scene", `${STORY}\n\nclam: the boathouse`);
    expect([done(answer("Yes")), told("passage")]).toEqual([["claim: the boathouse"], [STORY]]);
  });

  test("an answer to a private letter may pick, but no word of it goes out unasked", () => {
    const picked = replying("divide-coins", "Sorry for the wait! even is fine", { private: true });
    expect([done(picked.receipt), picked.told("talk")]).toEqual([["coins: vulnerability 7, secret 6"], []]);
    for (const [situation, text] of [
      ["name-consequence", "the door locks behind her"],
      ["divide-coins", SORRY],
      ["divide-coins", "I'd like to claim the black dog"],
    ])
      expect(replying(situation, text, { private: true }).untouched, text).toBe(true);
  });
});

describe("talk", () => {
  test.each([
    [`${SORRY}\n\n${STORY}`, SORRY],
    [`${STORY}\n\n${SORRY}\n\nAnn`, SORRY],
    [`${SORRY} ${STORY}`, SORRY],
    [`${STORY} ((the wind howls))`, "the wind howls"],
    [`${STORY} (OOC: the wind howls)`, "the wind howls"],
    [`${STORY}\n\n(OOC) the wind howls`, "the wind howls"],
    [`${STORY}\n[OOC] the wind howls`, "the wind howls"],
    [`${STORY}\n// the wind howls`, "the wind howls"],
  ])("is parted from story in %j", (text, talk) => {
    const { told, table } = replying("active-in-scene", text);
    expect([told("passage"), told("talk")]).toEqual([[STORY], [talk]]);
    expect(JSON.stringify(table.game.log.map(({ events }) => events))).not.toContain(talk);
  });

  test("paragraphs after `ooc:` are judged like any others", () => {
    const { told } = replying("active-in-scene", `ooc: Hello again\n\n${SORRY}\n\n${STORY}`);
    expect([told("passage"), told("talk")]).toEqual([[STORY], ["Hello again", SORRY]]);
  });

  test("`story` publishes it, once, and only if its letter had told of it", () => {
    const { table, who } = SITUATIONS["active-in-scene"]();
    const old = table.letterTo(who);
    expect(table.send(who, SORRY).notes.join()).toContain("`story`");
    expect(old("story").refused.code).toBe("nothing-kept");
    table.send(who, "story");
    expect(table.told().at(-1)).toMatchObject({ kind: "passage", text: SORRY });
    expect(table.refusal(who, "story")).toBe("nothing-kept");
  });

  test("`story` under prose says that all of it is story", () => {
    expect(replying("active-in-scene", `${SORRY}\n\n${STORY}\n\nstory`).told("passage")).toEqual([
      `${SORRY}\n\n${STORY}`,
    ]);
  });

  test("is given back whole with a refusal, and is still talk once that is mended", () => {
    const { receipt, answer, told } = replying("active-in-scene", `${SORRY}\n\n${STORY}\n\nbolster: the moon`);
    expect(receipt.refused.prose).toContain(SORRY);
    answer("anyway");
    expect([told("passage"), told("talk")]).toEqual([[STORY], [SORRY]]);
  });

  test("that holds a Secret is stopped", () => {
    const { table, who } = SITUATIONS["active-in-scene"]();
    expect(table.refusal(who, `((my secret, lol, is ${table.secretOf(who)}))`)).toBe("stopped");
  });

  test("`aside` takes a passage off the site, from its author or the host, and asks for no rewrite", async () => {
    const { table, who, receipt, told } = replying("guide-in-scene", STORY);
    const aside = `aside: ${receipt.prose.passage}`;
    expect(table.refusal("Cat", aside)).toBe("not-yours");
    table.send("Ann", aside);
    expect([told("passage"), told("talk"), table.game.table.struck]).toEqual([[], [STORY], []]);
    const site = await new Site().build([table.game]);
    expect([site.skipped, site.read("test/story/index.html").includes("latch")]).toEqual([[], false]);
    table.send("Ann", "undo");
    expect(done(table.send(who, aside))).toEqual([aside]);
  });

  test.each([
    "Aside: he never liked her, and he never will.",
    "Story: the one that she tells herself at night.",
    "She waits.\n\nstorm",
  ])("%j is no order", (text) => {
    expect(replying("active-in-scene", text).receipt).toMatchObject({ orders: [], prose: {} });
  });
});

describe("returned to its writer alone", () => {
  test.each([
    ["guide-in-scene", "hey can we not do drowned kids", "line: drowned kids"],
    ["guide-in-scene", `${STORY}\n\nI'm not comfortable with the torture stuff, sorry`, "line: the torture stuff"],
    ["guide-in-scene", "Please strike passage 3, it upset me", "strike: 3"],
    ["guide-in-scene", "To Cat only: I have the key", "I have the key\n\nwhisper: Cat"],
    ["guide-in-scene", "[whisper to Cat] I have the key", "I have the key\n\nwhisper: Cat"],
    ["player-move", "She smiles. (GM only: she has the key)", "she has the key\n\nwhisper: Ann"],
  ])("%s: %j", (situation, text, mend) => {
    const { receipt, untouched, answer } = replying(situation, text);
    expect([untouched, receipt.refused.corrections[0].text]).toEqual([true, mend]);
    expect(done(answer("yes"))).toEqual([mend.split("\n").at(-1)]);
  });

  test.each(["initiative: 14", "roll: 2d6", "tirada: 2d6", "Réclamer: la lampe"])("%j", (text) => {
    const { receipt, untouched } = replying("player-move", text);
    expect([untouched, receipt.refused.why]).toEqual([true, expect.stringContaining("is not an order")]);
  });

  test.each([
    "For the hat: I drowned the miller",
    "Mina trims the lamp.\n\ncharacter: Mina\nvulnerability: She is alone\n\nI drowned the miller",
  ])("%j", (text) => {
    const table = new Table(annalise);
    const { refused } = table.try("Ann", text);
    expect([table.game.log.length, refused.answering.private]).toEqual([1, true]);
    expect(refused.corrections[0].text).toContain("secret: I drowned the miller");
  });
});

describe("what may be a Secret", () => {
  const nobodySaw = (table, words) => expect(JSON.stringify([table.told(), table.told("Cat")])).not.toContain(words);

  function owingSecrets() {
    const table = new Table(annalise);
    table.send("Ann", STORY, "", "character: Mina", "vulnerability: She is alone");
    return table;
  }

  test("goes in the hat on a yes, and never into the story by a number or a remark", () => {
    const table = owingSecrets();
    let { refused } = table.try("Ann", "She forged the will");
    for (const text of ["hmm, not sure about this", "no", String(refused.corrections.length)]) {
      ({ refused } = table.try("Ann", text, refused.answering));
      expect(refused.answering.private, text).toBe(true);
    }
    nobodySaw(table, "forged");

    const other = owingSecrets();
    const asked = other.try("Ann", "She forged the will").refused;
    expect(done(other.try("Ann", "yes", asked.answering))).toEqual(["secret (its words are sealed)"]);
  });

  test.each([
    [annalise, "Hi all! My character is Marta Voss, a widow. She poisoned her husband and nobody knows."],
    [alAmarja, "I'm Rico Vane, a washed up smuggler. Really he poisoned the minister"],
    [annalise, "2\nIvy walks home by the marsh.\nIvy Lark\ntrusts anyone\nshe poisoned the well"],
  ])("in a character told in a paragraph, or with a line too many, is returned (%#)", (rules, text) => {
    const table = new Table(rules);
    expect(table.try("Ben", text, { invitation: true }).refused.answering.private).toBe(true);
    nobodySaw(table, "poisoned");
  });

  test.each([
    "Ann, just for you, Odile slips a note to her handler",
    "Note to self, the handler is dead. The guard pockets the note.",
  ])("%j is returned", (text) => {
    expect(replying("player-move", text).untouched).toBe(true);
  });

  test.each(["Ann, dont tell Cat but I take his wallet", "Ann only, your handler is waiting"])(
    "%j is returned",
    (text) => {
      expect(replying("player-move", text).untouched).toBe(true);
    },
  );

  test.each([
    "Oops can I change my second one to I sold my wife",
    "Sorry, the last one should be I sold my wife",
    `${STORY}\n\nPS the well one was meant to say I sold my wife`,
  ])("in a correction is returned: %j", (text) => {
    const table = owingSecrets();
    table.send("Ann", "secret: I poisoned the well", "secret: I rang the bell");
    expect(table.try("Ann", text).refused.answering.private).toBe(true);
    nobodySaw(table, "wife");
  });

  test("in a form survives a yes with a but, and is not also put in a public blank", () => {
    const table = new Table(alAmarja);
    let { refused } = table.try("Ben", "1\nZoe\npilot\ngambles\nluck\nworks for the Movers");
    const answer = (text) => {
      ({ refused } = table.try("Ben", text, refused.answering));
      return refused?.corrections[0].text;
    };
    expect(answer("she works for the Movers")).toContain("open: [write");
    const form = answer("flies at night");
    expect(answer("Yes but sorry the second one should be a drunk")).toBe(form);
    expect(answer("yes")).toBeUndefined();
    nobodySaw(table, "Movers");
  });

  test.each(["To Cat only: I have the key", "hey can we not do drowned kids"])(
    "%j under a number is returned",
    (text) => {
      expect(replying("active-in-scene", `3 ${STORY}\n\n${text}`).untouched).toBe(true);
    },
  );

  test("an apology after a number fills no blank", () => {
    expect(replying("claims-round", "3 sorry on the bus will write more later").untouched).toBe(true);
  });
});

test.each([" ", ",", "\n", "((", "ok, ", "Sorry. "])("a reply that is all %j is played or refused", (piece) => {
  const { receipt } = replying("name-consequence", `She waits${piece.repeat(90_000 / piece.length)}here.`);
  expect(receipt.refused ?? receipt.prose ?? receipt.orders[0]).toBeDefined();
});

test("talk beside a boundary does not give its sender away", () => {
  const agreed = replying("guide-in-scene", "hey can we not do drowned kids");
  const typed = replying("guide-in-scene", `${SORRY}\n\nline: drowned kids`);
  for (const [{ table, told }, receipt] of [
    [agreed, agreed.answer("Sorry to be a pain! Yes")],
    [typed, typed.receipt],
  ]) {
    expect([told("talk"), table.game.log.at(-1).sealed.seat]).toEqual([[], undefined]);
    expect([done(receipt), receipt.notes.join()]).toEqual([
      ["line: drowned kids"],
      expect.stringContaining("went to nobody"),
    ]);
  }
});
