// What the composer loads: the public state, and apart from it the passages, which few orders need.
import { links } from "../../engine/table/words/links.ts";
import { type Book, writtenIn } from "../book/book.ts";
import { type PublicGame, passagesFile, TABLE_FILE, type Texts } from "../browser/public-game.ts";

export function* composerFiles({ id, t, passages, entries }: Book): Generator<[path: string, content: string]> {
  const { setup, table, state } = t;
  const game: PublicGame = { setup, table, state, marks: t.passages.all(), entries };
  yield [links.composer(id) + TABLE_FILE, JSON.stringify(game)];

  const files = new Map<string, Texts>();
  for (const { number, prose } of writtenIn(passages.values())) {
    const texts = files.get(passagesFile(number)) ?? {};
    texts[number] = prose.text;
    files.set(passagesFile(number), texts);
  }
  for (const [name, texts] of files) yield [links.composer(id) + name, JSON.stringify(texts)];
}
