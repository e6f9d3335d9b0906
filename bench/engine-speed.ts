// Whole random games on the engine alone. It is compiled like the product before it runs, and prints microseconds a letter.
import { ruleSetNamed } from "../engine/rule-sets.ts";
import { Game } from "../engine/table/log/game.ts";
import { playOut } from "../tests/support/random-players.ts";
import { Table } from "../tests/support/table.ts";

const [id, first] = process.argv.slice(2);
const rules = ruleSetNamed(id);
const tableFor = (seed) => new Table(rules, { players: 2 + (seed % 4), seed });

function timed(letters, work) {
  const began = performance.now();
  work();
  return ((performance.now() - began) * 1000) / letters;
}

// The players choose their letters beforehand, so that only the engine is timed. That also warms it up.
const games = [];
let letters = 0;
for (let seed = Number(first); letters < 15_000; seed++) {
  const game = { seed, table: tableFor(seed), moves: [] };
  letters += playOut(game.table, seed, { each: (move) => game.moves.push(move) });
  games.push(game);
}

const playing = timed(letters, () => {
  for (const { seed, moves } of games) {
    const table = tableFor(seed);
    for (const { seat, text } of moves) table.send(seat, text);
    if (!table.game.table.finished) throw new Error("The same letters gave another game");
  }
});
const replaying = timed(letters * 5, () => {
  for (let round = 0; round < 5; round++)
    for (const { table } of games) new Game(rules, table.game.setup, table.game.log);
});
console.log(JSON.stringify({ playing, replaying }));
