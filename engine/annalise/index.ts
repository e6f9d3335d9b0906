import type { RuleSet } from "../table/rule-set.ts";
import { seatsPresent } from "../table/state.ts";
import { characterOrders } from "./characters.ts";
import { claimOrders } from "./claims.ts";
import { assign } from "./dice.ts";
import { evolve, evolveHidden, start, startHidden } from "./evolve.ts";
import { advance, asks } from "./flow.ts";
import type { Annalise } from "./kinds.ts";
import { lastWordOrders } from "./last-word.ts";
import { afterLetter, arrange } from "./moments.ts";
import { objectionOrders } from "./objections.ts";
import { openAftermath, ready } from "./phases.ts";
import { reserveOrders } from "./reserves.ts";
import { passAhead, roundOrders } from "./rounds.ts";
import { frameByProse, sceneOrders } from "./scenes.ts";
import { secretOrders, secretsKnown } from "./secrets.ts";
import { stakeOrders } from "./stakes.ts";
import { tell, tellSealed } from "./tell.ts";
import { terms } from "./terms.ts";
import { giveIn } from "./vampire.ts";
import { board, numbers, privateSheet, sheets, view } from "./view.ts";

export const annalise: RuleSet<Annalise> = {
  id: "annalise",
  title: "Annalise",
  pitch:
    "Annalise is a gothic story that you write together, with no game master. Each of you plays someone with a wound and a Secret, and scene by scene you find out what the Vampire is and what it wants with you.",
  credit:
    "Annalise is by Nathan D. Paoletta (ndp design), and the book is sold at ndpdesign.com. Nightpost is an unofficial aid.",
  fewestSeats: 2,
  settings: {},
  terms,
  orders: [
    ...characterOrders,
    ...secretOrders,
    ...claimOrders,
    ...sceneOrders,
    ...stakeOrders,
    assign,
    ...roundOrders,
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
  begin() {},
  advance,
  asks,
  quorate: (t) => seatsPresent(t.table).length >= (t.state.phase === "aftermath" ? 1 : 2),
  topic: (t) => t.state.moment?.id ?? 0,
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
