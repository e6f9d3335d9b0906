import { Html } from "../../engine/table/words/html.ts";
import { proseHtml } from "../../engine/table/words/prose-html.ts";
import { type Cache, hashOf } from "../cache.ts";

/** Lends a Markdown renderer that remembers a game's passages between builds, and forgets those that are gone. */
export function withRenderer<T>(cache: Cache, game: string, use: (render: (text: string) => Html) => T): T {
  const name = `passages-${game}`;
  const known = new Map(cache.read<[string, string][]>(name));
  const used = new Map<string, string>();
  const result = use((text) => {
    const key = hashOf(text);
    const markup = known.get(key) ?? proseHtml(text).markup;
    used.set(key, markup);
    return new Html(markup);
  });
  cache.write(name, [...used]);
  return result;
}
