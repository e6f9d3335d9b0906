// Scores the reader on a folder of mail samples: npx tsx bench/score-mail.ts FOLDER [--misses]
// The folder's cases.json lists {input, kind: "eml" | "text" | "html"} with either `expected` or `automatic`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readMail } from "../mailer/read/index.ts";

interface Case {
  input: string;
  kind: "eml" | "text" | "html";
  expected?: string;
  automatic?: boolean;
}

const [folder, flag] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: npx tsx bench/score-mail.ts FOLDER [--misses]");
  process.exit(2);
}

const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "");

function message(kind: Case["kind"], body: Buffer): Buffer {
  const type = `text/${kind === "html" ? "html" : "plain"}; charset=utf-8`;
  const headers = `From: writer@example.org\r\nSubject: Re: a sample\r\nContent-Type: ${type}\r\n\r\n`;
  return kind === "eml" ? body : Buffer.concat([Buffer.from(headers), body]);
}

const scores = new Map<string, boolean[]>();
const score = (what: string, right: boolean, miss: string) => {
  scores.set(what, [...(scores.get(what) ?? []), right]);
  if (!right && flag === "--misses") console.log(miss);
};

const cases: Case[] = JSON.parse(readFileSync(join(folder, "cases.json"), "utf8"));
for (const { input, kind, expected, automatic = false } of cases) {
  const reading = await readMail(message(kind, readFileSync(join(folder, input))));
  const what = automatic ? "Automatic mail recognised" : "Ordinary mail taken as ordinary";
  score(what, reading.automatic === automatic, `${input}: automatic is ${reading.automatic}`);
  if (expected === undefined) continue;
  const miss = `${input}\n  expected ${JSON.stringify(expected.slice(-200))}\n  read     ${JSON.stringify(reading.text.slice(-200))}`;
  score("Replies read right", letters(reading.text) === letters(expected), miss);
}

for (const [what, results] of scores) {
  const right = results.filter(Boolean).length;
  console.log(`${what}: ${right} of ${results.length} (${((100 * right) / results.length).toFixed(1)}%)`);
}
