// Difficult actions, up to the point where an answer is chosen.

import type { Command, Seat } from "../../index.ts";
import {
  blank,
  isPresent,
  lines,
  many,
  mentioned,
  must,
  name,
  nameAt,
  optional,
  outOfDate,
  quoted,
  refuse,
  text,
  wasShown,
} from "../../index.ts";
import { wounds } from "../characters/consequences.ts";
import { gmOnly, inPlay, living, mySheet, named, ofSeat, refTo, sheetOf, withCharacter } from "../characters/sheet.ts";
import { exposes, gmTraits, handleOf, namesUnnamed } from "../characters/traits.ts";
import { type Acting, type Knowing, type Open, order, type Seated } from "../kinds.ts";
import { attemptMatter } from "../matters.ts";
import type { Ref } from "../shapes.ts";
import type { Attempt } from "../state.ts";
import { GM } from "../state.ts";
import { AttemptAllowed, AttemptDropped, Attempted } from "./events.ts";
import { forPrice, likeliestChoice } from "./row.ts";

export const attemptAt = (t: Open, seat: Seat): Attempt | undefined => ofSeat(t, t.state.attempts, seat)[0];
export const waitingAttempts = (t: Open) => t.state.attempts.filter(({ allowed }) => allowed === null);

const opponents = (t: Open) => inPlay(t).filter(({ kind }) => kind !== "scene");

const attempt = order({
  id: "attempt",
  word: "attempt",
  value: text("a question that Yes or No would answer"),
  details: {
    heal: optional(name("a wound", wounds)),
    against: optional(name("an NPC", (t: Open) => named(t, opponents(t)))),
  },
  help: "Tries something difficult. Ask it so that Yes means that you succeed. Put `choose` below it, and you are answered as soon as the GM allows it.",
  example: "attempt: Do I talk my way past the inspector?\nagainst: Baal\nchoose: 1",
  spoken: {
    anywhere: [
      /^(?:my attempt is|attempt something|make an attempt),? (?:to )?(.+)/i,
      /^attempt(?:ing)? (?:to )?(.+)/i,
      /^((?:do|can) i (?!have\b|need\b|just\b|roll\b|get (?:an?|to|any)\b).+)/i,
    ],
  },
  when(t) {
    const open = attemptAt(t, t.seat);
    if (!open) return withCharacter(t);
    const otherwise = open.challenge ? "" : ", or `withdraw` it";
    return refuse("attempting", `${quoted(open.question)} is still open. First \`choose\` its answer${otherwise}.`);
  },
  decide(t, question, { heal, against }) {
    if (heal?.easing)
      return refuse("mending", `${quoted(heal.text)} is already healing, and waits for the slot below to be free.`);
    t.emit(
      Attempted({
        id: t.mint("attempt"),
        character: refTo(mySheet(t)),
        question,
        ...(heal && { heal: { id: heal.id, name: heal.text } }),
        ...(against && { against: refTo(against) }),
      }),
    );
  },
  offers(t) {
    const choice = likeliestChoice(t, mySheet(t));
    const note = "Any answer in the row may be chosen instead. Leave `choose` out to decide after the GM has spoken.";
    const healing = wounds(t).filter(({ thing }) => !thing.easing && thing.level !== "minor");
    return [
      {
        label: `Attempt something, and take ${forPrice(choice)}`,
        text: `attempt: ${blank("your goal, as a question: Do I…?")}\n${choice.text}`,
        note,
      },
      ...healing.map(({ name: wound }) => ({
        label: `Try to heal ${wound}`,
        text: `attempt: ${blank("how you treat it, as a question")}\nheal: ${wound}`,
      })),
    ];
  },
});

const gmTrait = many(name("a trait of an NPC, a place or the scene", (t: Knowing) => gmTraits(t)));
const bearing = { hinder: gmTrait, aid: gmTrait };

const namesHidden = (t: Knowing, { details }: Command) =>
  t.seat === GM && namesUnnamed([...(details.hinder ?? []), ...(details.aid ?? [])], gmTraits(t));

const distinct = (refs: Ref[]) => refs.filter(({ id }, at) => refs.findIndex((one) => one.id === id) === at);

function open(t: Acting, { id, character }: Attempt, { hinder, aid }: { hinder: Ref[]; aid: Ref[] }): void {
  t.emit(AttemptAllowed({ entry: t.entry, id, character, hinder: distinct(hinder), aid: distinct(aid) }));
}

const attempters = (t: Open) =>
  named(
    t,
    t.state.attempts.map(({ character }) => sheetOf(t, character)),
  );
const attempter = name("a character with an attempt open", (t: Knowing) => attempters(t));

const whileAttempted = (t: Seated) =>
  gmOnly(t) ?? (t.state.attempts.length > 0 ? undefined : refuse("no-attempt", "Nobody has an attempt open."));

const unseen = ({ character, question }: Attempt) => outOfDate(`${character.name} has asked ${quoted(question)}`);

