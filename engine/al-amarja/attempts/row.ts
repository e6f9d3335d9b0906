// The row of five answers: what each costs, and which to offer.

import type { Offer, Section } from "../../index.ts";
import { coinsOn, folded, lines, must, plural, quoted } from "../../index.ts";
import { inPlay } from "../characters/sheet.ts";
import { WHY_LINE } from "../characters/tokens.ts";
import { handleOf } from "../characters/traits.ts";
import type { Open } from "../kinds.ts";
import type { Attempt, Character } from "../state.ts";
import { isYes, meritOf } from "./deck.ts";

export const priceAt = (place: number, hindrances: number) => (place === 1 ? 0 : place - 1 + hindrances);

/** Oldest first, priced for this attempt if there is one. */
export function answersOf(t: Open, attempt?: Attempt) {
  return t.state.row.map(({ card }, at) => ({
    ...must(t.state.deck[card], "card"),
    card,
    place: at + 1,
    pile: `answer-${card}`,
    price: priceAt(at + 1, attempt?.hinder.length ?? 0),
    tokens: coinsOn(t.table, `answer-${card}`),
  }));
}

export type Answer = ReturnType<typeof answersOf>[number];

/** The card that lay at this place as of that entry, if it is still face up. */
export function answerSeen(t: Open, attempt: Attempt, seen: number, place: number): Answer | undefined {
  const at = t.state.row.findIndex(({ places }) => places.findLast(({ since }) => since <= seen)?.place === place);
  return answersOf(t, attempt)[at];
}

const cost = (price: number) => (price === 0 ? "free" : `costs ${price}`);

export const rowInWords = (t: Open, attempt?: Attempt) =>
  answersOf(t, attempt)
    .map(({ place, answer, price, tokens }) => {
      return `${place} ${quoted(answer)} (${cost(price)}${tokens > 0 ? `, with ${tokens} on it` : ""})`;
    })
    .join(", ");

export const rowSection = (t: Open, attempt?: Attempt): Section => ({
  title: "The answers",
  rows: answersOf(t, attempt).map(({ place, answer, prompt, price, tokens }) => ({
    label: `${place}. ${answer} (${cost(price)})`,
    ...(prompt && { text: prompt }),
    ...(tokens > 0 && { coins: tokens }),
  })),
});

/** The least dear way to pay: what aids, then the pool, then traits, with the Secret Trait last. */
export function choiceOf(t: Open, sheet: Character, answer: Answer, attempt?: Attempt) {
  const aids = inPlay(t).flatMap((figure) =>
    figure.traits
      .filter(({ id }) => attempt?.aid.some((aid) => aid.id === id))
      .map((trait) => ({ pile: trait.id, handle: handleOf(figure, trait), own: false })),
  );
  const traits = sheet.traits.map(({ id, kind }) => ({ pile: id, handle: kind, own: true }));
  let owed = answer.price;
  const used = [...aids, { pile: sheet.id, handle: "pool", own: false }, ...traits].flatMap((purse) => {
    const tokens = Math.min(owed, coinsOn(t.table, purse.pile));
    owed -= tokens;
    return tokens > 0 ? { ...purse, tokens } : [];
  });
  const text = lines(
    `choose: ${answer.place}`,
    used.length > 0 && `pay: ${used.map(({ handle, tokens }) => `${handle} ${tokens}`).join(", ")}`,
    used.some(({ own }) => own) && WHY_LINE,
  );
  return owed > 0 ? [] : [{ ...answer, text }];
}

const affordable = (t: Open, sheet: Character, attempt?: Attempt) =>
  answersOf(t, attempt).flatMap((answer) => choiceOf(t, sheet, answer, attempt));

export const forPrice = ({ answer, price }: Answer) =>
  `${quoted(answer)} for ${price === 0 ? "nothing" : plural(price, "token")}`;

/** The free answer and the two best others that the character can pay for and would gain by, in the row's order. */
export function choices(t: Open, sheet: Character, attempt: Attempt): Offer[] {
  const all = affordable(t, sheet, attempt);
  const outdone = (one: Answer) =>
    all.some(({ place, answer }) => place < one.place && meritOf(answer) >= meritOf(one.answer));
  const [free, ...dearer] = all.filter((one) => one.tokens > 0 || !outdone(one));
  const best = dearer.toSorted((a, b) => meritOf(b.answer) - meritOf(a.answer) || b.tokens - a.tokens).slice(0, 2);
  return [must(free, "free answer"), ...dearer.filter((one) => best.includes(one))].map((one) => {
    const note = `${one.prompt}${one.tokens > 0 ? ` You gain the ${plural(one.tokens, "token")} on it.` : ""}`.trim();
    return { label: `Take ${forPrice(one)}`, text: one.text, ...(note && { note }) };
  });
}

/** What to send ahead with an attempt: the cheapest Yes within reach, or else the free answer. */
export function likeliestChoice(t: Open, sheet: Character) {
  const all = affordable(t, sheet);
  return must(all.find(({ answer }) => isYes(answer)) ?? all[0], "free answer");
}

/** The answer that a player names in their own words, and what they go on to say. */
export function answerSaid(said: string, t: Open): { value: string; rest?: string } | undefined {
  const row = answersOf(t);
  const lead =
    /^(?:.{0,24}?\b(?:take|pick|choose|go (?:with|for)|have|pay (?:\w+ (?:tokens? )?)?for|buy|give me|gimme|want|(?:out|in) on) )?(?:the )?["“]?/i.exec(
      said,
    )?.[0] ?? "";
  const words = said.slice(lead.length);
  const match =
    /^(?:(yes|no)[, ]*(and|but)\b|(?:plain |straight )?(yes|no)(?=$|["”.!]))["”]?[\s,.!–—-]*(?:one\b|please\b)?[\s,.!]*(?:for \w+ tokens?[\s,.]*)?(?:because |since )?/i.exec(
      words,
    );
  const named = match && row.find(({ answer }) => folded(answer) === folded(match.slice(1).join(" ")));
  if (named && !/\bnot (?:paying|spending)/i.test(said))
    return { value: String(named.place), rest: words.slice(match[0].length) };
  const [place, value] = /\banswer (?:number )?([1-5])\b[\s,.!–—-]*/i.exec(said) ?? [];
  if (place && value) return { value, rest: said.slice(said.indexOf(place) + place.length) };
  return /\b(?:free|cheapest|first answer|not paying|(?:pay|spend|costs?|for) nothing|no tokens|not spending|(?:sav\w+|keep\w*|hang on to) my tokens)\b/i.test(
    said,
  )
    ? { value: "1" }
    : undefined;
}
