// A reply with no order in it, read as the answer to what its letter asked.

import type { Ask, Knowing, Offer, Order } from "../contract.ts";
import { standsBare } from "../orders/order.ts";
import { verdictOn } from "../playing/carry-out.ts";
import type { Answering } from "../playing/reply.ts";
import { Refusal } from "../playing/verdict.ts";
import type { Command } from "../reading/grammar/command.ts";
import { formatCommand } from "../reading/grammar/command.ts";
import { orderWithId } from "../reading/vocabulary.ts";
import { wordCount } from "../words/phrases.ts";
import { CHATTY, DEFERS } from "./courtesy.ts";
import { asValue, blanksIn, type Form, takesProse, withWords } from "./filling.ts";
import { countsIn, isAllOf, tellingWords } from "./gist.ts";
import type { Judge } from "./judge.ts";
import { clausesOf, cueIn, labelled, likeliest, numbered, polar, type Ready, readied } from "./picking.ts";
import { commandFor } from "./spoken.ts";

/** What a letter asked, and the ready replies that it showed, in order. */
export interface Shown {
  ask?: Ask;
  offers: Offer[];
}

export interface Answer extends Form {
  /** Words that went into no blank. */
  left: string;
  /** Its writer named this very reply. */
  picked?: true;
  /** Their words went into an order's blank. */
  worded?: boolean;
  /** They may have gone into the wrong blanks. */
  unsure?: boolean;
}

/** It picks a ready reply, and it cannot be told which. */
export const UNCLEAR = "unclear";

/** A blank takes a text this long without being asked to. */
const SHORT = 300;
/** Odds above the first are talk, which fills no blank. Those below the second are story, which picks no reply. */
const [TALK, STORY] = [0.4, -2.5];

const WANTING =
  /^(?:i(?:'?ll| will|'?d| would)? (?:take|have|(?:rather |really )?liked?|love|want|grab|pick|choose|go (?:with|for))|(?:can|could|may) i (?:have|take|get)|gimme|give me|mine is|(?:lowkey )?want|for me|it has to be|definitely) /i;
const isQuestion = (text: string) => /^(?:who|what|whats|when|where|why|how|which|does|do i|is)\b/i.test(text);

export class Answers {
  private readonly offers: Ready[];
  private readonly asked: Order[];
  /** The letter was a refusal. */
  private readonly mending: boolean;

  constructor(
    private readonly t: Knowing,
    private readonly shown: Shown,
    private readonly judge: Judge,
    private readonly letter: Answering,
  ) {
    const mending = Boolean(letter.refusal);
    this.mending = mending;
    this.offers = shown.offers.map((offer) => readied(t, offer));
    const ids = [...this.offers.flatMap(({ orders }) => orders[0]?.id ?? []), ...(shown.ask?.orders ?? [])];
    this.asked = [...new Set(ids)]
      .map((id) => orderWithId(t.rules, id))
      .filter(
        (order) =>
          mending ||
          !(verdictOn(t, order) instanceof Refusal) ||
          this.offers.some(({ orders }) => orders.includes(order)),
      );
  }

  firstOrders() {
    return this.offers[0]?.commands ?? [];
  }

  /** The letter offered this order, and the text says so in the words that it is asked for by. */
  isCued(order: Order, text: string): boolean {
    return this.asked.includes(order) && cueIn(text, order) !== undefined;
  }

  hasCue(text: string): boolean {
    return this.asked.some((order) => cueIn(text, order)?.denied === false);
  }

  /** By number. */
  picked(text: string): Answer | typeof UNCLEAR | undefined {
    const clauses = clausesOf(text);
    const last = text.length <= SHORT && clauses.length > 1 ? numbered(clauses.at(-1) ?? "", this.offers) : undefined;
    const pick =
      numbered(text, this.offers) ??
      (last && (!last.bare || /^\D{4}/.test(clauses.at(-1) ?? "")) && !last.rest
        ? {
            ...last,
            rest: clauses
              .slice(0, -1)
              .join("")
              .replace(/[\s,]+$/, ""),
          }
        : undefined);
    if (!pick || (pick.rest && pick.bare && this.counted(text))) return undefined;
    const offer = this.offers[pick.at];
    // The letter may show a numbered row too, such as the answers to an attempt.
    const row = this.asked[0]?.value?.kind === "number" && pick.bare && !this.mending ? this.asked[0] : undefined;
    if (row && !offer) return this.ordered(row, String(pick.at + 1), pick.rest);
    if (!offer) return pick.rest || this.offers.length === 0 ? undefined : UNCLEAR;
    if (row && !pick.rest && offer.commands[0]?.value !== String(pick.at + 1)) return UNCLEAR;
    return { ...this.fill(offer, pick.rest), picked: true };
  }

