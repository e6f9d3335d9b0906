// The answer deck, and turning up its cards.

import * as z from "zod/mini";
import { must } from "../../index.ts";
import type { Acting } from "../kinds.ts";
import type { Card } from "../shapes.ts";
import { AnswerTurnedUp, cardsLeft, DeckReshuffled } from "./events.ts";

export const ROW = 5;

const PROMPTS = {
  "Yes, and": ["Someone who matters saw it, and is impressed.", "You come away with more than you came for."],
  Yes: ["It goes just as you planned, for once.", "Nobody so much as looks up.", "It is close, but it is enough."],
  "Yes, but": [
    "You now owe somebody a favour.",
    "You leave something of yours behind.",
    "It hurts.",
    "It goes in a file with your name on it.",
  ],
  "No, but": [
    "You notice something that you were not meant to.",
    "A stranger takes your side.",
    "Another way in comes open.",
    "Somebody else gets the blame.",
  ],
  No: ["You are a minute too late.", "Someone has thought of that already.", "It is not what it looked like."],
  "No, and": ["They were expecting you.", "Someone close to you pays for it."],
};

const DEFAULT_DECK: Card[] = Object.entries(PROMPTS).flatMap(([answer, prompts]) =>
  prompts.map((prompt) => ({ answer, prompt })),
);

export const isYes = (answer: string) => /^yes\b/i.test(answer);

/** From 0 for "No, and" to 5 for "Yes, and". */
export function meritOf(answer: string): number {
  const rider = /^\w+\W+and\b/i.test(answer) ? 2 : /^\w+\W+but\b/i.test(answer) ? 0 : 1;
  return isYes(answer) ? 3 + rider : 2 - rider;
}

const answer = z.string().check(z.trim(), z.maxLength(60), z.regex(/^(yes|no)\b/i, "An answer starts with Yes or No"));

const card = z.strictObject({
  answer,
  prompt: z.optional(z.string().check(z.maxLength(300))),
  count: z.optional(
    z.coerce.number().check(z.multipleOf(1), z.gte(1), z.lte(50, { error: "A count may be 50 at most", abort: true })),
  ),
});

const cardsOf = (deck: (string | z.infer<typeof card>)[]): Card[] =>
  deck.flatMap((one) => {
    const { answer, prompt = "", count = 1 } = typeof one === "string" ? { answer: one } : one;
    return Array.from({ length: count }, () => ({ answer, prompt }));
  });

/** What `--scenario` takes: a deck of the game's own. */
export const scenario = z.strictObject({
  deck: z
    .array(z.union([answer, card], "A card is an answer that starts with Yes or No, or has answer, prompt and count"))
    .check(
      z.refine((deck) => cardsOf(deck).length > ROW, `A deck needs at least ${ROW + 1} cards`),
      z.refine((deck) => cardsOf(deck).length <= 200, "A deck may have 200 cards at most"),
    ),
});

export const deckOf = (given: unknown) => (given ? cardsOf((given as z.infer<typeof scenario>).deck) : DEFAULT_DECK);

/** Fills the row. Each card is a draw among those left, so there is no order for anyone to read ahead. */
export function turnUp(t: Acting): void {
  const { deck, row } = t.state;
  while (row.length < ROW) {
    if (row.length + t.state.discards.length === deck.length) t.emit(DeckReshuffled());
    const left = cardsLeft(t.state);
    const drawn = must(left[must(t.draw([left.length])[0], "face") - 1], "card");
    t.emit(AnswerTurnedUp({ entry: t.entry, card: drawn, answer: must(deck[drawn], "card").answer }));
  }
}
