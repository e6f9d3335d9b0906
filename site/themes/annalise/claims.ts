// The life of each Claim: where it was narrated, who took it, and everywhere that it came back.

import type { Open } from "../../../engine/annalise/kinds.ts";
import { type Content, html } from "../../../engine/table/words/html.ts";
import { quoted } from "../../../engine/table/words/phrases.ts";
import { tellEvent } from "../../../engine/table/words/tell.ts";
import { type Spot, writtenIn } from "../../book/book.ts";
import { opening } from "../../book/excerpts.ts";
import { PhraseFinder } from "../../book/phrase-finder.ts";
import type { Story } from "../../book/theme.ts";
import type { Event } from "./events.ts";

/** Something that happened to a Claim. */
export interface Turn {
  kind: "narrated" | "returned" | "moment" | "held";
  /** The number of the passage, or of the newest at the time. */
  at: number;
  spot: Spot;
  words(): Content;
}

export interface Life {
  id: string;
  name: string;
  path: string;
  /** The passage that it was claimed from. */
  source?: number;
  /** How it came into play, if not from a passage. */
  origin: string;
  /** The newest passage when it left the story. */
  until?: number;
  /** The passages in which it was spent, whether or not they name it. */
  spentIn: Set<number>;
  turns: Turn[];
}

const ORIGINS: Partial<Record<string, string>> = {
  ClaimInherited: "Handed down from the last story",
  CharacterRetired: "One of the last story’s cast",
};

export class Claims {
  private readonly lives = new Map<string, Life>();
  private readonly phrases = new PhraseFinder<Life>();
  private readonly uses: Turn[] = [];
  private newest = 0;

  constructor(private readonly story: Story) {}

  all(): Life[] {
    return [...this.lives.values()];
  }

  pathOf(id: string): string | undefined {
    return this.lives.get(id)?.path;
  }

  follow(event: Event, t: Open): void {
    if (event.type === "PassageWritten") this.newest = event.passage;
    const ref = "claim" in event ? event.claim : event.type === "Reworded" && { id: event.target, name: event.text };
    if (!ref) return;
    if (event.type !== "Reworded" && !this.lives.has(ref.id)) {
      const path = `${this.story.book.id}/claims/${this.lives.size + 1}.html`;
      const source = event.type === "ClaimMade" ? event.passage : undefined;
      const origin = ORIGINS[event.type] ?? "There from the start";
      this.lives.set(ref.id, { id: ref.id, name: "", path, source, origin, spentIn: new Set(), turns: [] });
    }
    const life = this.lives.get(ref.id);
    if (!life) return;
    if (life.name !== ref.name) this.phrases.add(ref.name, life);
    life.name = ref.name;
    if (event.type === "ClaimLeft") life.until = this.newest;
    if (event.type === "ClaimUsed" && event.passage) life.spentIn.add(event.passage);
    const told = tellEvent(event, t);
    if (!told) return;
    const kind = event.type === "ClaimUsed" ? "moment" : "held";
    const turn: Turn = { kind, at: this.newest, spot: this.story.here(), words: () => told };
    life.turns.push(turn);
    if (kind === "moment") this.uses.push(turn);
  }

  /** The Moment in which Claims have been used now has its place in the story. */
  settle(spot: Spot): void {
    for (const turn of this.uses.splice(0)) turn.spot = spot;
  }

  /** An event's sentence, with its Claim linked to the index. */
  linked(told: string, event: Event): Content {
    const path = "claim" in event && this.pathOf(event.claim.id);
    const at = path ? told.indexOf(quoted(event.claim.name)) : -1;
    if (!path || at < 0) return told;
    const { name } = event.claim;
    return html`${told.slice(0, at + 1)}<a href="/${path}">${name}</a>${told.slice(at + 1 + name.length)}`;
  }

  /** Reads the story once, as it now stands, for every Claim at a time. */
  findReturns(): void {
    if (this.lives.size === 0) return;
    const tied = new Map<number, Life[]>();
    for (const life of this.lives.values()) {
      for (const number of [life.source ?? 0, ...life.spentIn]) tied.set(number, [...(tied.get(number) ?? []), life]);
    }
    for (const passage of writtenIn(this.story.book.passages.values())) {
      const { number, prose } = passage;
      const found = this.phrases.find(prose.text);
      for (const life of tied.get(number) ?? []) if (!found.has(life)) found.set(life, () => opening(prose.text, 200));
      for (const [life, words] of found) {
        if (number < (life.source ?? 0) || number > (life.until ?? number)) continue;
        life.turns.push({ kind: number === life.source ? "narrated" : "returned", at: number, spot: passage, words });
      }
    }
    const inProse = ({ kind }: Turn) => Number(kind === "narrated" || kind === "returned");
    for (const { turns } of this.lives.values()) turns.sort((a, b) => a.at - b.at || inProse(b) - inProse(a));
  }
}
