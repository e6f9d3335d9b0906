import type { RuleSet } from "../table/rule-set.ts";
import { openAftermath } from "./aftermath.ts";
import { arrange } from "./arrange.ts";
import { character } from "./characters.ts";
import { claimOrders } from "./claims.ts";
import { coins } from "./coins.ts";
import { assign } from "./dice.ts";
import { evolveHidden, startHidden } from "./evolve/hidden.ts";
import { evolve, start } from "./evolve/index.ts";
import { advance, asks } from "./flow.ts";
import { secret } from "./hat.ts";
import { holdOrders } from "./holds.ts";
import type { Annalise } from "./kinds.ts";
import { lastWordOrders } from "./last-word.ts";
import { matters } from "./matters.ts";
import { afterLetter } from "./moments.ts";
import { objectionOrders } from "./objections.ts";
import { offer } from "./one-protagonist.ts";
import { openingOrders } from "./opening.ts";
import { ready } from "./phases.ts";
import { reserveOrders } from "./reserves.ts";
import { passAhead } from "./rounds.ts";
import { scenarioFile } from "./scenario-file.ts";
import { secretTrait } from "./scenarios.ts";
import { frameByProse, sceneOrders } from "./scenes.ts";
import { reveal, secretsKnown } from "./secrets.ts";
import { begin } from "./set-up.ts";
import { playersPresent, settings } from "./settings.ts";
import { stakeOrders } from "./stakes.ts";
import { swapOrders } from "./swapping.ts";
import { tell, tellSealed } from "./tell.ts";
import { terms } from "./terms.ts";
import { usingOrders } from "./using.ts";
import { giveIn } from "./vampire.ts";
import { board, numbers, privateSheet, sheets, view } from "./view.ts";

export const annalise: RuleSet<Annalise> = {
  id: "annalise",
  title: "Annalise",
  pitch:
    "Annalise is a gothic story that you write together, with no game master. Each of you plays someone with a wound and a Secret, and scene by scene you find out what the Vampire is and what it wants with you.",
  credit:
    "Annalise is by Nathan D. Paoletta (ndp design), and the book is sold at ndpdesign.com/annalise. Nightpost is an unofficial aid.",
  fewestSeats: 2,
  settings,
  scenario: scenarioFile,
  terms,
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
  evolve,
  evolveHidden,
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
  afterLetter,
  tell,
  tellSealed,
  secrets: secretsKnown,
  privateSheet,
  view,
  sheets,
  board,
  numbers,
};
