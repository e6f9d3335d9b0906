// Markup in which every value is text unless it was itself made here.
export class Html {
  constructor(readonly markup: string) {}

  toString(): string {
    return this.markup;
  }
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  // Adding strings copies nothing, where `join` would copy a whole story at each level that it is nested in.
  if (Array.isArray(content)) return content.reduce((markup: string, part) => markup + render(part), "");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (mark) => ESCAPES[mark] ?? mark);
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.reduce((markup, part, at) => markup + render(values[at - 1]) + part));
}

/** In the game's own words, what stands between backticks is something to type. `set` gives it its look. */
export const withCode = <T>(words: string, set: (code: string) => T) =>
  words.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? set(part) : part));
