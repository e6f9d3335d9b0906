// Proper YAML, brought down to the flat form.
import { parseDocument } from "yaml";
import * as z from "zod/mini";
import type { Field } from "../../contract.ts";
import { BLANK } from "../../words/phrases.ts";
import { asWord, type Line, readLine } from "./line.ts";

const Mapping = z.record(z.string(), z.string());
const Value = z.union([z.string(), z.array(z.union([z.string(), Mapping])), Mapping]);
const FlowOrder = z.record(z.string(), z.unknown());
const FlowOrders = z.union([FlowOrder, z.array(z.union([z.string(), FlowOrder]))]);

/** Flow YAML is short, and the parser is slow on deep nesting. */
const LONGEST_FLOW = 4000;

function parse(source: string): unknown {
  if (source.length > LONGEST_FLOW || /[[{](?:\s*[[{]){3}/.test(source)) return undefined;
  const document = parseDocument(source, { schema: "failsafe", prettyErrors: false, logLevel: "silent" });
  if (document.errors.length > 0 || document.warnings.length > 0) return undefined;
  try {
    return document.toJS({ maxAliasCount: 0 });
  } catch {
    return undefined;
  }
}

const pairs = (mapping: Record<string, string>) => Object.entries(mapping).map((pair) => pair.join(" ").trim());

/** "[I drink, and I lie]" is one text, typed inside a blank's brackets. Quotation marks or capitals mark a list. */
const isListOfTexts = (typed: string, items: unknown[]) =>
  /^\[\s*["']/.test(typed) || items.every((item) => /^\p{Lu}\S* \S+ \S/u.test(String(item)));

/**
 * The items of a value: several for a flow list, else one. Text that is not wholly quoted or bracketed stays as typed.
 * `single` says that the value cannot repeat.
 */
export function itemsOf(source: string, field: Field, single: boolean): string[] {
  // Only text can hold emphasis, and "# " is a comment anywhere but there.
  const typed = field.kind === "text" ? source : source.replace(/ # .*/, "").replace(/^([*_`]{1,3})([^*_`]+)\1$/, "$2");
  const flow = /^(".*"|'.*'|\[.*\])$/.test(typed) || (field.kind === "counts" && /^\{.*\}$/.test(typed));
  if (!flow || BLANK.test(typed)) return [typed];
  const whole = [/^\[([^[\]]*)\]$/.exec(typed)?.[1]?.trim() ?? typed];
  const value = Value.safeParse(parse(typed)).data;
  if (value === undefined) return whole;
  if (typeof value === "string") return [value.replace(/\s+/g, " ").trim()];
  if (!Array.isArray(value)) return pairs(value);
  if (field.kind !== "counts" && value.some((item) => typeof item !== "string")) return whole;
  const texts = field.kind === "text" && !field.lists && !field.many;
  const quotedAlone = value.length === 1 && /^\[\s*["']/.test(typed);
  if (texts && !quotedAlone && (single || value.length === 1 || !isListOfTexts(typed, value))) return whole;
  return value.flatMap((item) => (typeof item === "string" ? item : pairs(item)));
}

/** `{seize: X, trait: Y}`, or a list of such, as flat lines. Nothing if it does not start with an order. */
function flatten(source: string, isOrder: (word: string) => boolean): string[] | undefined {
  const entries = [FlowOrders.safeParse(parse(source)).data ?? []]
    .flat()
    .flatMap((item) => Object.entries(typeof item === "string" ? { [item]: "" } : item));
  if (!entries[0] || !isOrder(asWord(entries[0][0]))) return undefined;
  return entries.map(([word, typed]) => `${word}: ${typed ? JSON.stringify(typed) : ""}`);
}

/** Puts flat lines in place of each flow collection of orders, which may run over several lines. */
export function withoutFlow(lines: Line[], isOrder: (word: string) => boolean): Line[] {
  const flat: Line[] = [];
  // Each try costs a parse, and no letter may hold as many orders as this.
  let tries = 200;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const wrapper = line.key === "orders";
    let source = wrapper ? line.rest : line.text;
    let end = at;
    const tried = /^[[{]/.test(source) && tries-- > 0;
    const unclosed = () => source.split(/[[{]/).length > source.split(/[\]}]/).length;
    while (tried && source.length < LONGEST_FLOW && lines[end + 1] && end < at + 60 && unclosed())
      source += ` ${lines[++end]?.tidy}`;
    // "[pause]" is a stage direction.
    const orders = tried && (wrapper || source.includes(":")) ? flatten(source, isOrder) : undefined;
    flat.push(...(orders?.map(readLine) ?? [line]));
    if (orders) at = end;
  }
  return flat;
}
