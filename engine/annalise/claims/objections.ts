// Asking for other words, and giving them.

import type { Command, Named, Seat } from "../../index.ts";
import { blank, ignore, isPresent, name, nameAt, optional, quoted, Refusal, text } from "../../index.ts";
import { keptBy } from "../characters/sheet.ts";
import { type Acting, type Annalise, type Ask, type Knowing, type Open, order, type Seated } from "../kinds.ts";
import { needsRewording, REWORDING, rewordSecret } from "../secrets/hardcore.ts";
import { facilitates } from "../settings.ts";
import type { Objection } from "../shapes.ts";
import type { Claim } from "../state.ts";
import { unclaimable } from "./claims.ts";
import { Objected, ObjectionDropped, Reworded } from "./events.ts";

interface Wording {
  target: string;
  text: string;
  author: Seat;
  claim?: Claim;
}

function wordings(t: Open): Named<Wording>[] {
  const outcomes = (t.state.moment?.outcomes ?? []).flatMap(({ label, text, author, origin }) =>
    text === null || origin === "give-in" ? [] : { thing: { target: label, text, author }, name: label, also: [text] },
  );
  const claims = t.state.claims.flatMap((claim) =>
    claim.owner === null
      ? []
      : { thing: { target: claim.id, text: claim.text, author: claim.owner, claim }, name: claim.text },
  );
  return [...outcomes, ...claims];
}

const mine = (t: Seated) => wordings(t).filter(({ thing }) => thing.author === t.seat);
const theirs = (t: Seated) => wordings(t).filter(({ thing }) => thing.author !== t.seat);

/** The Moment neither rolls nor closes while this holds. */
export const isDisputed = (t: Open) => t.state.objections.some(({ gentle }) => !gentle);

const drop = (t: Acting, { by, target, name }: Objection) => t.emit(ObjectionDropped({ by, target, name }));

// "Secret" is always among the names, so that words meant for it never go to a Claim such as "a dark secret".
const rewordable = name<Wording | "secret", Annalise>("a Claim or an outcome of yours", (t) => [
  ...mine(t),
  { thing: "secret", name: "Secret" },
]);

/** A name that fits nothing may be a slip for the Secret, so it counts as one. */
export function rewordsSecret(t: Knowing, { id, value }: Command): boolean {
  const named = id === "reword" && rewordable.read([value], t);
  return named === "secret" || named instanceof Refusal;
}

const reword = order({
  id: "reword",
  word: "reword",
  value: rewordable,
  details: { to: text("the new words", 1000) },
  help: "Gives a Claim or an outcome of yours new words. A Claim keeps its coins. `reword: secret` privately puts a hardcore Secret in the words that may be published.",
  sealsText: rewordsSecret,
  example: "reword: C1\nto: The doctor sees you on the stairs",
  decide(t, named, { to }) {
    if (named === "secret") return rewordSecret(t, to);
    const { target, text: was, claim } = named;
    return (claim && unclaimable(t, to, claim)) || t.emit(Reworded({ seat: t.seat, target, was, text: to }));
  },
  offers(t) {
    const sheet = keptBy(t, t.seat);
    const disputed = mine(t)
      .filter(({ thing }) => t.state.objections.some(({ target }) => target === thing.target))
      .map(({ thing, name }) => ({
        label: `Reword ${quoted(thing.text)}`,
        text: `reword: ${name}\nto: ${blank("the new words")}`,
      }));
    const secret = {
      label: "Fit your Secret to your character",
      text: REWORDING,
      note: "The new words are sealed too.",
    };
    return disputed.length === 0 && sheet && needsRewording(sheet) ? [secret] : disputed;
  },
});

const object = order({
  id: "object",
  word: "object",
  value: name("another player's Claim or outcome", theirs),
  details: { why: optional(text("what troubles you")) },
  help: "Asks the author of a Claim or an outcome to reword it. The Moment waits until they do, you `withdraw`, or two paces pass.",
  example: "object: C1\nwhy: It only cancels the Achievement",
  decide(t, { target, text, author }, { why }) {
    if (t.state.objections.some((old) => old.by === t.seat && old.target === target))
      return ignore("You have already objected to it.");
    t.emit(Objected({ by: t.seat, author, target, name: text, gentle: facilitates(t, author), why }));
  },
  offers: (t) =>
    theirs(t)
      .slice(0, 1)
      .map(({ thing, name }) => ({
        label: `Object to ${quoted(thing.text)}`,
        text: `object: ${name}\nwhy: ${blank("what troubles you")}`,
      })),
});

const withdraw = order({
  id: "withdraw",
  word: "withdraw",
  help: "Takes back your objections.",
  example: "withdraw",
  when: (t) =>
    t.state.objections.some(({ by }) => by === t.seat) ? undefined : ignore("You have no objection standing."),
  decide(t) {
    for (const objection of t.state.objections.filter(({ by }) => by === t.seat)) drop(t, objection);
  },
  offers: () => [{ label: "Withdraw your objection", text: "withdraw" }],
});

export const objectionOrders = [reword, object, withdraw];

export function lapseObjections(t: Acting): boolean {
  const stale = t.state.objections.find(
    ({ by, author, gentle }) => !gentle && !(isPresent(t.table, by) && isPresent(t.table, author)),
  );
  if (stale) drop(t, stale);
  return stale !== undefined;
}

export const objectionAsks = (t: Open): Ask[] =>
  t.state.objections.map((objection) => ({
    id: `reword-${objection.target}-${objection.by}`,
    seat: objection.author,
    headline: "find other words",
    question: `${nameAt(t.table, objection.by)} asks you to reword ${quoted(objection.name)}. How else would you put it?`,
    orders: ["reword"],
    reminders: 1,
    fallback: { what: "objection-lapses", step: (now) => drop(now, objection) },
    ...(objection.gentle && { idle: true }),
  }));
