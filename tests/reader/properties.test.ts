import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ruleSets } from "../../engine/rule-sets.ts";
import { formatCommands } from "../../engine/table/reading/grammar/command.ts";
import { parseReply } from "../../engine/table/reading/grammar/parse.ts";
import { vocabularyOf } from "../../engine/table/reading/vocabulary.ts";
import { readEnvelope } from "../../mailer/read/envelope.ts";
import { fingerprint } from "../../mailer/read/fingerprint.ts";
import { readMail } from "../../mailer/read/index.ts";
import { MAIL_PROGRAMS, replyAs, wrapped } from "../support/mail-programs.ts";
import { ANN, CLUB, eml, KEY, words } from "./mail.ts";

const seed = Number(process.env.SEED ?? 1);
const runs = (count) => ({ seed, numRuns: count * Number(process.env.RUNS ?? 1) });

/** The rest of a wrapped line has no bullet of its own. */
const bulleted = (text, mark) => `${mark} ${text.replace(/\n(?=[*\w -]+:)/g, `\n${mark} `)}`;

const flat = (orders) => orders.replaceAll("\n\n", "\n");

const MANGLINGS = {
  "as typed": (text) => text,
  capitals: (text) => text.replace(/^[a-z]/gm, (letter) => letter.toUpperCase()),
  shouting: (text) => text.replace(/^[a-z-]+/gm, (word) => word.toUpperCase()),
  "curly quotes": (text) => text.replaceAll("'", "’").replace(/"(.*?)"/g, "“$1”"),
  "a space for a hyphen": (text) => text.replace(/^(\w+)-/gm, "$1 "),
  "bold words": (text) => text.replace(/^[\w -]+:/gm, "**$&**"),
  "hard wrapping": (text) => wrapped(text, 30),
  bullets: (text) => bulleted(text, "•"),
  dashes: (text) => bulleted(text, "–"),
  tabs: (text) => text.replace(/^/gm, "\t").replace(/: /g, ":\t"),
  "trailing spaces": (text) => text.replace(/$/gm, " "),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "doubled blank lines": (text) => text.replaceAll("\n", "\n\n"),
  "a YAML list": (text) => `- ${text.replaceAll("\n", "\n  ")}`,
  "a fence and a wrapper": (text) => `\`\`\`yaml\norders:\n${text.replace(/^/gm, "  ")}\n\`\`\``,
};

/** A line broken by hand and then doubled cannot be told from an order with prose under it. */
const isAmbiguous = (names, program) =>
  names.includes("hard wrapping") && (names.includes("doubled blank lines") || program === "outlook-plain");

const text =
  "[Nightpost]\n\nWhat do you do, now that the lamp is out?\n\n    ooc: a quoted example\n\n    undo\n\nThe others are waiting for you.\n\n[/Nightpost]\n";
const letter = { subject: `Your move [${KEY}]`, text, messageId: `<${KEY}@example.org>`, from: CLUB };
const hints = { club: CLUB, sent: [fingerprint(letter)] };

