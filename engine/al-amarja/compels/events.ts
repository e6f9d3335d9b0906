// A compel, and its answer.

import { because, is, nameAt } from "../../index.ts";
import { event } from "../kinds.ts";
import { giveFloor, without } from "../parts.ts";
import { Payment, Ref } from "../shapes.ts";
import type { State } from "../state.ts";
import { inWords, payments } from "../words.ts";

const compel = { id: is.text, character: Ref };

export const Compelled = event(
  "Compelled",
  { ...compel, by: is.seat, trait: Ref, how: is.optional(is.text) },
  {
    fold: (state, { type: _, ...made }) => state.compels.push(structuredClone(made)),
    tell: ({ by, character, trait, how }, t) =>
      `${nameAt(t.table, by)} compels ${character.name} through ${inWords(trait)}${because(how)}`,
  },
);

function answered(state: State, e: { id: string }): void {
  state.compels = without(state.compels, e);
  giveFloor(state, "gm");
}

export const CompelAccepted = event(
  "CompelAccepted",
  { ...compel, why: is.optional(is.text), forced: is.flag },
  {
    fold: answered,
    tell: ({ character: { name }, why, forced }) =>
      forced
        ? `${name} has no token to refuse with, so takes the trouble and gains one.`
        : `${name} accepts the trouble, and gains a token${because(why)}`,
  },
);

export const CompelRefused = event(
  "CompelRefused",
  { ...compel, paid: is.list(Payment), why: is.optional(is.text) },
  {
    fold: answered,
    tell: ({ character, paid, why }) => `${character.name} refuses, and pays ${payments(paid)}${because(why)}`,
  },
);

export const CompelDropped = event(
  "CompelDropped",
  { ...compel, how: is.oneOf("withdrawn", "lapsed") },
  {
    fold(state, e) {
      state.compels = without(state.compels, e);
    },
    tell: ({ character, how }) => `The compel on ${character.name} ${how === "lapsed" ? "lapses" : "is withdrawn"}.`,
  },
);

export const compelEvents = [Compelled, CompelAccepted, CompelRefused, CompelDropped];
