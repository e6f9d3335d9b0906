import { folded, listed, quoted, shortened } from "./phrases.ts";
import { type Refusal, refuse } from "./verdict.ts";

export interface Named<T> {
  thing: T;
  name: string;
  /** Other names that it answers to, such as a character's player. */
  also?: string[];
  /** Its name is sealed, so a refusal shows this in its place. */
  shownAs?: string;
}

export const shownName = (one: Named<unknown>) => one.shownAs ?? one.name;

const withoutArticle = (name: string) => name.replace(/^(the|an|a|my) /, "");

/** From strictest to loosest. The first that fits anything settles it. */
const FITS: ((name: string, typed: string) => boolean)[] = [
  (name, typed) => name === typed,
  (name, typed) => withoutArticle(name) === withoutArticle(typed),
  (name, typed) => ` ${name} `.includes(` ${typed} `),
  (name, typed) => name.includes(withoutArticle(typed)),
  (name, typed) => typed.split(" ").every((word) => ` ${name} `.includes(` ${word} `)),
];

/** Finds a thing by any unambiguous part of its name, in any case. An exact name wins. */
export function resolve<T>(typed: string, among: Named<T>[], noun: string): T | Refusal {
  const exact = among.filter(({ name }) => name === typed);
  if (exact[0] && exact.length === 1) return exact[0].thing;

  const wanted = folded(typed);
  const choices = (some: Named<T>[]) => listed(some.slice(0, 12).map(shownName).map(quoted), "or");
  const names = among.map((one) => [one.name, ...(one.also ?? [])].map(folded));
  for (const fits of wanted ? FITS : []) {
    const [first, ...others] = among.filter((_, at) => names[at]?.some((name) => fits(name, wanted)));
    if (!first) continue;
    if (others.length === 0) return first.thing;
    return refuse("ambiguous", `${quoted(typed)} could be ${choices([first, ...others])}. Say which.`);
  }
  const hint = among.length > 0 ? `It could be ${choices(among)}.` : "There is none to name just now.";
  return refuse("unknown-name", `${quoted(shortened(typed, 80))} is not ${noun}. ${hint}`);
}
