// Typing over a passage's words in a game's entries.
import { PassageAmended, PassageWritten } from "../../../engine/table/log/events.ts";
import type { Game } from "../../../engine/table/log/game.ts";
import { folded } from "../../../engine/table/words/phrases.ts";
import type { StoredEntry } from "./format.ts";

export const PURGED = "(purged)";

const textsIn = (value: unknown): string[] =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, part]) =>
        typeof part !== "string" ? textsIn(part) : key === "name" ? part : [],
      )
    : [];

export interface Purge {
  /** The passage's present words are among those to go. Otherwise only those that it replaced are. */
  standing: boolean;
  /** Names that were taken from its words, such as a Claim's. */
  names: string[];
  edit(entry: StoredEntry): StoredEntry;
}

/** A passage that has been rewritten keeps its new words. */
export function planPurge(game: Game, passage: number): Purge {
  const mark = game.passages.mark(passage);
  const versions: { entry: number; text: string }[] = [];
  const cited: string[] = [];
  const earlier = new Set<string>();
  for (let entry = 0; entry < game.log.length; entry++) {
    for (const event of game.entry(entry).events) {
      const cites = "passage" in event && event.passage === passage;
      if (cites && (PassageWritten.is(event) || PassageAmended.is(event))) versions.push({ entry, text: event.text });
      else if (cites) cited.push(...textsIn(event));
      else if (versions.length === 0) for (const name of textsIn(event)) earlier.add(name);
    }
  }
  const past = versions.filter(({ entry }) => mark?.gone || entry !== mark?.entry);
  const going = past.length > 0 ? past : versions;
  const holds = (some: typeof versions, name: string) =>
    some.some(({ text }) => ` ${folded(text)} `.includes(` ${folded(name).replace(/^(?:the|an?) /, "")} `));
  const staying = versions.filter((one) => !going.includes(one));
  const names = [...new Set(cited)].filter((name) => !earlier.has(name) && holds(going, name) && !holds(staying, name));

  const edit = (stored: StoredEntry): StoredEntry => {
    const written = going.some(({ entry }) => entry === stored.entry);
    return JSON.parse(JSON.stringify(stored), function (key, value) {
      if (written && key === "text" && this.passage === passage) return PURGED;
      const at = ["name", "was", "what"].includes(key) ? names.indexOf(value) : -1;
      return at < 0 ? value : `purged ${passage}${at > 0 ? `.${at}` : ""}`;
    });
  };
  return { standing: past.length === 0, names, edit };
}
