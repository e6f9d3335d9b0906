// Splits a reply into prose and orders. It never fails: a mistake is returned beside the best guess at what was meant.

import type { Field, Order } from "../../contract.ts";
import { type Refusal, refuse } from "../../playing/verdict.ts";
import { folded, listed } from "../../words/phrases.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { bareOrder, type Hints, isHeader, isMeant, isOrderly, isSecret, keyedOrder } from "./classify.ts";
import type { Command } from "./command.ts";
import { isDoubled, lineAbove, lineBelow, type Placed, place } from "./layout.ts";
import { readLine } from "./line.ts";
import { privateDetailOf } from "./private-slips.ts";
import { piecesOf } from "./run-on.ts";
import { type Slip, UNLESS } from "./slip-messages.ts";
import { Slips } from "./slips.ts";
import { OpenValue } from "./value.ts";
import { withoutFlow } from "./yaml.ts";

export interface Parsed {
  prose: string;
  commands: Command[];
  /** The lines that each command was read from, for a refusal to quote. */
  typed: Map<Command, string>;
  /** The commands that are only a guess at what a line meant. */
  guessed: Set<Command>;
  /** The first line that could not be read. */
  mistake?: { refusal: Refusal; line: string; private?: boolean };
  /** The private or anonymous order that some prose stands below. */
  proseBelow?: string;
  /** The prose that stands after the first order. */
  proseAfter?: string;
}

interface Gathered {
  order: Order;
  current: OpenValue;
  details: OpenValue[];
  guessed: boolean;
}

