// What Al Amarja Today's orders are about, where they do not name it.
import type { Matter } from "../index.ts";
import { sheetOf } from "./characters/sheet.ts";
import type { Open } from "./kinds.ts";
import { type Attempt, GM } from "./state.ts";

/** A player knows their own attempt before any letter tells of it. */
export function attemptMatter(t: Open, { id, character, challenge }: Attempt): Matter {
  const { seat } = sheetOf(t, character);
  return {
    kind: `attempt-${seat}`,
    id,
    seat,
    orders: ["choose"],
    ahead: !challenge,
    news: "Another attempt has opened",
  };
}

export function matters(t: Open): Matter[] {
  const { scene, row, attempts, compels, investigations } = t.state;
  return [
    { kind: "scene", id: scene?.id ?? null },
    { kind: "row", id: row.map(({ card }) => card).join() },
    ...attempts.map((attempt) => attemptMatter(t, attempt)),
    ...attempts.map(({ id, allowed }) => ({ kind: "price", id: allowed && `${id}-${allowed}` })),
    ...compels.map(({ id, character }, at) => {
      const { seat } = sheetOf(t, character);
      const oldest = compels.findIndex((one) => one.character.id === character.id) === at;
      return {
        kind: `compel-${seat}`,
        id,
        seat,
        orders: oldest ? ["accept", "refuse"] : [],
        news: "Another compel has come",
      };
    }),
    // A new scene would close an investigation that has been paid for.
    ...investigations.map(({ character, asked, dug }) => ({
      kind: `investigation-${sheetOf(t, character).seat}`,
      id: asked,
      seat: GM,
      orders: dug > 0 && asked !== null ? ["scene", "session"] : [],
      news: `${character.name} has paid to learn more`,
    })),
  ];
}
