// An investigation, from the first look to its answer.

import { because, is, must } from "../../index.ts";
import { event } from "../kinds.ts";
import { Payment, Ref } from "../shapes.ts";
import type { State } from "../state.ts";
import { inWords, payments } from "../words.ts";

const others = (state: State, { id }: Ref) => state.investigations.filter(({ character }) => character.id !== id);
const investigationOf = (state: State, { id }: Ref) =>
  must(
    state.investigations.find(({ character }) => character.id === id),
    "investigation",
  );

export const Investigated = event(
  "Investigated",
  { entry: is.count, character: Ref, method: is.optional(is.text), trait: is.optional(Ref) },
  {
    fold(state, { type: _, entry, ...begun }) {
      state.investigations = [...others(state, begun.character), { ...structuredClone(begun), dug: 0, asked: entry }];
    },
    tell: ({ character, trait, method }) =>
      `${character.name} investigates${trait ? `, using ${inWords(trait)}` : ""}${because(method)}`,
  },
);

export const Dug = event(
  "Dug",
  { entry: is.count, character: Ref, paid: is.list(Payment) },
  {
    fold(state, { entry, character }) {
      investigationOf(state, character).dug += 1;
      investigationOf(state, character).asked = entry;
    },
    tell: ({ character, paid }) => `${character.name} digs deeper, for ${payments(paid)}.`,
  },
);

export const InvestigationAnswered = event(
  "InvestigationAnswered",
  { character: Ref },
  {
    fold(state, { character }) {
      investigationOf(state, character).asked = null;
    },
  },
);

export const InvestigationDropped = event(
  "InvestigationDropped",
  { character: Ref, how: is.oneOf("withdrawn", "lapsed") },
  {
    fold(state, { character }) {
      state.investigations = others(state, character);
    },
    tell: ({ character, how }) => (how === "withdrawn" ? `${character.name} lets the investigation drop.` : undefined),
  },
);

export const investigationEvents = [Investigated, Dug, InvestigationAnswered, InvestigationDropped];