const FENCE = /^(?:```|~~~)\s*(\w*)$/;

export const parseReply = (text: string, vocabulary: Vocabulary, hints: Hints = {}): Parsed =>
  new Parser(text, vocabulary, hints).parse();

class Parser {
  private readonly lines: Placed[];
  private readonly slips: Slips;
  private readonly onlyOrders: boolean;
  private readonly doubled: boolean;
  private readonly orders: Gathered[] = [];
  private readonly roaming: OpenValue[] = [];
  private readonly prose: string[] = [];
  private readonly after: string[] = [];
  private mistake: Parsed["mistake"];
  private proseBelow: string | undefined;
  private secretAbove: string | undefined;
  /** The value last given, until prose comes. */
  private current: OpenValue | undefined;
  private fence: "orders" | "prose" | undefined;
  /** The last line that only framed the orders. Nothing continues across it. */
  private scaffold: Placed | undefined;
  /** The line in hand has been refused. */
  private doubting = false;
  private expected: string[] | undefined;

  constructor(
    text: string,
    private readonly vocabulary: Vocabulary,
    private readonly hints: Hints,
  ) {
    const lines = text.split(/\r\n?|[\n\u2028\u2029]/).map(readLine);
    this.lines = place(withoutFlow(lines, (word) => vocabulary.orders.has(word)));
    this.slips = new Slips(vocabulary, hints);
    this.onlyOrders = this.lines.every((line) => isOrderly(line, vocabulary));
    this.doubled = isDoubled(this.lines);
  }

  parse(): Parsed {
    for (const line of this.lines) this.take(line);
    const homes = new Map<string, Gathered | undefined>();
    for (const current of this.roaming) {
      const { word } = current;
      if (!homes.has(word))
        homes.set(
          word,
          this.orders.find(({ order }) => order.details?.[word]?.roams),
        );
      const home = homes.get(word);
      if (home) home.details.push(current);
      else this.stray(current.first, word);
    }
    const typed = new Map<Command, string>();
    const guessed = new Set<Command>();
    for (const gathered of this.orders) {
      for (const [command, lines] of toCommands(gathered)) {
        typed.set(command, lines);
        if (gathered.guessed) guessed.add(command);
      }
    }
    const prose = this.prose.join("\n").trimEnd();
    return {
      prose,
      commands: [...typed.keys()],
      typed,
      guessed,
      mistake: this.mistake,
      proseBelow: this.proseBelow,
      proseAfter: this.after.join("\n"),
    };
  }

  private take(line: Placed): void {
    this.doubting = false;
    if (this.current?.claims(line)) return;
    if (this.isScaffolding(line)) this.scaffold = line;
    else if (!this.takeRunOn(line)) this.takeWhole(line);
  }

  private takeWhole(line: Placed): void {
    const taken =
      this.takeSlip(line, this.slips.mislabelled(line, this.open)) ||
      this.takeKeyed(line) ||
      this.takeBare(line) ||
      (!(this.current?.awaits(line) && !line.key) && this.takeSlip(line, this.slips.find(line, this.open))) ||
      this.takeMore(line);
    if (!taken) this.takeProse(line);
  }

  /** The order that the next line would stand under. */
  private get open(): Order | undefined {
    return this.current && this.orders.at(-1)?.order;
  }

  private takeRunOn(line: Placed): boolean {
    const open = lineAbove(line) || this.vocabulary.details.has(line.key ?? "") ? this.open : undefined;
    const pieces =
      this.hints.lenient || !line.text.includes(":") ? [] : piecesOf(line, this.vocabulary, open).map(readLine);
    const words = pieces.slice(1).map(({ key = "" }) => key);
    const word = words.find((one) => this.isSealed(one)) ?? words[0];
    if (!word) return false;
    this.refuseSlip(line, word, `\`${word}:\` needs a line of its own. ${UNLESS}`);
    // Prose on the same line as a Secret or a Line is likely to be about it.
    if (this.isSealed(word)) this.secretAbove = word;
    for (const piece of pieces) if (piece.text) this.takeWhole({ ...line, ...piece });
    return true;
  }

  private isUnderOrder(line: Placed): boolean {
    const above = lineAbove(line);
    return this.current !== undefined && above !== undefined && above !== this.scaffold;
  }

  /** Fences, comments, document marks and the `orders:` wrapper say nothing themselves. */
  private isScaffolding(line: Placed): boolean {
    const leads = () => isOrderly(line.next, this.vocabulary);
    const language = FENCE.exec(line.text)?.[1];
    if (language !== undefined) {
      const was = this.fence;
      this.fence = was ? undefined : /^ya?ml$/i.test(language) || (!language && leads()) ? "orders" : "prose";
      return (was ?? this.fence) === "orders";
    }
    if (line.key === "orders") return line.rest === "" && (leads() || /^(?:#|```)/.test(line.next?.text ?? ""));
    const fenced = this.fence === "orders";
    // A phone makes a dash of two hyphens.
    const rule = /^(?:---|[—–]-)$/.test(line.tidy);
    if (rule)
      return (
        fenced || this.isUnderOrder(line) || (leads() && Boolean(lineBelow(line) || !line.previous || this.current))
      );
    if (line.text === "..." || line.text === "…") return fenced || (this.isUnderOrder(line) && !line.wrapped);
    const amid = (this.current || (this.scaffold && line.previous === this.scaffold)) && !line.wrapped;
    return line.text.startsWith("#") && (fenced || Boolean(amid && line.text[1] === " " && lineBelow(line) && leads()));
  }

  private takeKeyed(line: Placed): boolean {
    const { key, rest } = line;
    const order = keyedOrder(line, this.vocabulary);
    if (order && this.isMidSentence(line)) {
      if (this.hints.lenient) return false;
      const why = `This could be the order \`${order.word}\`, or more of the sentence above. For the order, leave an empty line above it. Otherwise answer \`anyway\`.`;
      this.refuse(line, "ambiguous", why, order.word);
    }
    if (order) return this.begin(order, line, order.value, order.value ? rest : "");
    const field = this.vocabulary.details.get(key ?? "");
    // Another order's private detail is a slip for this one's.
    if (!key || !field || (field.private && (privateDetailOf(this.open) ?? key) !== key)) return false;
    return (
      (this.current !== undefined || !isHeader(line) || this.isDetailAstray(key, line)) &&
      this.takeDetail(key, line, rest)
    );
  }

  /** A mail program may wrap "she hauled on the line: it held" just before the order's word. */
  private isMidSentence({ wrapped, bulleted, key, label, previous }: Placed): boolean {
    return wrapped && !this.current && !bulleted && label === key && /\p{Ll},?$/u.test(previous?.text ?? "");
  }

  /** Away from its order, `from:` is still a detail if it is written as one, or names one of its choices. */
  private isDetailAstray(word: string, line: Placed): boolean {
    if (this.vocabulary.details.get(word)?.choices?.includes(folded(line.rest))) return true;
    const heading = isHeader(line.previous) || isHeader(line.next);
    return line.label === word && !line.wrapped && !heading && this.orders.at(-1)?.order.details?.[word] !== undefined;
  }

  private takeDetail(word: string, line: Placed, value: string): boolean {
    const last = this.orders.at(-1);
    const own = last?.order.details?.[word];
    const field = own ?? this.vocabulary.details.get(word);
    if (!own && this.hints.lenient && !field?.private && !(field?.roams && this.current)) return false;
    this.current = new OpenValue(word, field, line, value);
    if (field?.private) this.secretAbove = word;
    if (own) last.details.push(this.current);
    else if (field?.roams) this.roaming.push(this.current);
    else this.stray(line, word);
    return true;
  }

  private takeBare(line: Placed): boolean {
    const order = bareOrder(line, this.vocabulary);
    if (!order || this.current?.awaits(line)) return false;
    const asked = () => {
      this.expected ??= this.hints.expected?.() ?? [];
      return this.expected.includes(order.id);
    };
    // A mail program wraps in mid-sentence, and seldom just before the last word of an order.
    const ended = /[.!?]["']?$/.test(line.previous?.text ?? "");
    if (
      line.wrapped &&
      !line.bulleted &&
      (this.current ? this.current.field && !(ended && /\w$/.test(line.text)) : !ended)
    ) {
      if (!this.current || this.hints.lenient || !/\w$/.test(line.text) || !asked()) return false;
      const why = `This could be the order \`${order.word}\`, or the last word of the line above. For the order, leave an empty line above it. Otherwise answer \`anyway\`.`;
      this.refuse(line, "ambiguous", why);
    }
    const company = { afterOrder: this.current !== undefined, onlyOrders: this.onlyOrders, asked };
    const meant = this.fence === "orders" || isMeant(line, this.vocabulary, company);
    // A story may well end on "Leave". Where a wrong guess would cost a seat or a Secret, its writer is asked.
    const amongProse = this.fence !== "orders" && !this.onlyOrders && !company.afterOrder && !lineBelow(line);
    if (meant && order.grave && amongProse && /^\W*\p{Lu}/u.test(line.text) && !asked()) {
      if (this.hints.lenient) return false;
      this.refuse(
        line,
        "ambiguous",
        `This could be the order \`${order.word}\`, or a line of your story. For the order, send \`${order.word}\`. ${UNLESS}`,
      );
    }
    return meant && this.begin(order, line, undefined, "");
  }

  private takeSlip(line: Placed, slip: Slip | undefined): boolean {
    if (!slip) return false;
    const order = this.vocabulary.orders.get(slip.word);
    this.refuseSlip(line, slip.word, slip.why);
    if (slip.prose) this.takeProse({ ...line, raw: slip.prose });
    return order ? this.begin(order, line, order.value, slip.value) : this.takeDetail(slip.word, line, slip.value);
  }

  private isSealed(word: string): boolean {
    const order = this.vocabulary.orders.get(word);
    return order ? isSecret(order) : Boolean(this.vocabulary.details.get(word)?.private);
  }

  private refuseSlip(line: Placed, word: string, why: string): void {
    // `anyway` answers for every slip in the letter, so the one to ask about is the one that could cost a Secret.
    if (this.isSealed(word)) this.mistake = undefined;
    this.refuse(line, "near-miss", why, word);
  }

  private takeMore(line: Placed): boolean {
    const { current } = this;
    // What stands under `whisper: Ben` is the whisper.
    if (!current?.field || (this.open?.directsProse && current.first.rest)) return false;
    return (
      (this.isUnderOrder(line) || current.awaits(line) || (this.doubled && current.runsOn(line))) &&
      current.extend(line)
    );
  }

  private takeProse(line: Placed): void {
    if (this.fence === "orders") {
      this.refuse(line, "not-an-order", "This line is inside your block of orders, but is not an order.");
      return;
    }
    // Orders that stood between two paragraphs leave one blank line.
    const gap = this.current || line.previous === this.scaffold ? [""] : line.gap.map(({ raw }) => raw);
    this.prose.push([...(this.prose.length > 0 ? gap : []), line.raw].join("\n"));
    if (this.orders.length > 0) this.after.push(this.prose.at(-1) ?? "");
    this.proseBelow ??= this.secretAbove;
    this.current = undefined;
  }

  private begin(order: Order, line: Placed, field: Field | undefined, value: string): true {
    this.current = new OpenValue(order.word, field, line, value);
    this.orders.push({ order, current: this.current, details: [], guessed: this.doubting });
    if (isSecret(order) && order.value?.kind === "text") this.secretAbove = order.word;
    return true;
  }

  private stray(line: Placed, word: string): void {
    if (this.mistake) return;
    const homes = [...this.vocabulary.orders.values()].filter((order) => order.details?.[word]);
    const under = listed(
      homes.map((order) => `\`${order.word}\``),
      "or",
    );
    const otherwise = this.isSealed(word) ? "" : ` ${UNLESS}`;
    this.refuse(line, "stray-detail", `\`${word}:\` is a detail, and belongs under ${under}.${otherwise}`, word);
  }

  /** `word` is what the line was taken for. */
  private refuse(line: Placed, code: string, why: string, word = ""): void {
    const meant = this.vocabulary.orders.get(word) ?? this.vocabulary.details.get(word);
    this.doubting = true;
    this.mistake ??= { refusal: refuse(code, why), line: line.raw.trim(), private: meant?.private };
  }
}

/** A list under an order is that order once for each item. The details go with the first. */
function toCommands({ order, current, details }: Gathered): [Command, string][] {
  const typed = [current, ...details].flatMap((part) => part.typed).join("\n");
  return current.values().map((value, at) => {
    const command: Command = { id: order.id, word: order.word, value, details: {} };
    for (const detail of at === 0 ? details : []) {
      command.details[detail.word] ??= [];
      command.details[detail.word]?.push(...detail.values(true));
    }
    return [command, typed];
  });
}
