// The kinds of value that an order or a detail takes. A field turns what was typed into what the rule needs.
import type { Field, Kinds, Knowing } from "../contract.ts";
import { Refusal, refuse } from "../playing/verdict.ts";
import { folded, listed, quoted, shortened } from "../words/phrases.ts";
import { type Named, resolve, shownName } from "./names.ts";

type Among<T, R extends Kinds> = (t: Knowing<R>) => Named<T>[];

const one =
  <T, C>(label: string, read: (typed: string, t: C) => T | Refusal) =>
  (typed: string[], t: C) => {
    if (typed.length > 1) return refuse("repeated", `It was given twice, but takes ${label} once.`);
    return typed[0] ? read(typed[0], t) : refuse("missing", `It needs ${label}.`);
  };

function each<A, T>(items: A[], read: (item: A) => T | Refusal): T[] | Refusal {
  const all = items.map(read);
  return all.find((item) => item instanceof Refusal) ?? (all as T[]);
}

export function text(label: string, longest = 500): Field<string> {
  const read = (typed: string) =>
    typed.length <= longest
      ? typed
      : refuse(
          "too-long",
          `It takes ${longest} characters at most, and this has ${typed.length}. A line directly under an order continues it, so leave an empty line before your prose.`,
        );
  return { kind: "text", label, read: one(label, read) };
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");

export function number(label: string, least: number, most = 999_999): Field<number> {
  const read = (typed: string) => {
    // The label's own noun may come first: "answer 2".
    const bare = typed.toLowerCase().replace(/^([a-z]{3,}) /, (all, noun) => (label.includes(`${noun}'s`) ? "" : all));
    const word = /^(?:passage |#|\+)?(\w+)(?: coins?| tokens?)?\.?$/.exec(bare)?.[1] ?? "";
    const value = /^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
    if (value >= least && value <= most) return value;
    const range = most === 999_999 ? `${least} or more` : `from ${least} to ${most}`;
    return refuse(
      "not-a-number",
      `It needs ${label}: a whole number, ${range}. You wrote ${quoted(shortened(typed))}.`,
    );
  };
  return { kind: "number", label, read: one(label, read) };
}

const YAML_WORDS: Record<string, string> = { true: "yes", false: "no" };

export function choice<const T extends string>(...choices: T[]): Field<T> {
  const label = listed(choices, "or");
  const read = (typed: string) => {
    const word = YAML_WORDS[folded(typed)] ?? folded(typed);
    const [first, second] = choices.filter((option) => word.length > 1 && option.startsWith(word));
    return first && !second ? first : refuse("not-a-choice", `It takes ${label}, not ${quoted(shortened(typed))}.`);
  };
  return { kind: "choice", label, choices, read: one(label, read) };
}

/** `label` also finishes the refusal "… is not", as in "one of your Claims". */
export function name<T, R extends Kinds>(label: string, among: Among<T, R>): Field<T, R> {
  return {
    kind: "name",
    label,
    among: (t) => among(t).filter(({ barred }) => !barred),
    read: one(label, (typed, t) => resolve(typed, among(t), label)),
  };
}

const cut = (typed: string, at: RegExp) => typed.split(at).flatMap((piece) => piece.trim() || []);
const pieces = (typed: string) => cut(typed, /[,;]|\sand\s/i);

export function names<T, R extends Kinds>(label: string, among: Among<T, R>): Field<T[], R> {
  const read = (typed: string[], t: Knowing<R>) => {
    const things = among(t);
    const all = (parts: string[]) => each(parts, (part) => resolve(part, things, label));
    const byComma = all(pieces(typed.join(",")));
    const bySpace = byComma instanceof Refusal ? all(typed.join(" ").split(/[\s,]+/)) : byComma;
    if (bySpace instanceof Refusal) return byComma;
    return bySpace.length > 0 ? [...new Set(bySpace)] : refuse("missing", `It needs ${label}.`);
  };
  return { kind: "names", label, among, read };
}

export interface Count<T> {
  thing: T;
  /** Absent where a name came with no number. */
  count: number | undefined;
}

type Pair = [name: string, count: string | undefined];
const nameFirst = (piece: string): Pair => {
  const match = /^(.*[^\s:=-])[\s:=-]+(\d+)$/.exec(piece);
  return match ? [(match[1] ?? "").replace(/\s(to|at|x)$/i, ""), match[2]] : [piece, undefined];
};
const numberFirst = (piece: string): Pair => {
  const match = /^(\d+)\s+(?:(?:coins?|tokens?)\s+)?(?:(?:on|to|in|from|for)\s+)?(.+)$/i.exec(piece);
  return match ? [match[2] ?? "", match[1]] : [piece, undefined];
};

/** Names may hold commas and numbers, so each reading is tried until every name in it resolves. */
const READINGS: ((typed: string) => Pair[])[] = [
  (typed) => cut(typed, /(?<=[\s:=]\d{1,6})\s*(?:[,;]|\sand\s)/i).map(nameFirst),
  (typed) => pieces(typed).map(nameFirst),
  (typed) => pieces(typed).map(numberFirst),
  (typed) => cut(typed, /(?<=[\s:=]\d{1,6})[\s,;]+/).map(nameFirst),
  (typed) => cut(typed, /[\s,;]+(?=\d)/).map(numberFirst),
  (typed) => cut(typed, /[\s,;]+/).map(nameFirst),
];

/** Names with a number each: `A1 5, C1 3`. */
export function counts<T, R extends Kinds>(label: string, among: Among<T, R>): Field<Count<T>[], R> {
  const read = (typed: string[], t: Knowing<R>): Count<T>[] | Refusal => {
    const whole = typed.join(", ").replace(/\.$/, "");
    if (!whole.trim() || whole.length > 2000) return refuse("missing", `It needs ${label}, each with a number.`);
    const things = among(t);
    const exact = things.find((thing) => folded(thing.name) === folded(whole));
    if (exact) return [{ thing: exact.thing, count: undefined }];
    let refusal: Refusal | undefined;
    for (const reading of READINGS) {
      const found = each(reading(whole), ([named, count]): Count<T> | Refusal => {
        const thing = /^\d(?:[\d\s/]|and)*$/.test(named)
          ? refuse(
              "missing",
              `Put a name before each number: ${listed(things.slice(0, 12).map(shownName).map(quoted), "or")}.`,
            )
          : resolve(named, things, label);
        return thing instanceof Refusal ? thing : { thing, count: count === undefined ? undefined : Number(count) };
      });
      if (found instanceof Refusal) refusal ??= found;
      else if (new Set(found.map(({ thing }) => thing)).size === found.length) return found;
      else refusal ??= refuse("repeated", "It names the same thing twice.");
    }
    return refusal ?? [];
  };
  return { kind: "counts", label, among, read };
}

export function optional<T, R extends Kinds>(field: Field<T, R>): Field<T | undefined, R> {
  return { ...field, optional: true, read: (typed, t) => (typed.some(Boolean) ? field.read(typed, t) : undefined) };
}

export function many<T, R extends Kinds>(field: Field<T, R>): Field<T[], R> {
  const read = (typed: string[], t: Knowing<R>) => {
    const all = (items: string[]) => each(items, (item) => field.read([item], t));
    const whole = all(typed);
    const split = whole instanceof Refusal && field.kind === "name" ? all(typed.flatMap(pieces)) : whole;
    return split instanceof Refusal || split.length === 0 ? whole : split;
  };
  return { ...field, optional: true, many: true, read };
}

export const listable = <T, R extends Kinds>(field: Field<T, R>): Field<T, R> => ({ ...field, lists: true });
export const secretly = <T, R extends Kinds>(field: Field<T, R>): Field<T, R> => ({ ...field, private: true });
export const roaming = <T, R extends Kinds>(field: Field<T, R>): Field<T, R> => ({ ...field, roams: true });
