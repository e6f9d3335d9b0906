// What Annalise's orders are about, where they do not name it.
import type { Matter } from "../index.ts";
import type { Open } from "./kinds.ts";
import { unworded } from "./moments/outcomes.ts";
import { secretIsWeapon } from "./secrets/revealing.ts";
import type { Moment } from "./state.ts";

const IN_MOMENT = "achievement consequence hold vampire roll assign use sacrifice flip again close pass".split(" ");
const IN_OPEN_MOMENT = [...IN_MOMENT, "reword", "object"];

function ofMoment(t: Open, m: Moment): Matter[] {
  const bonuses = (["achievement", "consequence"] as const).map((kind) => ({
    kind: `bonus-${kind}`,
    id: unworded(m, kind).length > 0 ? m.id : null,
    orders: unworded(m, kind).length > 0 ? [kind] : [],
    news: "The dice have been placed",
  }));
  const keeper = t.state.characters.find(({ id }) => id === m.character)?.keeper ?? m.active;
  const armed = m.round > 0 && secretIsWeapon(t, keeper);
  return [
    ...bonuses,
    {
      kind: "round",
      id: m.round > 0 ? `${m.id}-${m.round}` : null,
      orders: ["pass", "close", "again"],
      ahead: true,
      news: "Another round of Claims has opened",
    },
    ...(armed
      ? [
          {
            kind: "weapon",
            id: m.id,
            orders: ["reveal"],
            seat: keeper,
            news: "Dice have been placed that your Secret would turn",
          },
        ]
      : []),
  ];
}

export function matters(t: Open): Matter[] {
  const { phase, scene, moment, characters } = t.state;
  const roles = scene ? [[scene.guide, "frame", "push", "end-scene"] as const, [scene.active, "seize"] as const] : [];
  return [
    { kind: "phase", id: phase, orders: ["ready", "move"], news: "A new phase has begun" },
    { kind: "scene", id: scene?.number ?? null },
    ...roles.map(([seat, ...orders]) => ({
      kind: `${orders[0]}-${seat}`,
      id: scene?.number ?? null,
      seat,
      orders,
      ahead: true,
      news: "Your scene has ended, and another has begun",
    })),
    {
      kind: "moment",
      id: moment?.id ?? null,
      orders: moment ? IN_OPEN_MOMENT : IN_MOMENT,
      ahead: true,
      news: "A Moment has closed",
    },
    ...(moment ? ofMoment(t, moment) : []),
    ...characters.flatMap(({ id, dealt, swaps, keeper }) =>
      dealt === "hat"
        ? {
            kind: `secret-${id}`,
            id: swaps,
            seat: keeper,
            orders: ["coins", "secret-trait", "redraw", "trade", "reveal"],
            news: "You have been sent a new Secret",
          }
        : [],
    ),
  ];
}
