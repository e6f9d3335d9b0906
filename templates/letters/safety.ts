// Lines, Veils and strikes have a letter of their own, with no signed move beside them to guess their sender from.
import { tellEntry } from "../../engine/table/tell.ts";
import { aside, heading, notice } from "./blocks.ts";
import type { Desk, Range, Sheaf } from "./desk.ts";
import { limits } from "./sheet.ts";

export function safetyNews(desk: Desk, { from, to }: Range): string[] {
  const told = Array.from({ length: to - from }, (_, at) => tellEntry(desk.game, from + at, desk.seat)).flat();
  // Sorted, since the order of their coming could hint at who sent them.
  return [...new Set(told.flatMap((one) => (one.kind === "safety" ? one.text : [])))].sort();
}

export function safety(desk: Desk, range: Range): Sheaf {
  const standing = limits(desk);
  return {
    headline: "For everyone's comfort",
    blocks: [
      ...safetyNews(desk, range).map(notice),
      aside("Nobody is told who asked, and no reason is owed. This letter needs no answer."),
      ...(standing.length > 0 ? [heading("All that stands"), ...standing] : []),
    ],
  };
}
