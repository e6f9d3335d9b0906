// What a scenario, or the game before this one, puts on the table.

import { is, quoted, sentence } from "../../index.ts";
import { event } from "../kinds.ts";
import { Ref, Scenario, Veteran } from "../shapes.ts";
import type { State } from "../state.ts";

export const ContentNoted = event(
  "ContentNoted",
  { text: is.text },
  { tell: ({ text }) => `Content note: ${sentence(text)}` },
);

export const ScenarioSet = event(
  "ScenarioSet",
  { scenario: Scenario, inHat: is.count },
  {
    fold: (s, { scenario, inHat }) => Object.assign(s, { scenario: structuredClone(scenario), inHat }),
    tell: ({ scenario: { title, credit, background } }) =>
      `The scenario is ${quoted(title)}. ${background}${credit ? ` (${credit})` : ""}`,
  },
);

export const SequelBegun = event(
  "SequelBegun",
  { title: is.text, veterans: is.list(Veteran) },
  {
    fold(s, { veterans }) {
      s.veterans = structuredClone(veterans);
    },
    tell: ({ title }) => `This story follows ${quoted(title)}. The Claims that outlived it begin as Floating Claims.`,
  },
);

function float(s: State, { claim }: { claim: Ref }): void {
  s.claims.push({ id: claim.id, text: claim.name, owner: null, sacrificed: false, gone: null });
}

export const ClaimInherited = event("ClaimInherited", { claim: Ref }, { fold: float });

export const CharacterRetired = event(
  "CharacterRetired",
  { claim: Ref },
  {
    fold(s, e) {
      s.veterans = s.veterans.filter(({ name }) => name !== e.claim.name);
      float(s, e);
    },
    tell: ({ claim }) => `${claim.name} retires, and becomes a Floating Claim.`,
  },
);

export const scenarioEvents = [ContentNoted, ScenarioSet, SequelBegun, ClaimInherited, CharacterRetired];
