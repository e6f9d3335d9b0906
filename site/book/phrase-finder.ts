// Finds any number of phrases in a text in one reading, whatever their case, accents or punctuation.

import type { Content } from "../../engine/table/words/html.ts";
import { folded } from "../../engine/table/words/phrases.ts";
import { around } from "./excerpts.ts";

interface Branch<T> {
  things: T[];
  next: Map<string, Branch<T>>;
}

/** A run of letters, or one character of a script that is written without spaces. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\s!-/:-@[-`{-~\u2010-\u2027\u3000-\u30ff\u3400-\u9fff\uff01-\uff0f]+/g;

export class PhraseFinder<T> {
  private readonly root: Branch<T> = { things: [], next: new Map() };
  private readonly seen = new Map<string, string>();

  private fold(word: string): string {
    let bare = this.seen.get(word);
    if (bare === undefined) {
      bare = folded(word);
      this.seen.set(word, bare);
    }
    return bare;
  }

  /** A leading article is no part of the phrase: "a lamp" comes back as "the lamp". */
  add(phrase: string, thing: T): void {
    let branch = this.root;
    for (const word of phrase.replace(/^(the|an|a) /i, "").match(WORD) ?? []) {
      const next = branch.next.get(this.fold(word)) ?? { things: [], next: new Map() };
      branch.next.set(this.fold(word), next);
      branch = next;
    }
    if (branch !== this.root) branch.things.push(thing);
  }

  /** Each thing that the text names, with an excerpt of the first place. */
  find(text: string): Map<T, () => Content> {
    const found = new Map<T, () => Content>();
    const words = [...text.matchAll(WORD)];
    for (const [start, { index: from }] of words.entries()) {
      let branch: Branch<T> | undefined = this.root;
      for (let at = start, word = words[at]; word && branch; word = words[++at]) {
        branch = branch.next.get(this.fold(word[0]));
        const to = word.index + word[0].length;
        for (const thing of branch?.things ?? []) if (!found.has(thing)) found.set(thing, () => around(text, from, to));
      }
    }
    return found;
  }
}
