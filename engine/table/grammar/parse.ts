// Splits a reply into prose and orders. It never fails: a mistake is returned beside the best guess at what was meant.
import type { Field } from "../fields.ts";
import type { Order } from "../order.ts";
import { listed, quoted } from "../phrases.ts";
import { type Refusal, refuse } from "../verdict.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { bareOrder, type Hints, isSecret, isWrapped, keyedOrder, slipFor } from "./classify.ts";
import type { Command } from "./command.ts";
import { asWord, type Line, readLine } from "./line.ts";
import { flattenFlow, itemsOf } from "./yaml.ts";

export interface Parsed {
  prose: string;
  commands: Command[];
  /** The lines that each command was read from, for a refusal to quote. */
  typed: Map<Command, string>;
  /** The first line that could not be read. */
  mistake?: { refusal: Refusal; line: string };
  /** The private or anonymous order that some prose stands below. */
  proseBelow?: string;
}

/** An order's or a detail's value, while its lines are still being gathered. */
interface Slot {
  word: string;
  field: Field | undefined;
  first: Line;
  /** One for each item of a list. */
  items: string[];
  typed: string[];
  block: boolean;
  listing: boolean;
}

interface Gathered {
  order: Order;
  slot: Slot;
  details: Slot[];
}

const FENCE = /^(?:```|~~~)\s*(\w*)$/;
const BLOCK_SCALAR = /^[|>][+-]?\d?$/;
const HEADERS = ["from", "to"];

export const parseReply = (text: string, vocabulary: Vocabulary, hints: Hints = {}): Parsed =>
  new Parser(text, vocabulary, hints).parse();

class Parser {
  private readonly lines: Line[];
  private readonly orders: Gathered[] = [];
  private readonly roaming: Slot[] = [];
  private readonly prose: string[] = [];
  private mistake: Parsed["mistake"];
  private proseBelow: string | undefined;
  private secretAbove: string | undefined;
  /** The value last given, until prose comes. */
  private slot: Slot | undefined;
  /** What the line directly above was. */
  private above: "blank" | "prose" | "order" = "blank";
  private fence: "orders" | "prose" | undefined;

  constructor(
    text: string,
    private readonly vocabulary: Vocabulary,
    private readonly hints: Hints,
  ) {
    const isOrder = (word: string) => vocabulary.orders.has(asWord(word));
    this.lines = text.split(/\r\n?|[\n\u2028\u2029]/).flatMap((raw) => {
      const line = readLine(raw);
      return flattenFlow(line.key === "orders" ? line.rest : line.text, isOrder)?.map(readLine) ?? line;
    });
  }

  parse(): Parsed {
    for (const [at, line] of this.lines.entries()) this.take(line, at);
    for (const slot of this.roaming) {
      const home = this.orders.find(({ order }) => order.details?.[slot.word]?.roams);
      if (home) home.details.push(slot);
      else this.stray(slot.first, slot.word);
    }
    const typed = new Map(this.orders.flatMap(toCommands));
    const prose = this.prose
      .join("\n")
      .replace(/^\s*\n/, "")
      .trimEnd();
    return { prose, commands: [...typed.keys()], typed, mistake: this.mistake, proseBelow: this.proseBelow };
  }

  private take(line: Line, at: number): void {
    const { slot } = this;
    if (!line.text) {
      if (this.above !== "order" && !slot) this.prose.push(line.raw);
      this.above = "blank";
    } else if (slot?.block && line.indent > slot.first.indent) {
      this.extend(slot, line, `${line.raw.trim()}`.replace(/\s+/g, " "));
    } else if (this.isScaffolding(line, at)) {
      this.above = "blank";
    } else if (slot && isCount(slot, line)) {
      slot.listing = true;
      slot.items.push("");
      this.extend(slot, line, `${line.label} ${line.rest}`);
    } else if (!this.takeKeyed(line) && !this.takeBare(line, at) && !this.takeMore(line)) {
      this.takeProse(line);
    }
  }

  /** Fences, comments, document marks and the `orders:` wrapper say nothing themselves. */
  private isScaffolding(line: Line, at: number): boolean {
    const language = FENCE.exec(line.text)?.[1];
    if (language !== undefined) {
      const was = this.fence;
      const holdsOrders = /^ya?ml$/i.test(language) || (!language && this.isOrderly(this.lines[at + 1]));
      this.fence = was ? undefined : holdsOrders ? "orders" : "prose";
      return (was ?? this.fence) === "orders";
    }
    if (line.key === "orders") return line.rest === "";
    if (line.text === "---")
      return this.fence === "orders" || this.above === "order" || this.isOrderly(this.lines[at + 1]);
    return this.fence === "orders" && line.text.startsWith("#");
  }

  private isOrderly(line: Line | undefined): boolean {
    if (!line) return false;
    const detail = this.vocabulary.details.has(line.key ?? "") && !HEADERS.includes(line.key ?? "");
    return (
      detail || line.key === "orders" || Boolean(keyedOrder(line, this.vocabulary) ?? bareOrder(line, this.vocabulary))
    );
  }

  private takeKeyed(line: Line): boolean {
    if (!line.key) return false;
    const order = keyedOrder(line, this.vocabulary);
    if (order) return this.begin(order, line, order.value ? line.rest : "");
    if (this.vocabulary.details.has(line.key)) return this.takeDetail(line.key, line);
    const details = this.slot ? Object.keys(this.orders.at(-1)?.order.details ?? {}) : [];
    const privates = [...this.vocabulary.details].flatMap(([word, field]) => (field.private ? word : []));
    const meant = slipFor(line, this.vocabulary, [...details, ...privates], this.hints);
    if (!meant) return false;
    const mended = this.vocabulary.orders.get(meant);
    const otherwise = mended?.private || privates.includes(meant) ? "word it without the colon" : "answer `anyway`";
    this.refuse(
      line,
      "near-miss",
      `${quoted(line.label)} is not an order. Did you mean \`${meant}\`? If the line is part of your story, ${otherwise}.`,
    );
    return mended ? this.begin(mended, line, line.rest) : this.takeDetail(meant, line);
  }

  private takeDetail(word: string, line: Line): boolean {
    if (HEADERS.includes(word) && !this.slot) return false;
    const last = this.orders.at(-1);
    const own = last?.order.details?.[word];
    const field = own ?? this.vocabulary.details.get(word);
    if (!own && this.hints.lenient && !field?.private) return false;
    const slot = this.open(word, field, line, line.rest);
    if (field?.private) this.secretAbove = word;
    if (own) last.details.push(slot);
    else if (field?.roams) this.roaming.push(slot);
    else this.stray(line, word);
    return true;
  }

  private takeBare(line: Line, at: number): boolean {
    const order = bareOrder(line, this.vocabulary);
    if (!order || (this.above !== "blank" && isWrapped(line, this.lines[at - 1]))) return false;
    if (this.slot && isAwaited(this.slot, line)) return false;
    const below = this.lines[at + 1];
    const beside = this.above === "order" || this.isOrderly(below) || this.fence === "orders";
    const alone = this.above === "blank" && !below?.text;
    // "Again." is a sentence when prose stands around it, unless it ends the letter and is just what was asked for.
    const plain = () => /\w$/.test(line.text) || this.lines.every((other) => !other.text || this.isOrderly(other));
    const answers = () =>
      this.lines.every((other, n) => n <= at || !other.text) && this.hints.expected?.().includes(order.word);
    if (!beside && !(alone && (plain() || answers()))) return false;
    this.begin(order, line, "");
    if (this.slot) this.slot.field = undefined;
    return true;
  }

  /** A line under an order goes on with its value, or gives the next item of its list. */
  private takeMore(line: Line): boolean {
    const { slot } = this;
    if (!slot?.field || !(this.above === "order" || isAwaited(slot, line))) return false;
    const item = line.bulleted && (slot.listing || !slot.items.some(Boolean));
    if (item) slot.items.push("");
    slot.listing ||= item;
    this.extend(slot, line, item || !line.bulleted ? line.text : line.raw.trim().replace(/\s+/g, " "));
    return true;
  }

  private takeProse(line: Line): void {
    if (this.fence === "orders") {
      this.refuse(line, "not-an-order", "This line is inside your block of orders, but is not an order.");
      return;
    }
    if (this.slot && this.prose.at(-1)?.trim()) this.prose.push("");
    this.prose.push(line.raw);
    this.proseBelow ??= this.secretAbove;
    this.slot = undefined;
    this.above = "prose";
  }

  private begin(order: Order, line: Line, value: string): true {
    this.orders.push({ order, slot: this.open(order.word, order.value, line, value), details: [] });
    if (isSecret(order) && order.value?.kind === "text") this.secretAbove = order.word;
    return true;
  }

  private open(word: string, field: Field | undefined, first: Line, value: string): Slot {
    const block = BLOCK_SCALAR.test(value);
    this.slot = { word, field, first, items: [block ? "" : value], typed: [first.raw.trim()], block, listing: false };
    this.above = "order";
    return this.slot;
  }

  private extend(slot: Slot, line: Line, more: string): void {
    const last = slot.items.pop();
    slot.items.push(last ? `${last} ${more}` : more);
    slot.typed.push(line.raw.trim());
    this.above = "order";
  }

  private stray(line: Line, word: string): void {
    const homes = [...this.vocabulary.orders.values()].filter((order) => order.details?.[word]);
    const under = listed(
      homes.map((order) => `\`${order.word}\``),
      "or",
    );
    const otherwise = this.vocabulary.details.get(word)?.private
      ? ""
      : " If the line is part of your story, answer `anyway`.";
    this.refuse(line, "stray-detail", `\`${word}:\` is a detail, and belongs under ${under}.${otherwise}`);
  }

  private refuse(line: Line, code: string, why: string): void {
    this.mistake ??= { refusal: refuse(code, why), line: line.raw.trim() };
  }
}

