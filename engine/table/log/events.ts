// The events that every game's story is made of.

import { tableEvent as event } from "./declare.ts";
import { is } from "./shapes.ts";
import { nameAt, SUPPLY, type Table } from "./state.ts";

function promise(table: Table, { commitment }: { commitment: string }): void {
  table.commitment = commitment;
}

export const GameBegun = event("GameBegun", { commitment: is.text }, { fold: promise });

export const DiceRenewed = event(
  "DiceRenewed",
  { commitment: is.text },
  {
    fold: promise,
    tell: () => "The host has changed the club's key, so the dice still to come are promised afresh.",
  },
);

export const Drawn = event(
  "Drawn",
  { draw: is.count, sides: is.list(is.count), faces: is.list(is.count), proof: is.text, commitment: is.text },
  {
    fold(table, drawn) {
      table.draws = drawn.draw + 1;
      promise(table, drawn);
    },
  },
);

function add(table: Table, pile: string, count: number): void {
  if (pile === SUPPLY) return;
  const coins = (table.piles[pile] ?? 0) + count;
  if (coins < 0) throw new Error(`Pile ${pile} would hold ${coins}`);
  if (coins === 0) delete table.piles[pile];
  else table.piles[pile] = coins;
}

export const Moved = event(
  "Moved",
  { from: is.text, to: is.text, count: is.count },
  {
    fold(table, { from, to, count }) {
      add(table, from, -count);
      add(table, to, count);
    },
    flaw: ({ count }) => count === 0 && "it moves no coins",
  },
);

export const ChapterBegun = event(
  "ChapterBegun",
  { part: is.text, title: is.text },
  {
    fold(table) {
      table.chapters += 1;
    },
  },
);

export const ChapterNamed = event("ChapterNamed", { title: is.text });

const passage = { passage: is.count, seat: is.seat, text: is.text };

export const PassageWritten = event(
  "PassageWritten",
  { ...passage, scene: is.optional(is.text) },
  {
    tell({ passage }, t) {
      const standing = t.passages.get(passage);
      return standing && { kind: "passage", ...standing, amended: false };
    },
  },
);

export const PassageAmended = event("PassageAmended", passage, {
  fold(table, { passage }) {
    table.struck = table.struck.filter((one) => one.passage !== passage);
  },
  tell({ passage }, t) {
    const standing = t.passages.get(passage);
    return standing && { kind: "passage", ...standing, amended: true };
  },
});

export const PassageStruck = event(
  "PassageStruck",
  { passage: is.count, author: is.seat },
  {
    fold(table, { passage, author }) {
      table.struck = [...table.struck.filter((one) => one.passage !== passage), { passage, author }];
    },
    tell: ({ passage }) => ({
      kind: "safety",
      text: `Someone struck passage ${passage}. It has left the story, and its author is asked to write it another way.`,
    }),
    offstage: true,
  },
);

export const PassageSetAside = event(
  "PassageSetAside",
  { passage: is.count, seat: is.seat },
  {
    tell: ({ passage, seat }, t) => `${nameAt(t.table, seat)} sets passage ${passage} aside as table talk.`,
    offstage: true,
  },
);

export const Undone = event(
  "Undone",
  { seat: is.seat, entry: is.count },
  {
    tell: ({ seat }, t) => `${nameAt(t.table, seat)} takes back their last letter.`,
    offstage: true,
  },
);

export const Finished = event(
  "Finished",
  { seat: is.optional(is.seat) },
  {
    fold(table) {
      table.finished = true;
    },
    tell: ({ seat }, t) => (seat === undefined ? "The story is told." : `${nameAt(t.table, seat)} ends the game.`),
    offstage: true,
  },
);

export const storyEvents = [
  GameBegun,
  DiceRenewed,
  Drawn,
  Moved,
  ChapterBegun,
  ChapterNamed,
  PassageWritten,
  PassageAmended,
  PassageStruck,
  PassageSetAside,
  Undone,
  Finished,
];
