// Fresh games in which one player has just been asked a common question. The plain answers in
// training/answers.jsonl and bench/held-out/answers.jsonl name these, so a change here can change what they mean.
import * as island from "../al-amarja/island.ts";
import { beforeScene, dealt, inAftermath, inConfrontation, inRound, inScene, rolled } from "../support/annalise.ts";

/** `who` is asked next, once each letter, given as its sender and its lines, has been sent. */
function asked(who, table, ...letters) {
  for (const [sender, ...lines] of letters) table.send(sender, ...lines);
  return { table, who };
}

const VESTRY = "An extra parishioner sits in the back pew, holding a cracked hymnal. A wet umbrella drips by the font.";
const ALOOF = { traits: { Aloof: 5 } };
const ATTEMPT = "attempt: Do I get past the customs desk?";
const COMPEL = ["compel: Odile", "trait: unfinished", "how: There is a half-filled form on the burning desk"];

export const SITUATIONS = {
  "divide-coins": () => asked("Ann", dealt()),
  "keep-secret": () => asked("Ben", dealt(), ["Ann", "coins: vulnerability 7, secret 6"]),
  "first-claim": () => asked("Cat", beforeScene({ claims: {} }), ["Ben", VESTRY]),
  "frame-scene": () => asked("Ben", beforeScene()),
  "active-in-scene": () => asked("Ann", inScene(ALOOF)),
  "guide-in-scene": () =>
    asked("Ben", inScene(), ["Ann", "Mina lifts the candle and finds a silver whistle on the bench."]),
  "meet-moment": () => asked("Ann", inScene(ALOOF), ["Ben", "push: You go out onto the marsh alone"]),
  "name-consequence": () => asked("Ben", inScene(ALOOF), ["Ann", "seize: I find the key", "trait: Aloof"]),
  "consequence-in-confrontation": () =>
    asked("Ben", inConfrontation(ALOOF), ["Ann", "seize: I find the key", "trait: Aloof"]),
  "roll-or-add": () =>
    asked(
      "Ann",
      inScene(ALOOF),
      ["Ann", "seize: I find the key", "trait: Aloof", "roll: later"],
      ["Ben", "consequence: The doctor hears you"],
    ),
  "assign-dice": () => asked("Ann", rolled([5, 2])),
  "claims-round": () => asked("Cat", inRound([5, 2])),
  "bonus-achievement": () => asked("Ann", inRound([6, 3])),
  "close-moment": () =>
    asked(
      "Ann",
      inRound([5, 2]),
      ["Ann", "pass"],
      ["Ben", "use: the mirror", "set: A1 4", "how: The glass shows the wrong drawer"],
      ["Cat", "pass"],
    ),
  "ready-for-confrontation": () => {
    const table = inScene({ traits: { Aloof: 2, Watchful: 2, Stubborn: 2, Devout: 2 } });
    return asked("Ann", table.nextScene(), ["Cat", VESTRY], ["Ann", "claim: the cracked hymnal"]);
  },
  "gather-claims": () => asked("Ann", beforeScene({ phase: "consolidation" })),
  aftermath: () => asked("Ann", inAftermath()),
  "gm-opens-scene": () =>
    asked("Ann", new island.Island(), ["Ben", ...island.SHEETS.Ben], ["Cat", ...island.SHEETS.Cat]),
  "player-move": () => asked("Ben", island.inScene()),
  "gm-allows-attempt": () => asked("Ann", island.withInspector(), ["Ben", ATTEMPT]),
  "choose-answer": () => asked("Ben", island.inScene(), ["Ben", ATTEMPT], ["Ann", "allow"]),
  compelled: () => asked("Ben", island.inScene().fillPool("Ben", 1), ["Ann", ...COMPEL]),
  "gm-tells-outcome": () => asked("Ann", island.inScene(), ["Ben", ATTEMPT], ["Ann", "allow"], ["Ben", "choose: 1"]),
  "gm-tells-findings": () =>
    asked("Ann", island.withInspector(), ["Ben", "investigate: I leaf through the ferry's manifest"]),
};