/** Under an empty word that takes counts, `NAME: number` is a count, even if NAME is an order word. */
function isCount(slot: Slot, line: Line): boolean {
  const open = slot.listing || !slot.items.some(Boolean) || /,$/.test(slot.items.at(-1) ?? "");
  return slot.field?.kind === "counts" && open && /^\d+,?$/.test(line.rest);
}

/** An indented or bulleted line still belongs to an empty word when blank lines were doubled in between. */
function isAwaited(slot: Slot, line: Line): boolean {
  if (!slot.field || (slot.items.some(Boolean) && !slot.listing)) return false;
  return line.indent > slot.first.indent;
}

function valuesOf({ field, items, block }: Slot): string[] {
  if (!field) return [""];
  const values = items.filter(Boolean).flatMap((item) => (block ? item : itemsOf(item, field)));
  return field.kind === "counts" || field.kind === "names" || values.length === 0 ? [values.join(", ")] : values;
}

/** A list under an order is that order once for each item. The details go with the first. */
function toCommands({ order, slot, details }: Gathered): [Command, string][] {
  const typed = [slot, ...details].flatMap((part) => part.typed).join("\n");
  return valuesOf(slot).map((value, at) => {
    const command: Command = { word: order.word, value, details: {} };
    for (const detail of at === 0 ? details : []) {
      command.details[detail.word] ??= [];
      command.details[detail.word]?.push(...valuesOf(detail));
    }
    return [command, typed];
  });
}
