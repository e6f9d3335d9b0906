import fc from "fast-check";
import { expect, test } from "vitest";
import { annalise } from "../../engine/annalise/index.ts";
import { scenarioNames } from "../../processor/club/scenarios.ts";
import { newGame, scenarioNamed } from "../support/annalise.ts";
import { expectReplays, expectSound, expectUnpublished, randomGames, withFrozenEvents } from "../support/invariants.ts";
import { playOut } from "../support/random-players.ts";
import { pilesByTheBook } from "./ledger.ts";

const rules = withFrozenEvents(annalise);
const SEED = Number(process.env.RANDOM_SEED ?? 1897);
const GAMES = randomGames(40);
const NO_LIMIT = 0;

/** Every coin lies on something that the table can see. */
function expectCoinsInSight(game) {
  const rows = [...annalise.sheets(game).flatMap(({ sections }) => sections), ...annalise.board(game)].flatMap(
    ({ rows }) => rows,
  );
  const shown = rows.reduce((sum, { label, coins = 0 }) => sum + (label.endsWith("Holds") ? 0 : coins), 0);
  const lying = Object.values(game.table.piles).reduce((sum, coins) => sum + coins, 0);
  if (shown !== lying) expect.fail(`${lying} coins are in play, and ${shown} are shown`);
}

/** The players linger for `patience` letters in each phase that has scenes, and then want to move on. */
function leaningsIn(game, patience) {
  const letters = {};
  return () => {
    const { phase } = game.state;
    letters[phase] = (letters[phase] ?? 0) + 1;
    if (phase === "discovering") return { eager: letters[phase] < patience / 4 ? ["trade"] : [] };
    const lingering = letters[phase] < patience && (phase === "foundations" || phase === "confrontation");
    return lingering ? { seldom: ["ready", "reveal", "give-in", "end-scene"] } : { eager: ["ready"] };
  };
}

/** With no `patience`, the players have no leanings. */
function play({ seed, whim = 4, upsets = 0, patience = 0, ...options }) {
  const table = newGame({ rules, seed, ...options });
  const { game } = table;
  const each = () => {
    expectSound(game);
    if (game.log.length % 8 === 0 || game.table.finished) expectCoinsInSight(game);
  };
  playOut(table, seed, { whim, upsets, each, ...(patience && { leanings: leaningsIn(game, patience) }) });
  expect(game.table.piles).toEqual(pilesByTheBook(game));
  expectReplays(game);

  const { hat, seen, prepared, confessions } = game.folds.hidden;
  const revealed = game.state.characters.map((character) => character.revealed);
  const secrets = [...hat, ...seen.flat(), ...prepared.map(({ text }) => text)];
  expectUnpublished(game, [...confessions, ...secrets.filter((text) => !revealed.includes(text))]);
  return game;
}

const games = fc.record({
  seed: fc.nat(),
  players: fc.integer({ min: 2, max: 6 }),
  upsets: fc.constantFrom(0, 0, 6),
  patience: fc.constantFrom(30, 50, 70, 150),
});

/** An event's type, alone and with whatever says which kind it was. */
const kindsOf = ({ type, how, effect, outcome, dice }) => [
  type,
  `${type} ${effect?.does ?? outcome?.origin ?? how ?? (dice && "with dice")}`,
];

test("random players finish standard games of 2 to 6, and between them reach every rule", { timeout: NO_LIMIT }, () => {
  const reached = new Set();
  const check = (options) => {
    for (const kind of play(options).log.flatMap(({ events }) => events.flatMap(kindsOf))) reached.add(kind);
  };
  fc.assert(fc.property(games, check), { numRuns: GAMES, seed: SEED, endOnFailure: true });

  const wanted = `SecretRedrawn, SecretsTraded, GuideChosen, GuideChanged, ClaimMade, ClaimFloated, ClaimTaken, ClaimFed,
    ClaimUsed reroll, ClaimUsed set, ClaimUsed add, ClaimSacrificed, ClaimLeft sacrificed, ClaimLeft discarded, Objected,
    ObjectionDropped, Reworded, Bolstered, HoldsSet, OutcomeAdded hold, OutcomeAdded bonus, OutcomeAdded give-in, Flipped,
    SecretSpent, SecretRevealed, SecretRevealed with dice, GaveIn choice, GaveIn consequence, GaveIn drained,
    MomentDropped, Defaulted, Undone`;
  expect(wanted.split(/,\s+/).filter((kind) => !reached.has(kind))).toEqual([]);
});

test("so do players who only ever tap a ready reply", { timeout: NO_LIMIT }, () => {
  const check = (options) => void play({ ...options, whim: 0, upsets: 0, patience: 0 });
  fc.assert(fc.property(games, check), { numRuns: Math.ceil(GAMES / 20), seed: SEED, endOnFailure: true });
});

const combine = (...lists) =>
  lists.reduce((all, list) => all.flatMap((some) => list.map((more) => ({ ...some, ...more }))));
const WAYS = combine([{}, { "claim-rounds": "in-turn" }], [{}, { facilitator: "Ben" }]);
const SETTINGS = combine(
  [...combine([{ secrets: "two" }, { secrets: "single" }], [{}, { hardcore: "yes" }]), { secrets: "own" }],
  [{}, { protagonists: "one" }, { protagonists: "one", long: "yes" }],
  WAYS,
);

/** One game by default, and more as RANDOM_GAMES grows. */
const seeds = (at) => Array.from({ length: Math.ceil(GAMES / 1000) }, (_, run) => SEED + at + run * 1000);

test.for(SETTINGS.map((settings, at) => [JSON.stringify(settings), settings, at]))(
  "random players finish a game and its sequel with the settings %s",
  { timeout: NO_LIMIT },
  ([, settings, at]) => {
    for (const seed of seeds(at)) {
      const options = { seed, players: 3 + (seed % 2), settings, upsets: seed % 3 ? 0 : 6, patience: 25 };
      const first = play(options);
      play({ ...options, seed: seed + 1, players: 3, patience: 8, sequelOf: first.seenBy(0) });
    }
  },
);

test.for(scenarioNames())("random players finish %s at every size of table", { timeout: NO_LIMIT }, (scenario) => {
  const sizes = [2, 3, 4].filter((size) => size <= scenarioNamed(scenario).cast.length);
  const ways = scenarioNamed(scenario).hardcore ? combine(WAYS, [{}, { secrets: "single" }]) : WAYS;
  for (const [at, settings] of ways.entries()) {
    for (const seed of seeds(at)) {
      const players = sizes[seed % sizes.length] + (settings.facilitator ? 1 : 0);
      play({ seed, scenario, players, settings, upsets: seed % 3 ? 0 : 6, patience: 25 });
    }
  }
});
