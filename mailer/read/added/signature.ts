// What programs add round the writer's words, taken off one layer at a time.
import { hasWords, type Line, trimmed } from "../lines.ts";
import type { Guess } from "../mail.ts";
import { cardAt, signOffAt, type Writer, withSignOffApart } from "./cards.ts";
import { closingNoticeAt, openingNoticeEnd } from "./notices.ts";
import { foreignStockAt, withoutStock } from "./stock.ts";

const MOST_LAYERS = 12;
/** No layer is longer, and the search must stay quick. */
const REACH = 80;

const KINDS = { signature: "a signature", notice: "a mail server's notice" };

/** The words themselves are not repeated, since they may be more of a Secret and the receipt is not private. */
export function leftOut(lines: Line[], kind: keyof typeof KINDS, where: "start" | "end" = "end"): Guess {
  const written = lines.filter(({ bare }) => bare);
  const what = written.length === 1 ? "A line" : `A block of ${written.length} lines`;
  const mend = `If it was yours, send it again with \`anyway\` on a line ${where === "end" ? "below" : "above"} it.`;
  return {
    text: written.map(({ bare }) => bare).join("\n"),
    note: `${what} at the ${where} of your reply was taken for ${KINDS[kind]}, and is left out whenever it comes. ${mend}`,
  };
}

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[*[\]]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** The last paragraph with such a line, since the story above may have one that starts the same. */
function declaredAt(lines: Line[], signature: string): number {
  const start = plain(signature);
  const starts = ({ bare }: Line) => {
    const words = plain(bare);
    return words.startsWith(start) && !/^\p{L}{2}$/u.test(words.slice(start.length - 1, start.length + 1));
  };
  const last = start ? lines.findLastIndex(starts) : -1;
  const paragraph = lines.findLastIndex(({ bare }, at) => at < last && !bare);
  return last < 0 ? -1 : lines.findIndex((line, at) => at > paragraph && starts(line));
}

/** The outermost layer at the end of these lines. */
function lastLayer(lines: Line[], writer: Writer): [length: number, kind: keyof typeof KINDS] | undefined {
  const tail = lines.slice(-REACH);
  const notice = closingNoticeAt(tail, writer.orders);
  if (notice >= 0) return [tail.length - notice, "notice"];
  const start = [cardAt(tail, writer), signOffAt(tail, writer), foreignStockAt(tail)].find((at) => at >= 0);
  return start === undefined ? undefined : [tail.length - start, "signature"];
}

export interface Unsigned {
  lines: Line[];
  /** What stood under `-- ` or a declared signature could be more of the reply: it is long, or looks like an order. */
  doubt: boolean;
  guesses: Guess[];
}

export function unsigned(all: Line[], writer: Writer, signature = ""): Unsigned {
  const dashes = all.findIndex(({ text }) => /^--[ \u00a0]$/.test(text));
  const end = Math.min(all.length, ...[dashes, declaredAt(all, signature)].filter((at) => at >= 0));
  const cut = all.slice(end).filter(({ bare }) => bare);
  const doubt = cut.length > 8 || cut.some(({ bare }) => bare.length > 120 || /^\p{Ll}{3,}: \p{L}/u.test(bare));

  const marked = withoutStock(all.slice(0, end).filter((line) => line.signature));
  const guesses = hasWords(marked) ? [leftOut(marked, "signature")] : [];
  let lines = withoutStock(all.slice(0, end).filter((line) => !line.signature));

  for (let layers = 0; layers < MOST_LAYERS && lines.length > 0; layers++) {
    lines = withSignOffApart(lines, writer);
    const opening = openingNoticeEnd(lines.slice(0, REACH), writer.orders);
    const last = opening > 0 ? undefined : lastLayer(lines, writer);
    if (opening > 0) guesses.push(leftOut(lines.splice(0, opening), "notice", "start"));
    else if (last) guesses.push(leftOut(lines.splice(-last[0]), last[1]));
    else break;
    lines = withoutStock(lines);
  }
  return { lines: trimmed(lines), doubt, guesses };
}
