// Which of the text above, between and below a quote is the writer's reply.
import { hasContact, type Writer } from "./added/cards.ts";
import { unsigned } from "./added/signature.ts";
import { hasWords, type Line, lineOf } from "./lines.ts";
import type { Guess } from "./mail.ts";
import type { Parted } from "./quote/quotes.ts";

const NOTES = {
  below: "You wrote above the quoted letter, so the text below its end was not read.",
  inside:
    "If you wrote inside the quoted letter, some of that could not be told from the quote. Send it again, above the quote.",
  signature: "The end of your letter was taken for a signature, and was not read.",
};

const HELLO =
  /^(?:hi|hiya|hello|hey|dear|greetings|(?:good )?(?:morning|afternoon|evening)(?=[,!]| all| every| folks)|hallo|hej|hei|hoi|hola|olá|ciao|salut|bonjour|bonsoir)(?![\p{L}'’])/iu;
const POINTER =
  /\b(?:see|(?:repl(?:y|ies)|answers?|responses?|comments?|move|turn|post)(?: is| are)?) (?:below|inline)\b/i;

const textOf = (lines: Line[]) => lines.flatMap(({ bare }) => bare || []).join(" ");

/** "Hi all,", or in any language a word or two and a comma. */
const isGreeting = (text: string) =>
  /^[^\s,]+(?: [^\s,]+){0,2},$/.test(text) || (HELLO.test(text) && /^[^\s,]+,?(?: [^\s,.?]+){0,2}$/.test(text));

/** Whether what stands above the quote only leads up to something. */
const leadsOn = (text: string) => text.length < 100 && (isGreeting(text) || HELLO.test(text) || POINTER.test(text));

const isSentence = ({ bare }: Line) => /[.!?…]["”']?$/.test(bare);

/** One who types with the cursor in their signature has an order inside the program's mark, or nothing outside it. */
function isTypedInSignature(pieces: Line[][], { orders }: Writer): boolean {
  const lines = pieces.flat().filter(({ bare }) => bare);
  const marked = lines.filter((line) => line.signature);
  return marked.some(orders.has) || (marked.length === lines.length && marked.slice(0, 1).some(isSentence));
}

/** The signature is then at most what follows their last sentence or order. */
function unmarked(lines: Line[], { orders }: Writer): Line[] {
  const last = lines.findLastIndex((line) => isSentence(line) || orders.has(line));
  return lines.map((line, at) => (at <= last ? { ...line, signature: false } : line));
}

export interface OwnWords {
  lines: Line[];
  notes: string[];
  guesses: Guess[];
}

export function ownWords(parted: Parted, writer: Writer, declared?: string): OwnWords {
  const inside = isTypedInSignature([parted.above, ...parted.between, parted.below], writer);
  const read = (lines: Line[], signature?: string) =>
    unsigned(inside ? unmarked(lines, writer) : lines, writer, signature);
  const [above, below] = [read(parted.above, declared), read(parted.below, declared)];
  const answers = parted.between.map((answer) => read(answer));
  const between = answers.filter((answer) => hasWords(answer.lines));
  const opening = above.lines.some(writer.orders.has) ? "" : textOf(above.lines);
  const led = leadsOn(opening) && (below.lines.some(writer.orders.has) || !below.lines.some(hasContact));
  // Company footers stand below the quote. But one who answers point by point, and cuts off the rest, ends there too.
  const readsBelow = !hasWords(above.lines) || led || (between.length > 0 && !parted.whole);
  const rest = [...between, ...(readsBelow && below.lines.length > 0 ? [below] : [])];
  const greets = led && between.length === 0 && hasWords(below.lines) && isGreeting(opening);
  const kept = greets || above.lines.length === 0 ? rest : [above, ...rest];
  const lines = kept.flatMap((piece, at) => (at > 0 ? [lineOf(""), ...piece.lines] : piece.lines));
  const pieces = [above, ...answers, below];
  const notes = [
    !readsBelow && hasWords(below.lines) && NOTES.below,
    (parted.grown || (parted.quoted && lines.length === 0)) && NOTES.inside,
    pieces.some(({ doubt }) => doubt) && NOTES.signature,
  ];
  const greeting = greets ? [{ text: opening, note: "Your greeting above the quoted letter was left out." }] : [];
  return {
    lines,
    notes: notes.filter((note) => note !== false),
    guesses: [...greeting, ...pieces.flatMap(({ guesses }) => guesses)],
  };
}