  /** The order that goes with story, such as `ready` with an ending. */
  following(): Command | undefined {
    const [first] = this.offers;
    return first && takesProse(first) && !this.mending && first.orders[0]?.spoken?.follows?.(this.t)
      ? first.commands[0]
      : undefined;
  }

  /** By anything less sure than a number or an order's own words. */
  guessed(text: string): Answer | undefined {
    const { offers, mending } = this;
    if (text.length > SHORT) return mending ? this.written(text) : undefined;
    const defers = DEFERS.test(clausesOf(text).at(-1) ?? "") && !this.hasCue(text) && this.judge(text) > 0;
    if (defers && !(mending && text.includes("\n"))) return undefined;
    const fit = labelled(text, offers);
    const named = fit && (fit.rest || (!/^["“]/.test(text) && this.judge(text) > 1.5 * STORY)) ? fit : undefined;
    const own = this.asked
      .map((order) => ({ order, given: order.spoken?.answer?.(text, this.t) }))
      .find(({ given }) => given);
    if (own?.given && !mending && (own.given.rest || this.judge(text) > 2 * STORY) && named?.rest !== "")
      return this.ordered(own.order, own.given.value, own.given.rest ?? "");
    return (
      this.counted(text) ??
      (named && !this.wantsOne()
        ? this.refined(this.fill(named.whole ? named.offer : this.alone(named.offer), named.rest), text)
        : undefined) ??
      this.cued(text) ??
      this.yesOrNo(text) ??
      this.gist(text) ??
      this.gistOfClause(text) ??
      this.written(text)
    );
  }

  private isRemark(text: string): boolean {
    return (
      !/["“]/.test(text) && ((wordCount(text) <= 3 && !/^\p{Lu}\S* .*\.$/u.test(text)) || this.judge(text) > STORY)
    );
  }

  private fill(form: Form, words: string): Answer {
    // Talk is never the story that a blank asks for.
    const onlyProse = takesProse(form) && blanksIn(form).length === 0;
    const chat =
      words.length < SHORT &&
      !words.includes("\n") &&
      (CHATTY.test(words) || DEFERS.test(words)) &&
      this.judge(words) > 3;
    return chat ||
      (onlyProse && words && this.judge(words) > (form.commands.length > 0 && wordCount(words) < 6 ? STORY : 0))
      ? { ...withWords(this.t, form, ""), left: words }
      : withWords(this.t, form, words);
  }

  /** Without the orders that it sends ahead, which a guess does not pick. */
  private alone({ prose, commands }: Form): Form {
    return { prose, commands: commands.slice(0, 1) };
  }

  private ordered(order: Order, value: string, rest: string): Answer {
    const all = [...this.offers, ...(order.offers?.(this.t) ?? []).map((offer) => readied(this.t, offer))];
    const offer = all.find(({ commands: [first] }) => first?.id === order.id && first.value === value);
    return this.fill(offer ?? { prose: "", commands: [commandFor(order, value)] }, rest);
  }

  private counted(text: string): Answer | undefined {
    const [order] = this.asked;
    const among = order?.value?.kind === "counts" && (order.spoken?.among ?? order.value.among)?.(this.t);
    const value =
      among && !/["“]/.test(text) && (/\d/.test(text) || this.judge(text) > 3 * STORY) && countsIn(text, among);
    const figures = (words: string) => String(words.match(/\b\d+\b/g));
    const alike =
      among && !value && /\d\D+\d/.test(text) && this.offers.find((offer) => figures(offer.text) === figures(text));
    if (alike) return this.fill(alike, "");
    return order && value ? { prose: "", commands: [commandFor(order, value)], left: "" } : undefined;
  }

  /** The ready reply that wants one piece of text, if the question does. */
  private wantsOne(): Ready | undefined {
    const [first] = this.offers;
    const alike = this.offers.filter(({ orders }) => orders[0] === first?.orders[0]);
    const same = alike.every(
      ({ commands }) =>
        commands[0] && first?.commands[0] && formatCommand(commands[0]) === formatCommand(first.commands[0]),
    );
    return first && same && !takesProse(first) && blanksIn(first).length === 1 ? first : undefined;
  }

  /** With what the order itself can tell from the words. */
  private refined(answer: Answer, text: string): Answer {
    const [first, ...rest] = answer.commands;
    const more = first && orderWithId(this.t.rules, first.id).spoken?.more?.(text, this.t);
    if (!first || !more) return answer;
    return {
      ...answer,
      left: Object.keys(more.details ?? {}).length > 0 ? "" : answer.left,
      commands: [
        { ...first, value: more.value ?? first.value, details: { ...first.details, ...more.details } },
        ...rest,
      ],
    };
  }

  private sending(order: Order, text: string, rest: string): Answer | undefined {
    const offers = this.offers.filter(({ orders }) => orders[0] === order);
    const affirmed = clausesOf(text).filter((clause) => !/\b(?:no|not|nothing|none)\b/i.test(clause));
    const usual = offers.length > 1 && standsBare(order) && !offers.some(takesProse) ? undefined : offers[0];
    const offer = (offers.length > 1 && likeliest(affirmed.join(""), offers)) || usual;
    const form = offer ? this.alone(offer) : standsBare(order) && { prose: "", commands: [commandFor(order)] };
    return form ? this.refined(this.fill(form, rest), text) : undefined;
  }

  private saying(says: "yes" | "no"): Order | undefined {
    const { ask } = this.shown;
    const marked = this.offers.filter((offer) => offer.says);
    if (marked.length > 0) return marked.find((offer) => offer.says === says)?.orders[0];
    const order = this.asked.find(({ spoken }) => spoken?.says === says);
    return order ?? (says === "no" && (ask?.pass || ask?.idle) ? orderWithId(this.t.rules, "pass") : undefined);
  }

  /** Where the question can be answered in prose, a cue must be the whole of a clause that is no story. */
  private cued(text: string): Answer | undefined {
    // Where one piece of text is wanted, only another ready reply's own order is listened for.
    const heeded = this.wantsOne()
      ? this.asked.filter(
          (order) => order.value?.kind === "name" && this.offers.some(({ orders }) => orders[0] === order),
        )
      : this.asked;
    const clauses = clausesOf(text);
    // Story seldom begins with the very words that an order is asked for by.
    const leads = (clause: string, order: Order) =>
      /^(?:(?:s?he|they) )?$/i.test(clause.slice(0, cueIn(clause, order)?.from)) &&
      !/^\p{Lu}(?:\S+ ){4}.*\.$/u.test(clause);
    const cues = heeded.flatMap((order) => {
      const at = clauses.findIndex(
        (clause) =>
          cueIn(clause, order) &&
          (this.isRemark(clause) || leads(clause, order)) &&
          !isQuestion(clause) &&
          wordCount(clause) <= 16,
      );
      return at < 0 ? [] : { order, at, ...cueIn(clauses[at] ?? "", order) };
    });
    const cue = cues.toSorted((a, b) => a.at - b.at).find(({ denied }) => !denied) ?? cues[0];
    const order = cue?.denied ? cue.order.spoken?.says === "yes" && this.saying("no") : cue?.order;
    const worded = this.offers.some(
      (offer) => offer.orders[0] === order && (takesProse(offer) || blanksIn(offer).length > 0),
    );
    const isNamed = ({ orders, commands }: Ready) =>
      orders[0] === order && tellingWords(text).some((word) => isAllOf(word, commands[0]?.value ?? ""));
    if (order && order.value?.kind === "name" && !order.spoken?.says && !this.offers.some(isNamed)) return undefined;
    if (!cue || !order || (!worded && !leads(clauses[cue.at] ?? "", cue.order) && this.judge(text) < 2 * STORY))
      return undefined;
    const others = clauses.filter((clause, at) => at !== cue.at && polar(clause)?.rest !== "").join("");
    return this.sending(
      order,
      text,
      others.replace(/[\s,]+$/, "") || (/\b(?:because|bc|since) (.+)/i.exec(text)?.[1] ?? ""),
    );
  }

  private yesOrNo(text: string): Answer | undefined {
    const { says, rest = "" } = polar(text) ?? {};
    if (!says || rest.includes("?")) return undefined;
    const [first] = this.offers;
    if (this.mending || !this.shown.ask) {
      // `anyway` moves words outward, so a bare yes is not enough for it.
      const meant =
        says === "yes" &&
        first &&
        first.text !== "anyway" &&
        !("ask" in first) &&
        wordCount(rest) <= 5 &&
        !/\b(?:but|except)\b/i.test(rest);
      return meant && blanksIn(first).length === 0 ? { ...withWords(this.t, first, ""), picked: true } : undefined;
    }
    const order = this.saying(says);
    if (!order || (rest && this.wantsOne())) return undefined;
    return this.sending(order, text, rest);
  }

  /** Where no reply takes words of the player's own, any word of a label is enough. */
  private gist(text: string): Answer | undefined {
    const closed = this.offers.every((offer) => !takesProse(offer)) && !this.wantsOne() && !this.mending;
    const offer = closed && !text.includes("?") && wordCount(text) <= 14 && likeliest(text, this.offers);
    if (!offer || isQuestion(text) || !this.isRemark(text)) return undefined;
    const said = tellingWords(text);
    const own = said.filter((word) => isAllOf(word, `${offer.label} ${offer.also ?? ""}`)).length;
    const stray = said.filter(
      (word) => !isAllOf(word, `${offer.label} ${offer.also ?? ""} ${this.shown.ask?.question ?? ""}`),
    ).length;
    const marked = said.some((word) => isAllOf(word, offer.also ?? ""));
    // A word of the question itself, such as "Secret", picks nothing.
    const telling = said.some(
      (word) => isAllOf(word, `${offer.label} ${offer.also ?? ""}`) && !isAllOf(word, this.shown.ask?.question ?? ""),
    );
    if (!telling || stray > own + (marked ? 2 : 0) || /\b(?:not|don'?t)\b/i.test(text)) return undefined;
    const blanks = blanksIn(offer).length;
    return blanks > 1 ? undefined : this.refined(this.fill(this.alone(offer), ""), text);
  }

  private gistOfClause(text: string): Answer | undefined {
    const clauses = this.judge(text) > STORY ? clausesOf(text).reverse() : [];
    return clauses.flatMap(
      (clause, at) => ((at === 0 || tellingWords(clause).length > 1) && this.gist(clause)) || [],
    )[0];
  }

  /** Someone who is only invited to name a thing may as well be telling the story, unless the thing is from it. */
  private pointedAt(offer: Ready, text: string): Answer | undefined {
    const thing = asValue(polar(text)?.says === "yes" ? (polar(text)?.rest ?? "") : text)
      .replace(WANTING, "")
      .replace(/(?:[,.!] .*| for me| i guess| i think| if .*| then| is mine)?[.!?]*$/, "");
    const words = tellingWords(thing);
    const isKnown = (word = "") => word.length > 2 && this.t.passages.find(word) !== undefined;
    const fits =
      wordCount(thing) <= 5 &&
      (/^(?:the|that|an?) /i.test(thing)
        ? isKnown(words.at(-1)) && !/ (?:is|are|was) /.test(thing)
        : words.length > 0 && wordCount(thing) <= 3 && isKnown(thing));
    const isSentence =
      text.startsWith(thing) && /^\p{Lu}.*\.$/u.test(text) && wordCount(text) > (/^(?:the|an?) /i.test(text) ? 3 : 0);
    return fits && !isSentence ? withWords(this.t, this.alone(offer), thing) : undefined;
  }

  /** The words are what a blank asks for. A clause at either end may add an order that a ready reply has. */
  private written(text: string): Answer | undefined {
    const [first] = this.offers;
    const offer = this.mending ? first && !("ask" in first) && blanksIn(first).length > 0 && first : this.wantsOne();
    // A private letter leaves out the replies that take prose, so its first may not be what was asked.
    if (!offer || (this.letter.private && !this.mending) || (this.mending && /^no\b(?! one)/i.test(text)))
      return undefined;
    const clauses = clausesOf(text);
    const extras = this.offers.flatMap(({ commands }) => commands.slice(1));
    const said = (clause = "") =>
      clauses.length > 1 && extras.find(({ id }) => cueIn(clause, orderWithId(this.t.rules, id)));
    const [before, after] = [said(clauses[0]), said(clauses.at(-1))];
    const words = clauses
      .slice(before ? 1 : 0, after ? -1 : undefined)
      .join("")
      .replace(/[\s,;–—-]+$/, "");
    const idle = (this.shown.ask?.idle || this.shown.ask?.pass) && !this.mending;
    if (idle) return this.pointedAt(offer, words);
    const several = this.mending && words.includes("\n");
    if (!several && this.judge(asValue(words)) > TALK) return undefined;
    const answer = withWords(this.t, this.mending ? offer : this.alone(offer), words);
    return { ...answer, commands: [...answer.commands, ...[before || [], after || []].flat()] };
  }
}
