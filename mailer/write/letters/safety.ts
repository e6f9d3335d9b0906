// Lines, Veils and strikes have a letter of their own, with no signed move beside them to guess their sender from.
import { tellEntry } from "../../../engine/table/words/tell.ts";
import type { Context, Range, Wording } from "../context.ts";
import { aside, heading, notice } from "../layout/blocks.ts";
import { limits } from "../sections/sheet.ts";

export function safetyNews(context: Context, { from, to }: Range): string[] {
  const told = Array.from({ length: to - from }, (_, at) => tellEntry(context.game, from + at, context.seat)).flat();
  // Sorted, since the order of their coming could hint at who sent them.
  return [...new Set(told.flatMap((one) => (one.kind === "safety" ? one.text : [])))].sort();
}

export function safety(context: Context, range: Range): Wording {
  const standing = limits(context);
  return {
    headline: "For everyone's comfort",
    blocks: [
      ...safetyNews(context, range).map(notice),
      aside("Nobody is told who asked, and no reason is owed. This letter needs no answer."),
      ...(standing.length > 0 ? [heading("All that stands"), ...standing] : []),
    ],
  };
}
