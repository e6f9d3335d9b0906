// Players who know no rules. They send only what the engine offers, with the blanks filled in.
import { waitsOf } from "../../engine/table/asks/asks.ts";
import { expire, timedAsks } from "../../engine/table/asks/pace.ts";
import { isOpen } from "../../engine/table/asks/prompt.ts";
import { seatsPresent, seatsTaken } from "../../engine/table/log/state.ts";
import { vocabularyOf } from "../../engine/table/reading/vocabulary.ts";
import { BLANK } from "../../engine/table/words/phrases.ts";

/** A small seeded generator: `random(n)` is a whole number below n. */
export function seededRandom(seed) {
  let state = seed >>> 0;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export const pick = (random, items) => items[random(items.length)];

const SYLLABLES =
  "ash bel cor dun el fen gor hal ith jor kel lor mor nor os pell quen ral sor tal ul ver wyn yar".split(" ");

/** Three made-up words, all but sure to be new to the game. */
export function gibberish(random) {
  const word = () => [1, 2, 3].map(() => pick(random, SYLLABLES)).join("");
  return `${word()} ${word()} ${word()}`;
}

const BLANKS = new RegExp(BLANK.source, "gi");

export const fillBlanks = (text, random) =>
  text.replace(BLANKS, (gap) =>
    /email address/.test(gap) ? `${gibberish(random)} <new@example.org>` : gibberish(random),
  );

/** Orders that would end or stall a game rather than play it. */
const UNSPORTING = ["finish", "seat", "leave", "skip"];

/** What someone is offered for one of the open orders that pass the test, whether or not they are asked. */
function whimsy(table, random, wanted) {
  const seat = pick(random, seatsPresent(table.game.table));
  if (seat === undefined) return undefined;
  const t = table.game.seenBy(seat);
  const orders = [...vocabularyOf(t.rules).orders.values()].filter(
    (order) => order.offers && wanted(order.word) && isOpen(t, order),
  );
  const offer = pick(random, pick(random, orders)?.offers(t) ?? []);
  return offer && { seat, text: fillBlanks(offer.text, random) };
}

/** Usually a ready reply from someone who is waited for; one time in `whim`, anything open to anyone. */
export function randomMove(table, random, whim = 4) {
  const move = whim && random(whim) === 0 && whimsy(table, random, (word) => !UNSPORTING.includes(word));
  if (move) return move;
  const ask = pick(random, waitsOf(table.game));
  if (!ask) throw new Error("Dead end: the game is not over, and waits on nobody");
  const offer = pick(random, table.prompt(ask.seat).replies);
  if (!offer) throw new Error(`Dead end: "${ask.id}" offers no reply`);
  return { seat: ask.seat, text: fillBlanks(offer.text, random) };
}

/** What befalls a game by post: silence, absence, a change of mind, and now and then a departure. */
function upset(table, random) {
  const { game } = table;
  const present = seatsPresent(game.table);
  const late = pick(random, timedAsks(game));
  const away = game.table.players.findIndex((player) => player.away);
  const someone = pick(random, present);
  const luck = random(100);
  if (luck < 40 && late) {
    expire(game, table.chance, table.now, late);
    const other = present.find((seat) => seat !== late.seat);
    if (game.table.players[late.seat].overdue && other !== undefined)
      table.try(other, `skip: ${table.sheet(late.seat).name}`);
  } else if (luck < 80 && away >= 0) table.send(away, "back");
  else if (someone === undefined) return;
  else if (luck >= 80 && luck < 88) table.send(someone, "away: 2027-03-01");
  else if (luck < 98) table.try(someone, "undo");
  else if (seatsTaken(game.table).length > 3) table.send(someone, "leave");
}

/** A move with the players' leanings: mostly they think better of the orders in `seldom`, and often try the `eager`. */
function leaningMove(table, random, whim, { seldom = [], eager = [] }) {
  const keen = eager.length > 0 && random(2) === 0 && whimsy(table, random, (word) => eager.includes(word));
  if (keen) return keen;
  for (;;) {
    const move = randomMove(table, random, whim);
    if (!move.text.split("\n").some((line) => seldom.includes(line)) || random(5) === 0) return move;
  }
}

/**
 * Plays to the end and gives the number of letters. Any refusal is a failure. One letter in `upsets` follows a
 * mishap, and `leanings` is asked before each.
 */
export function playOut(
  table,
  seed,
  { whim = 4, upsets = 0, leanings = () => ({}), most = 20_000, each = (_move) => {} } = {},
) {
  const random = seededRandom(seed);
  for (let letters = 0; letters < most; letters++) {
    if (upsets && !table.game.table.finished && random(upsets) === 0) upset(table, random);
    if (table.game.table.finished) return letters;
    const move = leaningMove(table, random, whim, leanings());
    table.send(move.seat, move.text);
    each(move);
  }
  throw new Error("The game never ends");
}
