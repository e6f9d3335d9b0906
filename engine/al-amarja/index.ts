import { defineRuleSet, ignore } from "../index.ts";
import { answerOrders } from "./attempts/answers.ts";
import { attemptOrders } from "./attempts/attempts.ts";
import { deckOf, scenario, turnUp } from "./attempts/deck.ts";
import { attemptEvents, DeckChosen } from "./attempts/events.ts";
import { characterOrders } from "./characters/characters.ts";
import { consequenceOrders } from "./characters/consequences.ts";
import { characterEvents, confidedFromVersion1 } from "./characters/events.ts";
import { figureOrders } from "./characters/figures.ts";
import { secretsKnown } from "./characters/traits.ts";
import { compelOrders } from "./compels/compels.ts";
import { compelEvents } from "./compels/events.ts";
import { asks, quorate } from "./flow.ts";
import { investigationEvents } from "./investigations/events.ts";
import { answerInvestigations, investigationOrders } from "./investigations/investigations.ts";
import type { AlAmarja } from "./kinds.ts";
import { matters } from "./matters.ts";
import { headline, narration, sceneEvents } from "./scenes/events.ts";
import { arrange, frameArrivals, sceneOrders } from "./scenes/scenes.ts";
import { start, startHidden } from "./state.ts";
import { board, numbers, privateSheet, sheets, view } from "./view.ts";
import { lapse, withdraw } from "./withdraw.ts";
import { phrases, terms } from "./words.ts";

export const alAmarjaEvents = [
  ...characterEvents,
  ...sceneEvents,
  ...compelEvents,
  ...investigationEvents,
  ...attemptEvents,
];

export const alAmarja = defineRuleSet<AlAmarja>({
  id: "al-amarja",
  title: "Al Amarja Today",
  pitch:
    "Al Amarja Today is a game of conspiracy on an island that is on no map. The first seat is the GM, and the rest of you play people with something to hide. There are no dice: when it matters, you buy your answer from a row of five.",
  credit:
    "Al Amarja Today is a one-sheet game that names no author. Its island comes from Over the Edge, by Jonathan Tweet with Robin Laws, published by Atlas Games. Nightpost is an unofficial aid.",
  version: 2,
  migrations: { 1: confidedFromVersion1 },
  scenario,
  terms,
  phrases,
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
  events: alAmarjaEvents,
  follows: [narration, headline],
  begin(t, opening) {
    t.emit(DeckChosen({ cards: deckOf(opening.scenario) }));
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
  secrets: secretsKnown,
  privateSheet,
  view,
  sheets,
  board,
  numbers,
});
