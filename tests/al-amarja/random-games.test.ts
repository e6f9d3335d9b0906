import fc from "fast-check";
import { expect, test } from "vitest";
import { alAmarja } from "../../engine/al-amarja/index.ts";
import { waitsOf } from "../../engine/table/asks/asks.ts";
import { expire, timedAsks } from "../../engine/table/asks/pace.ts";
import { Game } from "../../engine/table/log/game.ts";
import { seatsPresent } from "../../engine/table/log/state.ts";
import { pick, playOut, randomMove, seededRandom } from "../support/random-players.ts";
import { Table } from "../support/table.ts";

const RUNS = { numRuns: Number(process.env.RANDOM_GAMES ?? 20), seed: 6 };
const games = fc.record({
  seed: fc.nat(),
  players: fc.integer({ min: 2, max: 6 }),
  host: fc.constantFrom("Ann", "Ben"),
});
const begin = ({ seed, players, host }) => new Table(alAmarja, { seed, players, settings: { host } });

/** Every token lies on something in play, and every card is in one place. */
function expectAccounted(table) {
  const { answers, players, cast } = table.status();
  const shown = [...answers, ...[...players, ...cast].flatMap(({ traits, pool = 0 }) => [...traits, { tokens: pool }])];
  const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);
  expect(sum(shown.map(({ tokens }) => tokens))).toBe(sum(Object.values(table.game.table.piles)));
  const { row, discards } = table.game.state;
  expect(row).toHaveLength(5);
  expect(new Set([...row.map(({ card }) => card), ...discards]).size).toBe(5 + discards.length);
}

function expectReplays({ game }) {
  const log = JSON.parse(JSON.stringify(game.log));
  expect(new Game(alAmarja, game.setup, log).folds).toEqual(game.folds);
  const keyless = new Game(
    alAmarja,
    game.setup,
    log.map((entry) => ({ ...entry, sealed: undefined })),
  );
  expect([keyless.table, keyless.state]).toEqual([game.table, game.state]);

  const revealed = [...game.state.characters, ...game.state.figures].flatMap(({ traits }) =>
    traits.map(({ name }) => name),
  );
  const clear = JSON.stringify(keyless.log);
  expect(
    Object.values(game.folds.hidden.names).filter((words) => !revealed.includes(words) && clear.includes(words)),
  ).toEqual([]);
}

test.each([
  ["random players", 3],
  ["players who only tap ready replies", 0],
])("%s finish games, with tokens accounted for and a replay with and without the key", (_, whim) => {
  const check = (game) => {
    const table = begin(game);
    playOut(table, game.seed, { whim, each: () => expectAccounted(table) });
    expectReplays(table);
  };
  fc.assert(fc.property(games, check), RUNS);
});

test("games finish though players and the GM fall silent, go away and come back", () => {
  const check = (game) => {
    const table = begin(game);
    const random = seededRandom(game.seed);
    for (let steps = 0; !table.game.table.finished; steps++) {
      expect(steps).toBeLessThan(20_000);
      expect(waitsOf(table.game)).not.toEqual([]);
      const present = seatsPresent(table.game.table);
      const late = pick(random, timedAsks(table.game));
      const away = table.game.table.players.findIndex((player) => player.away);
      const luck = random(16);
      if (luck < 2 && late) {
        expire(table.game, table.chance, table.now, late);
        const other = present.find((seat) => seat !== late.seat);
        if (table.game.table.players[late.seat].overdue && other !== undefined)
          table.try(other, `skip: ${table.sheet(late.seat).name}`);
      } else if (luck === 2 && present.length > 0) table.send(pick(random, present), "away: 2027-03-01");
      else if (luck < 6 && away >= 0) table.send(away, "back");
      else {
        const { seat, text } = randomMove(table, random);
        table.send(seat, text);
      }
      expectAccounted(table);
    }
    expectReplays(table);
  };
  fc.assert(fc.property(games, check), RUNS);
});
