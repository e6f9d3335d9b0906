import { blank, ChapterBegun, endedSince, listed, quoted } from "../../index.ts";
import { characterAt, placeAt, sheetAt } from "../characters/sheet.ts";
import type { Acting, Ask, Open } from "../kinds.ts";
import { PARTS, readyByDefault, unready } from "./phases.ts";

/** Whose Aftermath comes next, in seat order. */
export const narrator = (t: Open) => unready(t).find((seat) => !placeAt(t, seat).narrated);

export function openAftermath(t: Acting): void {
  const sheet = characterAt(t, t.seat);
  if (t.state.phase !== "aftermath" || !sheet || placeAt(t, t.seat).narrated || endedSince(t, "phase")) return;
  t.emit(ChapterBegun({ part: PARTS.aftermath, title: sheet.name }));
}

export function aftermathAsks(t: Open): Ask[] {
  const next = narrator(t);
  return unready(t).map((seat): Ask => {
    const { name, traits, revealed, gaveIn } = sheetAt(t, seat);
    const idle = next !== undefined && next !== seat && { idle: true as const };
    if (placeAt(t, seat).narrated) {
      const question = "Have you anything to add? The game ends when all are ready.";
      return {
        id: "last-word",
        seat,
        headline: "is the story told?",
        question,
        orders: ["ready", "reveal"],
        fallback: readyByDefault("done"),
        ...idle,
      };
    }
    const threads = [
      ...traits.flatMap((trait) => (trait.was ? `how ${quoted(trait.was)} became ${quoted(trait.name)}` : [])),
      revealed === null ? "whether their Secret ever comes out" : "what came of their Secret",
      ...(gaveIn ? ["what Giving In has made of them"] : []),
    ];
    const offers = [{ label: "Write their ending", text: `${blank("what becomes of them")}\n\nready` }];
    const question = `What becomes of ${name}? You might show ${listed(threads, "or")}.`;
    return {
      id: "aftermath",
      seat,
      headline: `tell what becomes of ${name}`,
      question,
      offers,
      orders: ["reveal"],
      ...idle,
    };
  });
}
