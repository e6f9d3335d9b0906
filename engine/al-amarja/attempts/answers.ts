// Choosing an answer, and paying for the ones that it skips.

import type { Seat } from "../../index.ts";
import {
  hold,
  ignore,
  isBehind,
  listed,
  must,
  number,
  OUT_OF_DATE,
  plural,
  quoted,
  Refusal,
  refuse,
  SUPPLY,
} from "../../index.ts";
import { heal } from "../characters/consequences.ts";
import { mySheet, withCharacter } from "../characters/sheet.ts";
import {
  aidedPay,
  confide,
  isOwn,
  needsWhy,
  offerOf,
  offersSecret,
  payFrom,
  paysSecretly,
  spend,
  why,
} from "../characters/tokens.ts";
import { type Acting, type Ask, type Open, order } from "../kinds.ts";
import type { Payment } from "../shapes.ts";
import type { Attempt } from "../state.ts";
import { inWords } from "../words.ts";
import { attemptAt } from "./attempts.ts";
import { isYes, ROW, turnUp } from "./deck.ts";
import { AnswerTaken } from "./events.ts";
import {
  type Answer,
  answerSaid,
  answerSeen,
  answersOf,
  choiceOf,
  choices,
  priceAt,
  rowInWords,
  rowSection,
} from "./row.ts";

function take(t: Acting, attempt: Attempt, taken: Answer, paid: Payment[], told?: string): void {
  const { id, character, question, against } = attempt;
  const { card, place, answer, prompt, pile, price, tokens } = taken;
  const skipped = answersOf(t).flatMap((one) => (one.place < place ? one.pile : []));
  t.emit(
    AnswerTaken({
      entry: t.entry,
      id,
      character,
      question,
      ...(against && { against }),
      card,
      place,
      answer,
      prompt,
      paid,
      ...(told && { why: told }),
      gained: tokens,
    }),
  );
  spend(t, paid, [...skipped, ...Array<string>(price - skipped.length).fill(SUPPLY)]);
  t.move(pile, character.id, tokens);
  if (attempt.heal && isYes(answer)) heal(t, attempt.heal);
  turnUp(t);
}

const choose = order({
  id: "choose",
  word: "choose",
  value: number("an answer's number", 1, ROW),
  details: { pay: aidedPay, why },
  help: "Takes an answer from the row in your letter: 1 is free, and each step costs a token more. Without `pay`, your pool pays; a token from your own trait needs `why`. You gain the tokens lying on the answer.",
  example: "choose: 3\npay: pool 1, central 1\nwhy: I know which stamp they fear",
  spoken: { answer: answerSaid },
  sealsText: paysSecretly,
  when: (t) =>
    withCharacter(t) ??
    (attemptAt(t, t.seat) ? undefined : refuse("no-attempt", "You have no attempt open. An `attempt` goes above it.")),
  decide(t, place, { pay, why }) {
    const attempt = must(attemptAt(t, t.seat), "attempt");
    const wasHeld = t.commands.length === 0;
    if (wasHeld && attempt.challenge) return refuse("no-attempt", "The attempt that it was for is closed.");
    const waits = attempt.allowed === null;
    const newRow = `The row is now: ${rowInWords(t, attempt)}.`;

    const answer = answerSeen(t, attempt, t.seen, place);
    if (!answer) {
      const gone = `The answer that you saw at ${place} has been taken. ${newRow}`;
      // A refusal would take the attempt with it.
      return waits && !wasHeld ? ignore(gone) : refuse(OUT_OF_DATE, gone);
    }
    const knewPrice = attempt.allowed !== null && attempt.allowed <= t.seen;
    const offer = offerOf(pay, priceAt(place, knewPrice ? attempt.hinder.length : 0));
    const mayPay = (purse: (typeof offer)[number]["purse"]) =>
      purse === "pool" || waits || isOwn(mySheet(t), purse) || attempt.aid.some(({ id }) => id === purse.id);
    const usable = offer.filter(({ purse }) => mayPay(purse));
    const paid = payFrom(t, usable, answer.price);
    const mend = choiceOf(t, mySheet(t), answer, attempt)[0]?.text;
    if (paid instanceof Refusal) {
      const unaided =
        usable.length < offer.length ? " Only a trait that the GM has said aids you can lend its token." : "";
      return refuse(isBehind(t) ? OUT_OF_DATE : paid.code, `${paid.why}${unaided} ${newRow}`, mend);
    }
    const drawsOnTraits = (waits ? offer.map(({ purse }) => purse) : paid.map(({ trait }) => trait)).some(
      (purse) => purse !== "pool" && isOwn(mySheet(t), purse),
    );
    if (drawsOnTraits && !why) return needsWhy(choiceOf(t, mySheet(t), { ...answer, place }, attempt)[0]?.text);
    if (waits) return hold(attempt.id, "allowed");

    const sealed = offersSecret(t, pay);
    take(t, attempt, answer, paid, sealed || answer.price === 0 ? undefined : why);
    if (sealed) confide(t, mySheet(t), "helps", why);
  },
  offers: (t) => choices(t, mySheet(t), must(attemptAt(t, t.seat), "attempt")),
});

export function answerAsk(t: Open, seat: Seat): Ask | undefined {
  const attempt = attemptAt(t, seat);
  if (!attempt) return undefined;
  const { id, question, hinder, aid } = attempt;
  const ask = { seat, orders: ["choose"] };
  if (attempt.allowed === null) {
    const waiting = `${quoted(question)} is with the GM. Would you like to choose its answer ahead, or change the one that you sent?`;
    return { ...ask, id: `${id}-ahead`, headline: "your attempt is with the GM", question: waiting, idle: true };
  }
  const bearing = [
    hinder.length > 0 &&
      `You are hindered by ${listed(hinder.map(inWords))}, which adds ${plural(hinder.length, "token")} to all but the first answer.`,
    aid.length > 0 && `You may pay with any token on ${listed(aid.map(inWords))}.`,
  ];
  return {
    ...ask,
    id,
    headline: "choose your answer",
    question: [quoted(question), ...bearing, "Which answer will you take?"].filter(Boolean).join(" "),
    ...(hinder.length > 0 && { brief: (now: Open) => [rowSection(now, attempt)] }),
    fallback: {
      what: "free-answer",
      step: (now) => take(now, attempt, must(answersOf(now)[0], "answer"), []),
    },
  };
}

export const answerOrders = [choose];
