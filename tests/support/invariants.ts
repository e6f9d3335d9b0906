// What must hold of any rule set, however it is played.
import { expect } from "vitest";
import { waitsOf } from "../../engine/table/asks/asks.ts";
import { Game } from "../../engine/table/log/game.ts";
import { tellEntry } from "../../engine/table/words/tell.ts";

/** How many random games a suite plays: `RANDOM_GAMES=10000 npx vitest run random-games`. */
export const randomGames = (usually) => Number(process.env.RANDOM_GAMES ?? usually);

function objectsIn(value) {
  return value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

/** The same rules, with each event frozen as it is folded, so that changing it afterwards throws. */
export function withFrozenEvents(rules) {
  const freezing = (evolve) => (state, event) => {
    objectsIn(event).forEach(Object.freeze);
    evolve(state, event);
  };
  return { ...rules, evolve: freezing(rules.evolve), evolveHidden: freezing(rules.evolveHidden) };
}

/** The game waits on somebody, and every count is a whole number, 0 or more. Quick enough to follow each letter. */
export function expectSound(game) {
  if (!game.table.finished && waitsOf(game).length === 0) expect.fail("The game is not over, and waits on nobody");
  const counts = [...Object.values(game.table.piles), ...game.rules.numbers(game).map(({ value }) => value ?? 0)];
  if (!counts.every((count) => Number.isInteger(count) && count >= 0)) expect.fail(`Counts are ${counts}`);
}

/** The log alone, written out and read back, gives the live state, and without its sealed parts the public state. */
export function expectReplays(game) {
  const { rules, setup, folds } = game;
  const log = JSON.parse(JSON.stringify(game.log));
  expect(new Game(rules, setup, log).folds).toEqual(folds);
  const keyless = new Game(
    rules,
    setup,
    log.map(({ sealed: _, ...entry }) => entry),
  );
  expect([keyless.table, keyless.state]).toEqual([folds.table, folds.state]);

  const ofEvents = new Set(game.log.flatMap(objectsIn));
  expect(objectsIn([folds.state, folds.hidden]).filter((part) => ofEvents.has(part))).toEqual([]);
}

/** None of these words is in the public log, or told to any seat except in a private letter. */
export function expectUnpublished(game, secrets) {
  const entries = game.log.map((_, entry) => entry);
  const readers = (entry) => new Set(game.entry(entry).sealed?.events.flatMap((event) => event.readers));
  const told = entries.flatMap((entry) =>
    [undefined, ...readers(entry)].flatMap((seat) => tellEntry(game, entry, seat)),
  );
  const open = JSON.stringify([
    game.log.map(({ events }) => events),
    told.filter(({ kind }) => kind !== "secret" && kind !== "whisper"),
    game.rules.sheets(game),
    game.rules.board(game),
  ]);
  expect(secrets.filter((words) => open.includes(JSON.stringify(words).slice(1, -1)))).toEqual([]);
}
