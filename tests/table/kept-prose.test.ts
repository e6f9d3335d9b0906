import { describe, expect, test } from "vitest";
import { answer, framed, heard, secretOf } from "../support/openings.ts";

const PROSE = "Mina sets down the lamp and listens.";
const published = (table) => heard(table, undefined, "passage").join("\n");
const WHISPERED = { private: true, whisperer: 1 };

describe("a refusal keeps the prose", () => {
  test("nothing applies, and the mended order brings the prose with it", () => {
    const table = framed();
    const before = table.game.log.length;
    const first = table.try("Ann", `${PROSE}\n\nooc: hello\nguide: Zed`);
    expect(first.refused).toMatchObject({ code: "unknown-name", line: "guide: Zed", prose: PROSE });
    expect(table.game.log.length).toBe(before);
    expect(answer(table, "Ann", first, "guide: Cat").prose).toEqual({ as: "passage", passage: 5 });
    expect(table.game.passages.get(5).text).toBe(PROSE);
  });

  test("even when the mended order is no move in the story", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\naway: 3/4`);
    answer(table, "Ann", first, first.refused.corrections[0].text);
    expect(published(table)).toContain(PROSE);
  });

  test("but asking for help does not send it", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\nguide: Zed`);
    expect(answer(table, "Ann", first, "help").prose).toBeUndefined();
    expect(answer(table, "Ann", first, "guide: Cat").prose.as).toBe("passage");
  });

  test("new prose takes its place", () => {
    const table = framed();
    answer(table, "Ann", table.try("Ann", `${PROSE}\n\nguide: Zed`), "She runs.\n\nguide: Cat");
    expect(published(table)).toContain("She runs.");
    expect(published(table)).not.toContain(PROSE);
  });

  test("it is used once", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\nguide: Zed`);
    answer(table, "Ann", first, "guide: Cat");
    expect(answer(table, "Ann", first, "guide: Ben").prose).toBeUndefined();
  });

  test("the offer to send it without the refused order works", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\nend-scene`);
    const without = first.refused.corrections.find(({ label }) => label.includes("without"));
    expect(answer(table, "Ann", first, without.text).refused).toBeUndefined();
    expect(published(table)).toContain(PROSE);
  });

  test("prose is not lost when it was an order's text that was stopped", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\nclaim: mina@example.org`);
    expect(first.refused.code).toBe("stopped");
    answer(table, "Ann", first, "claim: a line of light");
    expect(published(table)).toContain(PROSE);
  });

  test.each(["strike: 99", "whisper: Zed", "away: soon"])(
    "%s is never mended with an example that would run",
    (order) => {
      const { refused } = framed().try("Ann", `${PROSE}\n\n${order}`);
      expect(refused.corrections[0].text).toMatch(/^\w+: \[write /);
    },
  );
});

describe("with its audience", () => {
  test("a whisper to a mistyped name is never published", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\nwhisper: Zed`);
    expect(first.refused.answering.private).toBe(true);
    for (const text of ["guide: Cat", "anyway"]) expect(answer(table, "Ann", first, text).refused).toBeDefined();
    expect(answer(table, "Ann", first, "whisper: Cat").prose).toEqual({ as: "whisper", to: 2 });
    expect(published(table)).not.toContain(PROSE);
  });

  test.each(["guide: Cat", "anyway"])("an answer to a whisper stays a whisper after %s", (text) => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\nguide: Zed`, WHISPERED);
    expect(answer(table, "Ann", first, text).prose).toEqual({ as: "whisper", to: 1 });
  });

  test("an answer to an invitation stays table talk", () => {
    const table = framed();
    const first = table.try("Ann", "Count me in!\n\nguide: Zed", { invitation: true });
    expect(answer(table, "Ann", first, "guide: Cat").prose).toEqual({ as: "talk" });
  });

  test("an amendment stays an amendment", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\namend: 1\nguide: Zed`);
    expect(answer(table, "Ann", first, "guide: Cat").prose).toEqual({ as: "amendment", passage: 1 });
  });
});

