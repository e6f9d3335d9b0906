// Real letters, answered from each mail program.
import { describe, expect, test } from "vitest";
import { fingerprint } from "../../mailer/read/fingerprint.ts";
import { readMail } from "../../mailer/read/index.ts";
import { MAIL_PROGRAMS, replyAs } from "../support/mail-programs.ts";
import { called, dealt, framed } from "../support/openings.ts";
import { ANN, CLUB, posted, ROUTINE, STORY, words } from "./mail.ts";

const routine = posted(framed(), ROUTINE);
const secret = posted(dealt(), { kind: "private", sheet: true });
const invitation = posted(called(), { kind: "invitation" });
const QUESTION = /== Your move ==\n\n([\w ,]+)/.exec(routine.letter.text)[1];
const TEXT = "Mina waits.\n\nclaim: the brass lamp";

const read = (program, { letter, hints }, reply) => readMail(replyAs(program, { letter, from: ANN, ...reply }), hints);
const example = ({ letter }) => /^ {4}(bolster: .*)$/m.exec(letter.text)[1];

describe.each(MAIL_PROGRAMS)("%s", (program) => {
  test.each(["above", "below"])("a reply %s the quote is read, and none of the quote", async (place) => {
    for (const post of [routine, secret, invitation]) {
      for (const hints of [post.hints, { club: CLUB }, undefined]) {
        const { text, notes } = await read(program, { ...post, hints }, { text: TEXT, place });
        expect({ text: words(text), notes }).toEqual({ text: words(TEXT), notes: [] });
      }
    }
  });

  test("story that looks like mail is kept", async () => {
    expect(words((await read(program, routine, { text: STORY })).text)).toBe(words(STORY));
  });

  test("an example that the player copied is their own text", async () => {
    expect(words((await read(program, routine, { text: example(routine) })).text)).toBe(example(routine));
  });

  test("a reply with nothing typed has no text", async () => {
    expect((await read(program, secret, { text: "" })).text).toBe("");
  });

  test.each([QUESTION, example(routine)])("an answer inside the quote, under %j, is read", async (after) => {
    for (const text of [TEXT, "pass", example(routine)]) {
      const reading = await read(program, routine, { text, after });
      expect({ text: words(reading.text), notes: reading.notes }).toEqual({ text: words(text), notes: [] });
    }
  });
});

describe("a quote with no marks", () => {
  const inline = { text: "pass", after: QUESTION };

  test("gives up no answer when its letter is forgotten, and says so", async () => {
    const reading = await read("outlook", { ...routine, hints: { club: CLUB } }, inline);
    expect(reading).toMatchObject({ text: "", notes: [expect.stringContaining("inside the quoted letter")] });
  });

  test("is never laid against another letter, which might lack one of its paragraphs", async () => {
    const paragraphs = secret.letter.text.split("\n\n");
    const other = { subject: "[np-zzzzzzzzzzzzzzzzzzzzzzzzzzzz]", text: paragraphs.toSpliced(3, 1).join("\n\n") };
    const hints = { club: CLUB, sent: [fingerprint(other)] };
    expect((await read("outlook-plain", { ...secret, hints }, { text: "join" })).text).toBe("join");
  });

  test("gives up nothing of ours, whichever stretch of it was deleted", async () => {
    const { text } = secret.letter;
    for (let from = 0; from < text.length; from += 23) {
      for (const length of [9, 60, 300]) {
        const letter = { ...secret.letter, text: text.slice(0, from) + text.slice(from + length) };
        expect((await read("outlook-plain", { ...secret, letter }, { text: "join" })).text).toBe("join");
      }
    }
  });
});

test("a fingerprint stays small, however long the letter", () => {
  const text = "The tide comes in over the causeway. ".repeat(5000);
  expect(fingerprint({ ...routine.letter, text }).length).toBeLessThan(600);
});
