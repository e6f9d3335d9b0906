// The Vampire's Holds, and Giving In.

import { is } from "../../index.ts";
import { event } from "../kinds.ts";
import { find } from "../parts.ts";
import { Ref } from "../shapes.ts";

export const HoldsSet = event(
  "HoldsSet",
  { character: Ref, holds: is.count, gained: is.flag },
  {
    fold(s, { character, holds }) {
      find(s.characters, character).holds = holds;
    },
    tell: ({ character, holds, gained }) =>
      gained && `The Vampire gains a Hold on ${character.name}${holds > 1 ? `, which makes ${holds}` : ""}.`,
  },
);

const GIVING_IN = {
  choice: "Gives In to the Vampire, by choice.",
  consequence: "Gives In to the Vampire.",
  drained: "has no Vulnerability left, and Gives In to the Vampire. Their next scene is their surrender.",
};

export const GaveIn = event(
  "GaveIn",
  { character: Ref, how: is.oneOf("consequence", "choice", "drained") },
  {
    fold: (s, { character, how }) =>
      Object.assign(find(s.characters, character), { gaveIn: true, surrenders: how === "drained" }),
    tell: ({ character, how }) => `${character.name} ${GIVING_IN[how]}`,
  },
);

export const vampireEvents = [HoldsSet, GaveIn];