describe("stopped prose", () => {
  test.each([
    "Write to mina.hale@example.org tonight.",
    "Call me on +44 20 7946 0958",
    "Ring (202) 555-0143 if it wakes.",
    "My mobile is 07700 900123.",
    "It said np-abcdefghijklmnopqrstuvwx on the envelope.",
  ])("%s", (prose) => {
    const table = framed();
    const first = table.try("Ann", `${prose}\n\nguide: Cat\nstory`);
    expect(first.refused.code).toBe("stopped");
    expect(answer(table, "Ann", first, "anyway").orders.map(({ text }) => text)).toEqual([
      "guide: Cat",
      "story",
      "anyway",
    ]);
    expect(table.status().passages).toBe(5);
    expect(published(table)).not.toContain("np-abc");
  });

  test.each([
    "The war of 1803-1815 took 3 500 000 lives.",
    "The diary is dated 14.03.1887.",
    "She counts: 1 2 3 4 5 6 7 8 9.",
    "We meet @ midnight. Bring rope.",
    "I push the door open.",
  ])("is not: %s", (prose) => {
    expect(framed().send("Ann", prose).prose.as).toBe("passage");
  });

  test("words from a Secret stop the one who holds it, in a private refusal, until it is revealed", () => {
    const table = framed();
    const prose = `She whispers it at last: ${secretOf(table, "Ann").toUpperCase()}!`;
    expect(table.try("Ann", prose).refused).toMatchObject({ code: "stopped", answering: { private: true } });
    expect(table.refusal("Ann", `ooc: ${prose}`)).toBe("stopped");
    expect(table.refusal("Ann", prose, "", "reveal")).toBeUndefined();
  });

  test("a lucky guess at another's Secret is published, since stopping it would confirm it", () => {
    const table = framed(4);
    const secret = secretOf(table, "Ann");
    const stranger = [1, 2, 3].find(
      (seat) => !table.game.rules.secrets(table.game.seenBy(seat)).some(({ text }) => text === secret),
    );
    expect(table.send(stranger, `Perhaps ${secret}.`).prose.as).toBe("passage");
  });

  test("orders alone do not publish it", () => {
    const table = framed();
    const first = table.try("Ann", PROSE, { private: true });
    expect(answer(table, "Ann", first, "guide: Cat").prose).toBeUndefined();
    expect(answer(table, "Ann", first, "anyway").prose.as).toBe("passage");
  });

  test.each(["line: spiders", "veil: surgery"])("prose below %s is stopped", (order) => {
    expect(framed().refusal("Ann", order, "", "It happened to me once.")).toBe("stopped");
  });

  test("`anyway` overrules only what the writer was warned of", () => {
    const table = framed();
    const secret = secretOf(table, "Ann");
    const slip = table.try("Ann", `She thinks: ${secret}.\n\nsieze: the day`);
    expect(slip.refused.code).toBe("near-miss");
    const warning = answer(table, "Ann", slip, "anyway");
    expect(warning.refused.code).toBe("stopped");
    expect(answer(table, "Ann", warning, "anyway").prose.as).toBe("passage");
  });

  test("`anyway` publishes a line that only looked like an order", () => {
    const table = framed();
    answer(table, "Ann", table.try("Ann", `${PROSE}\n\nsieze: the day`), "anyway");
    expect(published(table)).toContain("sieze: the day");
  });

  test("`anyway` with nothing kept says so", () => {
    expect(framed().refusal("Ann", "anyway")).toBe("nothing-kept");
  });

  test.each([
    ["away", "away: [write the last day of your absence]"],
    ["Unsubscribe", "leave"],
  ])("%s is offered as an order", (text, order) => {
    expect(framed().try("Ann", text).refused.corrections[0].text).toBe(order);
  });
});

describe("blanks", () => {
  test("a ready reply sent unfilled is refused", () => {
    const table = framed();
    const { replies } = table.prompt("Ann");
    for (const { text } of [replies[0], replies.at(-1)]) expect(table.refusal("Ann", text)).toBe("blank");
  });

  test("prose waits while the blank in an order is filled", () => {
    const table = framed();
    const first = table.try("Ann", `${PROSE}\n\nclaim: [Write what caught\nyour eye]`);
    expect(first.refused.code).toBe("blank");
    expect(answer(table, "Ann", first, "claim: a line of light").prose.as).toBe("passage");
  });
});
