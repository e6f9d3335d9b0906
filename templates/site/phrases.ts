// Finds any number of phrases in a text in one reading, whatever their case, accents or punctuation.
import { folded } from "../../engine/table/phrases.ts";
import { type Content, html } from "../html.ts";

interface Branch<T> {
  things: T[];
  next: Map<string, Branch<T>>;
}

const AROUND = 110;
/** A run of letters, or one character of a script that is written without spaces. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\s!-/:-@[-`{-~\u2010-\u2027\u3000-\u30ff\u3400-\u9fff\uff01-\uff0f]+/g;

/** The words on either side of a find, which is marked. */
function excerpt(text: string, from: number, to: number): Content {
  const plain = (piece: string) => piece.replace(/[*_`]|^[>#]+/gm, "");
  const before = from > AROUND ? `…${text.slice(from - AROUND, from).replace(/^\S{0,30}\s/, "")}` : text.slice(0, from);
  const after =
    to + AROUND < text.length ? `${text.slice(to, to + AROUND).replace(/\s\S{0,30}$/, "")}…` : text.slice(to);
  return html`${plain(before)}<mark>${plain(text.slice(from, to))}</mark>${plain(after)}`;
}

export class Phrases<T> {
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
        for (const thing of branch?.things ?? [])
          if (!found.has(thing)) found.set(thing, () => excerpt(text, from, to));
      }
    }
    return found;
  }
}
