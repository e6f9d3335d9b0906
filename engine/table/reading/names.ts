import { type Refusal, refuse } from "../playing/verdict.ts";
import { folded, listed, quoted, shortened, UNSPACED } from "../words/phrases.ts";

export interface Named<T> {
  thing: T;
  name: string;
  /** Other names that it answers to, such as a character's player. */
  also?: string[];
  /** Its name is sealed, so a refusal shows this in its place. */
  shownAs?: string;
  loose?: boolean;
  /** Why it cannot be named. It is listed so that its name is not taken for part of another. */
  barred?: Refusal;
}

export const shownName = (one: Named<unknown>) => one.shownAs ?? one.name;

/** Lets each be named by the start of a word, too. Only for things of which a wrong guess is soon mended. */
export const loosely = <T>(all: Named<T>[]): Named<T>[] => all.map((one) => ({ ...one, loose: true }));

const withoutArticle = (name: string) => name.replace(/^(the|an|a|my) /, "");

/** From strictest to loosest. The first that fits anything settles it. */
const FITS: ((name: string, typed: string, loose?: boolean) => boolean | undefined)[] = [
  (name, typed) => name === typed,
  (name, typed) => withoutArticle(name) === withoutArticle(typed),
  (name, typed) => ` ${name} `.includes(` ${withoutArticle(typed)} `),
  (name, typed) => typed.split(" ").every((word) => ` ${name} `.includes(` ${word} `)),
  (name, typed, loose) => loose && ` ${name}`.includes(`${UNSPACED.test(typed) ? "" : " "}${withoutArticle(typed)}`),
];

/** Finds a thing by any unambiguous words of its name, in any case. An exact name wins. */
export function resolve<T>(typed: string, among: Named<T>[], noun: string): T | Refusal {
  const taken = (one: Named<T>) => one.barred ?? one.thing;
  const exact = among.filter(({ name }) => name === typed);
  if (exact[0] && exact.length === 1) return taken(exact[0]);

  const wanted = folded(typed);
  const choices = (some: Named<T>[]) => listed(some.slice(0, 12).map(shownName).map(quoted), "or");
  const names = among.map((one) => [one.name, ...(one.also ?? [])].map(folded));
  for (const fits of /^(?:|the|an|a|my|of)$/.test(wanted) ? FITS.slice(0, wanted ? 1 : 0) : FITS) {
    const [first, ...others] = among.filter(({ loose }, at) => names[at]?.some((name) => fits(name, wanted, loose)));
    if (!first) continue;
    if (others.length === 0) return taken(first);
    return refuse("ambiguous", `${quoted(typed)} could be ${choices([first, ...others])}. Say which.`);
  }
  const open = among.filter(({ barred }) => !barred);
  const hint = open.length > 0 ? `It could be ${choices(open)}.` : "There is none to name just now.";
  return refuse("unknown-name", `${quoted(shortened(typed, 80))} is not ${noun}. ${hint}`);
}
