import { expect, test } from "vitest";
import { mailtoWith } from "../../engine/table/words/mailto.ts";

const addressed = { to: "club+np@example.org", subject: "Re: Salt & Iron" };

test("a link carries its text, even with half a character in it", () => {
  const { searchParams } = new URL(mailtoWith(addressed, "claim: (the) 🕯\nooc: \ud83d"));
  expect(Object.fromEntries(searchParams)).toEqual({
    subject: "Re: Salt & Iron",
    body: "claim: (the) 🕯\r\nooc: \ufffd\r\n\r\n",
  });
});

test("there is no link for a text that a mail program would cut short", () => {
  expect(mailtoWith(addressed, "word ".repeat(300))).toBeUndefined();
});