describe.each(ruleSets.map((rules) => [rules.id, vocabularyOf(rules)]))("%s", (_, vocabulary) => {
  const examples = [...vocabulary.orders.values()].map(({ example }) => example);

  async function expectSame(example, names, program, prose = "", place?) {
    const mangled = (one) => names.reduce((typed, name) => MANGLINGS[name](typed), one);
    const order = example.split("\n\n").map(mangled).join("\n\n");
    const typed = prose ? `${prose}\n\n${order}` : order;
    const reading = await readMail(replyAs(program, { letter, from: ANN, text: typed, place }), hints);
    const read = parseReply(reading.text, vocabulary);
    const got = { orders: flat(formatCommands(read.commands)), prose: words(read.prose), mistake: read.mistake };
    expect(got, `${program}: ${JSON.stringify(typed)}`).toEqual({ orders: flat(example), prose, mistake: undefined });
  }

  test.each(MAIL_PROGRAMS)("every order survives every mangling, sent from %s", async (program) => {
    for (const name of Object.keys(MANGLINGS).filter((name) => !isAmbiguous([name], program))) {
      await expectSame(examples.join("\n\n"), [name], program);
    }
    for (const example of examples) await expectSame(example, [], program);
  });

  test("and several manglings at once, under prose, above or below the quote", async () => {
    const cases = fc.tuple(
      fc.constantFrom(...examples),
      fc.subarray(Object.keys(MANGLINGS), { maxLength: 4 }),
      fc.constantFrom(...MAIL_PROGRAMS),
      fc.constantFrom(
        "",
        "Mina sets down the lamp, and listens for as long as she dares to the boards above her head.",
      ),
      fc.constantFrom("above", "below"),
    );
    // "Leave" under prose could be more of it.
    const isGrave = (example, prose) => prose && vocabulary.orders.get(example)?.grave;
    const hasCapitals = (names) => names.includes("capitals") || names.includes("shouting");
    const clear = cases.filter(
      ([example, names, program, prose]) =>
        !isAmbiguous(names, program) && !(isGrave(example, prose) && hasCapitals(names)),
    );
    await fc.assert(
      fc.asyncProperty(clear, (given) => expectSame(...given)),
      runs(500),
    );
  });

  test("the grammar never throws, and loses no word", () => {
    const piece = fc.oneof(
      fc.constantFrom(...vocabulary.orders.keys(), ...vocabulary.details.keys(), "orders", "constructor", "__proto__"),
      fc.constantFrom(...":|: |: |\n|\n|\n\n| |  |- |> |*|[|]|{|}|,|\"|'|---|```|&a|!|4|.|;|\ud800".split("|"), "|"),
      fc.constant("zebra"),
    );
    const check = (pieces, lenient) => {
      const typed = pieces.join("");
      const { prose, commands, mistake } = parseReply(typed, vocabulary, { lenient });
      for (const { word } of commands) expect(vocabulary.orders.has(word)).toBe(true);
      // Only a fence's language, or a YAML anchor's name, says nothing.
      if (!mistake && /(?<![`&!\w-])zebra/.test(typed) && !typed.includes("```"))
        expect(prose + formatCommands(commands)).toContain("zebra");
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 40, size: "max" }), fc.boolean(), check), runs(3000));
  });
});

describe("the reader never throws", () => {
  const fragments = [
    ..."\n|\n|\n\n|> |>|-- |---|[Nightpost]|[/Nightpost]|From: |Sent: |club@example.org|4 Jan 2027 12:00| wrote:|<|https://|%|\0|pass".split(
      "|",
    ),
    ..."<div>|</div>|<br>|<b>|<i>|</i>|<blockquote type=cite>|</blockquote>|<ol start=x>|<li>|<pre>|<table>|<td>|<svg>|<template>|<!--|<a href=http://[>|&#0;".split(
      "|",
    ),
    "What do you do, now that the lamp is out?",
  ];

  test("on any body", async () => {
    const piece = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...fragments) }, fc.string({ unit: "binary" }));
    const check = async (pieces, type, given) => {
      const { text, refused } = await readMail(eml(pieces.join(""), { type }), given);
      expect([typeof text, refused]).toEqual(["string", undefined]);
    };
    const bodies = fc.array(piece, { maxLength: 60, size: "max" });
    const given = fc.constantFrom({}, { ...hints, signature: "pass" });
    await fc.assert(fc.asyncProperty(bodies, fc.constantFrom("text/plain", "text/html"), given, check), runs(1500));
  });

  test("on a message with damaged bytes", async () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 30 });
    const check = async (program, changes) => {
      const source = replyAs(program, { letter, from: ANN, text: "pass", messageId: "<1@example.org>" });
      for (const [at, byte] of changes) source[at % source.length] = byte;
      expect((await readMail(source, hints)).automatic).toBe((await readEnvelope(source)).automatic);
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...MAIL_PROGRAMS), damage, check), runs(500));
  });
});
