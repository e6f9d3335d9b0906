// Attempts, and the row of answers.

import { because, is, listed, plural, quoted, sentence } from "../../index.ts";
import { event } from "../kinds.ts";
import { byId, copies, giveFloor, without } from "../parts.ts";
import { Card, Payment, Ref } from "../shapes.ts";
import type { State } from "../state.ts";
import { inWords, payments } from "../words.ts";

export const DeckChosen = event(
  "DeckChosen",
  { cards: is.list(Card) },
  {
    fold(state, { cards }) {
      state.deck = copies(cards);
    },
  },
);

export const DeckReshuffled = event(
  "DeckReshuffled",
  {},
  {
    fold(state) {
      state.discards = [];
    },
    tell: () => "The answer deck has run out, and the discards are shuffled back in.",
  },
);

/** The cards that a draw chooses among. */
export const cardsLeft = ({ deck, row, discards }: State) =>
  [...deck.keys()].filter((at) => !discards.includes(at) && !row.some(({ card }) => card === at));

const DIFFERS = "an answer differs from the card that was drawn";

export const AnswerTurnedUp = event(
  "AnswerTurnedUp",
  { entry: is.count, card: is.count, answer: is.text },
  {
    fold: ({ row }, { entry, card }) => row.push({ card, places: [{ since: entry, place: row.length + 1 }] }),
    tell: ({ entry, answer }) => (entry > 0 ? `A new answer is turned up: ${quoted(answer)}.` : undefined),
    shows: ({ card }, state) => ({ sides: [cardsLeft(state).length], faces: [cardsLeft(state).indexOf(card) + 1] }),
    flaw: ({ card, answer }, { deck }) => deck[card]?.answer !== answer && DIFFERS,
  },
);

const attempt = { id: is.text, character: Ref };

export const Attempted = event(
  "Attempted",
  { ...attempt, question: is.text, heal: is.optional(Ref), against: is.optional(Ref), challenge: is.flag },
  {
    fold: (state, { type: _, ...made }) =>
      state.attempts.push({ ...structuredClone(made), allowed: null, hinder: [], aid: [] }),
    tell({ character: { name }, question, heal, against, challenge }) {
      if (challenge) return `${name} is challenged: ${sentence(question)}`;
      const aim = heal ? ` to heal ${quoted(heal.name)}` : "";
      return `${name} makes an attempt${aim}${against ? ` against ${against.name}` : ""}: ${sentence(question)}`;
    },
  },
);

const bearing = (how: string, traits: Ref[]) => (traits.length > 0 ? `, ${how} by ${listed(traits.map(inWords))}` : "");

export const AttemptAllowed = event(
  "AttemptAllowed",
  { entry: is.count, ...attempt, hinder: is.list(Ref), aid: is.list(Ref) },
  {
    fold: (state, e) =>
      Object.assign(byId(state.attempts, e), { allowed: e.entry, hinder: copies(e.hinder), aid: copies(e.aid) }),
    tell: ({ character, hinder, aid }) =>
      `${character.name} may choose an answer${bearing("hindered", hinder)}${bearing("aided", aid)}.`,
  },
);

export const AttemptDropped = event(
  "AttemptDropped",
  { ...attempt, how: is.oneOf("denied", "withdrawn", "lapsed"), why: is.optional(is.text) },
  {
    fold(state, e) {
      state.attempts = without(state.attempts, e);
      if (e.how === "denied") giveFloor(state, "players");
    },
    tell: ({ character, how, why }) =>
      `${character.name}'s attempt ${how === "lapsed" ? "lapses" : `is ${how}`}${because(why)}`,
  },
);

/** `place` counts from 1, the oldest. `gained` is the tokens that lay on it. */
export const AnswerTaken = event(
  "AnswerTaken",
  {
    entry: is.count,
    ...attempt,
    question: is.text,
    against: is.optional(Ref),
    card: is.count,
    place: is.count,
    ...Card.shape,
    paid: is.list(Payment),
    why: is.optional(is.text),
    gained: is.count,
  },
  {
    fold(state, e) {
      const { character, question, answer, against } = e;
      state.row.splice(e.place - 1, 1);
      for (const [at, { places }] of state.row.entries())
        if (at >= e.place - 1) places.push({ since: e.entry, place: at + 1 });
      state.discards.push(e.card);
      state.attempts = without(state.attempts, e);
      giveFloor(state, "gm");
      state.untold.push({ character: { ...character }, question, answer, ...(against && { against: { ...against } }) });
    },
    tell({ character, question, answer, prompt, paid, why, gained }) {
      const price = paid.length > 0 ? `pays ${payments(paid)}${because(why)}` : "takes it for nothing.";
      const gain =
        gained > 0 ? ` The ${plural(gained, "token")} on it ${gained > 1 ? "go" : "goes"} to their pool.` : "";
      return `${quoted(question)} The answer is ${quoted(answer)}.${prompt && ` ${sentence(prompt)}`} ${character.name} ${price}${gain}`;
    },
    flaw: ({ card, place, answer, prompt }, { row, deck }) =>
      (row[place - 1]?.card !== card || deck[card]?.answer !== answer || deck[card].prompt !== prompt) && DIFFERS,
  },
);

export const attemptEvents = [
  DeckChosen,
  DeckReshuffled,
  AnswerTurnedUp,
  Attempted,
  AttemptAllowed,
  AttemptDropped,
  AnswerTaken,
];
