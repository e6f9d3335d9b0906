// A block that ends a player's replies again and again is their signature, unless it could as well be a refrain.
import { hasContact, isCardLine, isNameLine, type Writer } from "../../../mailer/read/added/cards.ts";
import { leftOut } from "../../../mailer/read/added/signature.ts";
import { namesBrand } from "../../../mailer/read/added/stock.ts";
import { hashOf, lettersOf } from "../../../mailer/read/fingerprint.ts";
import { isRule, type Line, plainLines, previousWords } from "../../../mailer/read/lines.ts";
import type { Guess } from "../../../mailer/read/mail.ts";
import type { Ending, SeatMail } from "../../store/mail/mail-state.ts";
import { keepLast } from "../letters/queue.ts";

const TIMES = 3;
const [MOST_LINES, MOST_BLOCKS, MOST_KEPT, MOST_TOLD] = [24, 4, 12, 12];
const REFRAIN =
  "Your replies keep ending with the same words, which were kept as yours. If they are a signature, send `signature:` and their first few words.";

/** One of the ways in which a reply could be parted into its own words and a signature. */
interface Block {
  above: Line[];
  lines: Line[];
  hash: number;
  /** It looks like a signature, wherever it stands. */
  signed: boolean;
  /** It is a paragraph directly below an order, where a story's refrain seldom is. */
  belowOrder: boolean;
}

const textOf = (lines: Line[]) => lines.map(({ text }) => text).join("\n");
const hashOfText = (text: string) => hashOf(lettersOf(text));

const isTitle = ({ bare }: Line) => !/[,.!?…]$|^\p{Ll}|\s\p{Ll}{4}/u.test(bare);

function isSigned(lines: Line[], writer: Writer): boolean {
  const [first, ...rest] = lines.filter(({ bare }) => bare);
  if (!first) return false;
  const telling = isNameLine(first, writer) || (isCardLine(first) && (hasContact(first) || namesBrand(first)));
  // A closing, a rule or a title may stand above the name. Anything else there may be a move or an answer.
  const heading = isRule(first) || first.bare.endsWith(",") || (isTitle(first) && first.bare.includes(" "));
  const headed = heading && rest.some((line) => isNameLine(line, writer) || hasContact(line));
  const titled = rest.length > 0 && [first, ...rest].every(isTitle);
  const motto = /^["“].*["”]\s[-–—~] ?\p{Lu}[\p{L}. ]{2,30}$/su.test(
    [first, ...rest].map(({ bare }) => bare).join(" "),
  );
  return telling || headed || titled || motto || (isRule(first) && /^(?:--|_+)$/.test(first.bare));
}

/** Longest first. None has an order in it, or is all of the reply. */
function blocksOf(text: string, writer: Writer): Block[] {
  const all = plainLines(text);
  const blocks: Block[] = [];
  for (let at = all.length - 1; at > 0 && at >= all.length - MOST_LINES && blocks.length < MOST_BLOCKS; at--) {
    const [line, lines, upper] = [all[at], all.slice(at), all[previousWords(all, at)]];
    if (!line?.bare) continue;
    if (writer.orders.has(line) || !upper || upper.bare.endsWith(":")) break;
    const [apart, ordered, signed] = [!all[at - 1]?.bare, writer.orders.has(upper), isSigned(lines, writer)];
    if (!lettersOf(textOf(lines)) || !(apart || (signed && (ordered || isNameLine(line, writer))))) continue;
    const belowOrder = apart && writer.orders.isPlain(upper);
    blocks.unshift({ above: all.slice(0, at), lines, hash: hashOfText(textOf(lines)), signed, belowOrder });
  }
  return blocks;
}

/** What would be known of a block if this reply were counted. The same reply sent again counts once. */
function counted({ endings }: SeatMail, { hash, above, belowOrder }: Block): Ending {
  const old = endings.find((one) => one.hash === hash) ?? { hash, above: 0, times: 0, belowOrders: 0 };
  const now = hashOfText(textOf(above));
  if (old.above === now || old.signature) return old;
  return { hash, above: now, times: old.times + 1, belowOrders: old.belowOrders + Number(belowOrder) };
}

export interface Unsigned {
  text: string;
  guesses: Guess[];
  /** Remembers how the reply ended. One that was refused or undoes another may well be sent again, mended. */
  count(again: boolean): void;
}

/** `isAnswer` says whether some words would be played as an order. */
export function withoutEnding(
  mine: SeatMail,
  text: string,
  writer: Writer,
  isAnswer: (text: string) => boolean,
): Unsigned {
  const blocks = blocksOf(text, writer).map((block) => ({ ...block, ending: counted(mine, block) }));
  const often = blocks.filter(({ ending }) => ending.times >= TIMES);
  const cut = often.find(
    ({ ending, signed, lines }) =>
      ending.signature || ((signed || ending.belowOrders >= TIMES - 1) && !isAnswer(textOf(lines))),
  );
  const refrain = often[0] && !cut ? [{ text: `${REFRAIN} ${textOf(often[0].lines)}`, note: REFRAIN }] : [];
  return {
    text: cut ? textOf(cut.above).trimEnd() : text,
    guesses: cut ? [leftOut(cut.lines, "signature")] : refrain,
    count(again) {
      if (again)
        mine.endings = mine.endings.filter(
          (one) => one.signature || blocks.some(({ hash, signed }) => signed && hash === one.hash),
        );
      const fresh = blocks
        .filter((block) => !again || block.signed || block === cut)
        .map((block) => (block === cut ? { ...block.ending, signature: true as const } : block.ending));
      const all = [...mine.endings.filter(({ hash }) => !fresh.some((one) => one.hash === hash)), ...fresh];
      // Those seen once are forgotten first.
      const once = all.filter(({ times }) => times === 1).slice(-MOST_KEPT);
      mine.endings = [...all.filter(({ times }) => times > 1).slice(-MOST_KEPT / 2), ...once];
    },
  };
}

/** The notes about words whose fate this seat has not yet been told. A scanner's version or date may change. */
export function untold(mine: SeatMail, guesses: Guess[]): string[] {
  return guesses.flatMap(({ text, note }) => {
    const hash = hashOfText(text.replace(/\d/g, ""));
    const told = mine.leftOut.includes(hash);
    keepLast(mine.leftOut, hash, MOST_TOLD);
    return told ? [] : note;
  });
}
