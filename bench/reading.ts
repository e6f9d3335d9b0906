// Reading time must grow in step with the input. Each row sets one input at its limit against ten of a tenth the size,
// so a ratio near 1 is linear and 10 is quadratic. Input past a limit is set against the second that it may take.
// By itself: node --max-old-space-size=512 --import tsx bench/reading.ts
import { annalise } from "../engine/annalise/index.ts";
import { parseReply } from "../engine/table/reading/grammar/parse.ts";
import { vocabularyOf } from "../engine/table/reading/vocabulary.ts";
import { fingerprint } from "../mailer/read/fingerprint.ts";
import { readMail } from "../mailer/read/index.ts";

export interface Row {
  work: string;
  ours: number;
  baseline: number;
  baselineName: string;
}

const KEY = "np-abcdefghijklmnopqrstuvwxyz23";
const SENTENCE = "The tide comes in over the causeway. ";
const SAYS = "On 4 Jan 2027, at 12:00, Club <club@example.org> wrote:\n";
const hints = {
  club: { name: "Club", address: "club@example.org" },
  signature: "Yours",
  sent: [fingerprint({ subject: KEY, text: `[Nightpost]\n\n${SENTENCE.repeat(80)}\n\n[/Nightpost]` })],
};

const MB = 1024 * 1024;
const fill = (piece: string, size: number) => piece.repeat(size / piece.length);

/** Each maker builds its input, and gives the work to be timed. */
type Maker = (size: number) => () => unknown;

const mail =
  (type: string, body: (size: number) => string, refused = false): Maker =>
  (size) => {
    const source = Buffer.from(`From: ann@example.org\nSubject: Re: [${KEY}]\nContent-Type: ${type}\n\n${body(size)}`);
    return async () => {
      const reading = await readMail(source, hints);
      if (Boolean(reading.refused) !== refused) throw new Error(reading.refused ?? "It should have been refused");
    };
  };
const text = (piece: string, start = "", refused = false) =>
  mail("text/plain", (size) => start + fill(piece, size), refused);
const html = (piece: string, start = "", refused = false) =>
  mail("text/html", (size) => start + fill(piece, size), refused);
const grammar =
  (piece: string, start = ""): Maker =>
  (size) => {
    const typed = start + fill(piece, size);
    return () => parseReply(typed, vocabularyOf(annalise), { expected: () => ["pass"] });
  };
const MIXED = "multipart/mixed; boundary=b";
const PICTURE = "--b\n\npass\n--b\nContent-Type: image/png\nContent-Transfer-Encoding: base64\n\n";

const WITHIN: [string, number, Maker][] = [
  ["a 24 MB attachment", 24 * MB, mail(MIXED, (size) => PICTURE + fill(`${"QUJD".repeat(19)}\n`, size))],
  ["100 KB of prose", 1e5, text(`${SENTENCE}\n`)],
  ["100 KB on one line", 1e5, text("a")],
  ["100 KB of links", 1e5, text("http://")],
  ["100 KB of lines like headers", 1e5, text("A: 1\n")],
  ["100 KB of the writer's own > lines", 1e5, text("> a\n\n")],
  ["a 1 MB quote", 1e6, text(`> ${SENTENCE}\n`, SAYS)],
  ["a 1 MB quote with no marks", 1e6, text(`${SENTENCE}\n`, SAYS)],
  ["15,000 inline answers", 1e5, text("> a\nb\n", SAYS)],
  ["100 KB of rich text", 16e4, html("<div>The tide <i>comes</i> in.</div>")],
  ["HTML nested 390 deep, over and over", 2e5, html(`${"<div>".repeat(390)}a${"</div>".repeat(390)}`)],
  ["50,000 bare words", 25e4, grammar("pass\n")],
  ["100 KB of words with full stops", 1e5, grammar("Again.\n\n")],
  ["100 KB of near misses", 1e5, grammar("sieze: a\n")],
  ["100 KB of details", 1e5, grammar("hint: a\n")],
  ["one order of 50,000 lines", 1e5, grammar("a\n", "ooc: ")],
  ["one order of 100 KB on one line", 1e5, grammar("a ", "ooc: ")],
  ["100 KB of flow YAML", 1e5, grammar('claim: ["a", b]\n')],
  ["100 KB of open brackets", 1e5, grammar("[{\n")],
];

const PAST: [string, number, Maker][] = [
  ["a 26 MB message", 26 * MB, text("a", "", true)],
  ["24 MB of prose", 24 * MB, text(`${SENTENCE.repeat(2)}\n`, "", true)],
  ["24 MB on one line", 24 * MB, text("a", "", true)],
  ["24 MB of empty lines", 24 * MB, text("\n", "", true)],
  ["440,000 short lines", 88e4, text("a\n", "", true)],
  ["1 MB of lines like headers", 1e6, text("A: 1 2027\n", "", true)],
  ["HTML nested 200,000 deep", 1e6, html("<div>", "", true)],
  ["one tag with 300,000 attributes", 9e5, html(' ""', "<p", true)],
  ["100,000 MIME parts", 5e5, mail(MIXED, (size) => fill("--b\n\n", size), true)],
];

async function bestOf(times: number, work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let run = 0; run < times; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export async function benchReading(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [what, size, make] of WITHIN) {
    const tenth = make(size / 10);
    const baseline = await bestOf(2, async () => {
      for (let run = 0; run < 10; run++) await tenth();
    });
    rows.push({
      work: `Read ${what}`,
      ours: await bestOf(2, make(size)),
      baseline,
      baselineName: "a tenth, ten times",
    });
  }
  for (const [what, size, make] of PAST) {
    rows.push({
      work: `Refuse ${what}`,
      ours: await bestOf(1, make(size)),
      baseline: 1000,
      baselineName: "one second",
    });
  }
  return rows;
}

if (import.meta.filename === process.argv[1]) {
  for (const { work, ours, baseline, baselineName } of await benchReading())
    console.log(`${work}: ${ours.toFixed(0)} ms, ${(ours / baseline).toFixed(2)} of ${baselineName}`);
}
