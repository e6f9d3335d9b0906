import { defineRuleSet } from "../index.ts";
import { arrange } from "./arrange.ts";
import { coins } from "./characters/coins.ts";
import { characterEvents } from "./characters/events.ts";
import { character } from "./characters/introductions.ts";
import { offer } from "./characters/one-protagonist.ts";
import { begin } from "./characters/set-up.ts";
import { claimOrders } from "./claims/claims.ts";
import { claimEvents } from "./claims/events.ts";
import { objectionOrders } from "./claims/objections.ts";
import { reserveOrders } from "./claims/reserves.ts";
import { usingOrders } from "./claims/using.ts";
import { advance, asks } from "./flow.ts";
import type { Annalise } from "./kinds.ts";
import { matters } from "./matters.ts";
import { assign } from "./moments/dice.ts";
import { momentEvents } from "./moments/events.ts";
import { afterReply } from "./moments/flow.ts";
import { lastWordOrders } from "./moments/last-word.ts";
import { openingOrders } from "./moments/opening.ts";
import { passAhead } from "./moments/rounds.ts";
import { stakeOrders } from "./moments/stakes.ts";
import { scenarioEvents } from "./scenarios/events.ts";
import { scenarioFile } from "./scenarios/scenario-file.ts";
import { secretTrait } from "./scenarios/scenarios.ts";
import { openAftermath } from "./scenes/aftermath.ts";
import { narration, sceneEvents } from "./scenes/events.ts";
import { ready } from "./scenes/phases.ts";
import { frameByProse, sceneOrders } from "./scenes/scenes.ts";
import { secretEvents } from "./secrets/events.ts";
import { secret } from "./secrets/hat.ts";
import { reveal, secretsKnown } from "./secrets/revealing.ts";
import { swapOrders } from "./secrets/swapping.ts";
import { playersPresent, settings } from "./settings.ts";
import { start, startHidden } from "./state.ts";
import { vampireEvents } from "./vampire/events.ts";
import { giveIn } from "./vampire/giving-in.ts";
import { holdOrders } from "./vampire/holds.ts";
import { board, numbers, privateSheet, sheets, view } from "./view.ts";
import { phrases, terms } from "./words.ts";

export const annaliseEvents = [
  ...characterEvents,
  ...secretEvents,
  ...claimEvents,
  ...sceneEvents,
  ...momentEvents,
  ...vampireEvents,
  ...scenarioEvents,
];

export const annalise = defineRuleSet<Annalise>({
  id: "annalise",
  title: "Annalise",
  pitch:
    "Annalise is a gothic story that you write together, with no game master. Each of you plays someone with a wound and a Secret, and scene by scene you find out what the Vampire is and what it wants with you.",
  credit:
    "Annalise is by Nathan D. Paoletta (ndp design), and the book is sold at ndpdesign.com/annalise. Nightpost is an unofficial aid.",
  settings,
  scenario: scenarioFile,
  terms,
  phrases,
  orders: [
    character,
    secret,
    ...swapOrders,
    coins,
    secretTrait,
    reveal,
    ...claimOrders,
    ...sceneOrders,
    ...openingOrders,
    ...stakeOrders,
    ...holdOrders,
    offer,
    assign,
    ...usingOrders,
    ...lastWordOrders,
    ...reserveOrders,
    ...objectionOrders,
    giveIn,
    ready,
  ],
  start,
  startHidden,
  events: annaliseEvents,
  follows: [narration],
  begin,
  advance,
  asks,
  quorate: (t) => playersPresent(t).length >= (t.state.phase === "aftermath" ? 1 : 2),
  matters,
  scene: (t) => `scene-${t.state.scenes + (t.state.scene ? 0 : 1)}`,
  passAhead,
  arrange,
  beforeProse(t) {
    frameByProse(t);
    openAftermath(t);
  },
  afterReply,
  secrets: secretsKnown,
  privateSheet,
  view,
  sheets,
  board,
  numbers,
});
