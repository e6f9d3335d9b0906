import { ignore } from "../table/playing/verdict.ts";
import type { RuleSet } from "../table/rule-set.ts";
import { answerOrders } from "./attempts/answers.ts";
import { attemptOrders } from "./attempts/attempts.ts";
import { deckOf, scenario, turnUp } from "./attempts/deck.ts";
import { characterOrders } from "./characters/characters.ts";
import { consequenceOrders } from "./characters/consequences.ts";
import { figureOrders } from "./characters/figures.ts";
import { secretsKnown } from "./characters/traits.ts";
import { compelOrders } from "./compels/compels.ts";
import { evolve, evolveHidden, start, startHidden } from "./evolve.ts";
import { asks, quorate } from "./flow.ts";
import { answerInvestigations, investigationOrders } from "./investigations/investigations.ts";
import type { AlAmarja } from "./kinds.ts";
import { matters } from "./matters.ts";
import { arrange, frameArrivals, sceneOrders } from "./scenes/scenes.ts";
import { tell, tellSealed } from "./tell.ts";
import { terms } from "./terms.ts";
import { board, numbers, privateSheet, sheets, view } from "./view.ts";
import { lapse, withdraw } from "./withdraw.ts";

export const alAmarja: RuleSet<AlAmarja> = {
  id: "al-amarja",
  title: "Al Amarja Today",
  pitch:
    "Al Amarja Today is a game of conspiracy on an island that is on no map. The first seat is the GM, and the rest of you play people with something to hide. There are no dice: when it matters, you buy your answer from a row of five.",
  credit:
    "Al Amarja Today is a one-sheet game that names no author. Its island comes from Over the Edge, by Jonathan Tweet with Robin Laws, published by Atlas Games. Nightpost is an unofficial aid.",
  fewestSeats: 2,
  settings: {},
  scenario,
  terms,
  orders: [
    ...characterOrders,
    ...sceneOrders,
    ...figureOrders,
    ...compelOrders,
    ...investigationOrders,
    ...attemptOrders,
    ...answerOrders,
    ...consequenceOrders,
    withdraw,
  ],
  start,
  startHidden,
  evolve,
  evolveHidden,
  begin(t, opening) {
    t.emit({ type: "DeckChosen", cards: deckOf(opening.scenario) });
    turnUp(t);
  },
  advance: lapse,
  asks,
  quorate,
  matters,
  scene: (t) => t.state.scene?.id ?? "arrivals",
  passAhead: () => ignore("Nothing in this game is passed. A line of prose hands the move on."),
  arrange,
  beforeProse(t) {
    frameArrivals(t);
    answerInvestigations(t);
  },
  tell,
  tellSealed,
  secrets: secretsKnown,
  privateSheet,
  view,
  sheets,
  board,
  numbers,
};
