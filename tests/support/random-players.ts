// Players who know no rules. They send only what the engine offers, with the blanks filled in.
import { waitsOf } from "../../engine/table/asks.ts";
import { BLANK } from "../../engine/table/phrases.ts";
import { openOrders } from "../../engine/table/prompt.ts";
import { seatsPresent } from "../../engine/table/state.ts";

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

/** Usually a ready reply from someone who is waited for; one time in `whim`, anything open to anyone. */
export function randomMove(table, random, whim = 4) {
  if (whim && random(whim) === 0) {
    const seat = pick(random, seatsPresent(table.game.table));
    const t = table.game.seenBy(seat ?? 0);
    const order = pick(
      random,
      openOrders(t).filter(({ word, offers }) => offers && !UNSPORTING.includes(word)),
    );
    const offer = pick(random, order?.offers(t) ?? []);
    if (offer && seat !== undefined) return { seat, text: fillBlanks(offer.text, random) };
  }
  const ask = pick(random, waitsOf(table.game));
  if (!ask) throw new Error("Dead end: the game is not over, and waits on nobody");
  const offer = pick(random, table.prompt(ask.seat).replies);
  if (!offer) throw new Error(`Dead end: "${ask.id}" offers no reply`);
  return { seat: ask.seat, text: fillBlanks(offer.text, random) };
}

/** Plays to the end and gives the number of letters. Any refusal is a failure. */
export function playOut(table, seed, { whim = 4, most = 20_000, each = (_move) => {} } = {}) {
  const random = seededRandom(seed);
  for (let letters = 0; letters < most; letters++) {
    if (table.game.table.finished) return letters;
    const move = randomMove(table, random, whim);
    table.send(move.seat, move.text);
    each(move);
  }
  throw new Error("The game never ends");
}
