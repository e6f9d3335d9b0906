// Who is asked for which of a Moment's outcomes.

import { listed, plural, quoted } from "../../index.ts";
import type { Acting, Ask, Open } from "../kinds.ts";
import { guideBrief } from "../scenes/roleplay.ts";
import { sceneOf } from "../scenes/scenes.ts";
import type { Moment } from "../state.ts";
import { holdsLeft, mayLoom } from "../vampire/holds.ts";
import { GuideHeard, RollTimed } from "./events.ts";
import { characterIn, consequencesOwed, countOf, unworded } from "./outcomes.ts";
import { canMakeTrait, choose, usableMeans } from "./traits.ts";

function meansAsk(t: Open, m: Moment): Ask {
  const character = characterIn(t, m);
  const [only, second] = usableMeans(t, character, m.target);
  const forced = !canMakeTrait(t, character) && character.unnamedTrait === 0 && !second && (only?.coins ?? 0) < 2;
  const free = { pile: null, name: "nothing", core: m.target ?? "vulnerability", coins: 0 };
  return {
    id: `meet-${m.id}`,
    seat: m.active,
    headline: "meet the Moment",
    question: `${character.name} is in danger: ${quoted(m.outcomes[0]?.text ?? "")}. What do you hope to gain, and which Trait meets the Moment?`,
    orders: ["achievement", "secret-trait"],
    ...(forced && { sole: (now: Acting) => choose(now, only ?? free) }),
  };
}

/** Who must still speak before the dice can roll. */
export function stakeAsks(t: Open, m: Moment): Ask[] {
  if (!m.means) return [meansAsk(t, m)];
  const { guide } = sceneOf(t);
  const { name } = characterIn(t, m);
  const owed = consequencesOwed(m);
  const ask = { seat: guide, brief: guideBrief, guiding: true } as const;
  if (owed > 0) {
    const hopes = m.outcomes.filter(({ kind }) => kind === "achievement").map(({ text }) => quoted(text ?? ""));
    const question = `${name} hopes for ${listed(hopes)}. What could go wrong even so? Name ${plural(owed, "Consequence")}.`;
    return [
      {
        ...ask,
        id: `match-${m.id}-${countOf(m, "stake", "achievement")}`,
        headline: "name what could go wrong",
        question,
        orders: ["consequence"],
      },
    ];
  }
  if (!m.guideHeard && (holdsLeft(t, m) > 0 || mayLoom(t, m))) {
    const question = mayLoom(t, m)
      ? "Is the Vampire present in this Moment?"
      : `Does the Vampire's Hold on ${name} tell in this Moment?`;
    const pass = (now: Acting) => now.emit(GuideHeard());
    return [
      {
        ...ask,
        id: `loom-${m.id}`,
        headline: "is the Vampire there?",
        question,
        orders: ["hold", "vampire", "pass"],
        pass,
        audience: true,
      },
    ];
  }
  if (!m.rollLater) return [];
  const fallback = {
    what: "rolled",
    step: (now: Acting) => now.emit(RollTimed({ later: false })),
  };
  const question = "The Consequences are in. Will you add an Achievement, or roll?";
  return [
    {
      id: `roll-${m.id}-${m.outcomes.length}`,
      seat: m.active,
      headline: "roll, or ask for more",
      question,
      orders: ["roll", "achievement"],
      fallback,
    },
  ];
}

export function bonusAsks(t: Open, m: Moment): Ask[] {
  const { guide } = sceneOf(t);
  const asks = {
    achievement: { seat: m.active, question: "A 6 on an Achievement earns another. What else goes well?" },
    consequence: { seat: guide, question: "A 1 on a Consequence brings another. What else goes wrong?" },
  };
  return (["achievement", "consequence"] as const)
    .filter((kind) => unworded(m, kind).length > 0)
    .map((kind) => ({
      ...asks[kind],
      id: `bonus-${kind}-${m.id}`,
      headline: "word a bonus outcome",
      orders: [kind, "use"],
    }));
}