/** The traits that a GM names beside "hinders" or "helps". */
function traitsSaid(said: string, t: Knowing): { details: Record<string, string[]> } {
  const among = inPlay(t).flatMap((figure) =>
    figure.traits.flatMap((trait) => (trait.name ? { thing: trait, name: trait.name } : [])),
  );
  const named = (cue: RegExp) =>
    said.split(/[,.;]| and | but /).flatMap((clause) => (cue.test(clause) && mentioned(clause, among)) || []);
  const details = {
    hinder: named(/hinder|harder|against|difficult|in the way/i),
    aid: named(/\b(?:aid|help|easier)/i),
  };
  return { details: Object.fromEntries(Object.entries(details).filter(([, names]) => names.length > 0)) };
}

const allow = order({
  id: "allow",
  word: "allow",
  value: optional(attempter),
  details: bearing,
  help: "GM: opens an attempt, or with no name all those in your letter. Each `hinder` adds 1 to the price of all but the free answer, and each `aid` lends that trait's token.",
  example: "allow: Odile\nhinder: Never blinks\naid: Thick fog",
  spoken: {
    asked: /\bpermit\b|\bal+ow\w*|\bgo (?:ahead|for it)\b|\b(?:can|may) try\b|\blet (?:her|him|them|it)\b|\byes but\b/i,
    says: "yes",
    more: traitsSaid,
  },
  sealsText: namesHidden,
  when: whileAttempted,
  decide(t, sheet, traits) {
    const opened = sheet ? [must(attemptAt(t, sheet.seat), "attempt")] : waitingAttempts(t);
    if (opened.length === 0) return refuse("none-waiting", "Every attempt is already allowed.");
    const shown = opened.filter((one) => wasShown(t, attemptMatter(t, one)));
    if (opened[0] && shown.length === 0) return unseen(opened[0]);
    if (shown.length < opened.length) t.note("An attempt that came after the letter you answered still waits for you.");
    for (const one of shown) open(t, one, traits);
  },
  offers(t) {
    const waiting = waitingAttempts(t);
    const hindered = waiting.flatMap(({ character, against }) => {
      const figure = inPlay(t).findLast(({ id, traits }) => (against ? id === against.id : traits.length > 0));
      const trait = figure?.traits.find((one) => one.name !== null);
      if (!figure || !trait) return [];
      return {
        label: `Allow ${character.name}'s attempt, hindered by ${quoted(trait.name ?? "")}`,
        text: `allow: ${character.name}\nhinder: ${handleOf(figure, trait)}`,
        note: "Name any of your traits. An `aid:` line lends a trait's token instead.",
      };
    });
    const label = waiting.length > 1 ? "Allow them all" : "Allow it";
    return waiting.length > 0 ? [{ label, text: "allow" }, ...hindered] : [];
  },
});

export function dropAttempt(
  t: Acting,
  { id, character }: Attempt,
  how: "denied" | "withdrawn" | "lapsed",
  why?: string,
) {
  t.emit(AttemptDropped({ id, character, how, ...(why && { why }) }));
}

const deny = order({
  id: "deny",
  word: "deny",
  value: attempter,
  details: { why: optional(text("the reason")) },
  help: "GM: closes an attempt at no cost, because it cannot be done or needs no answer.",
  example: "deny: Odile\nwhy: The door is not even locked",
  spoken: {
    asked: /\bden(?:y|ied|ying)\b|\bimpossible\b|\bno (?:need|chance)\b|\bcan'?t be done\b/i,
    says: "no",
    spares: ["why"],
  },
  when: whileAttempted,
  decide(t, { seat }, { why }) {
    const denied = must(attemptAt(t, seat), "attempt");
    return wasShown(t, attemptMatter(t, denied)) ? dropAttempt(t, denied, "denied", why) : unseen(denied);
  },
  offers: (t) =>
    waitingAttempts(t).map(({ character }) => ({
      label: `Deny ${character.name}'s attempt`,
      text: `deny: ${character.name}\nwhy: ${blank("why it needs no answer")}`,
    })),
});

const challenge = order({
  id: "challenge",
  word: "challenge",
  value: name("a character", (t: Open) => named(t, living(t))),
  details: { question: text("a question that Yes or No would answer"), ...bearing },
  help: "GM: calls for an attempt, which is open at once.",
  example: "challenge: Odile\nquestion: Do you keep your feet?\nhinder: Thick fog",
  sealsText: namesHidden,
  when: gmOnly,
  decide(t, sheet, { question, ...traits }) {
    if (attemptAt(t, sheet.seat))
      return refuse("attempting", `${sheet.name} has an attempt open. It must be answered or denied first.`);
    if (!isPresent(t.table, sheet.seat))
      return refuse("away", `${nameAt(t.table, sheet.seat)} is not here to answer a challenge.`);
    const refusal = exposes(t, [question]);
    if (refusal) return refusal;
    t.emit(Attempted({ id: t.mint("attempt"), character: refTo(sheet), question, challenge: true }));
    open(t, must(attemptAt(t, sheet.seat), "attempt"), traits);
  },
  offers: (t) =>
    living(t)
      .filter(({ seat }) => isPresent(t.table, seat) && !attemptAt(t, seat))
      .map((sheet) => ({
        label: `Challenge ${sheet.name}`,
        text: lines(
          `${blank("the danger")}\n`,
          `challenge: ${sheet.name}`,
          `question: ${blank("a question: Do you…?")}`,
        ),
      })),
});

export const attemptOrders = [attempt, allow, deny, challenge];
