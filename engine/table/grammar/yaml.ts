// Proper YAML, brought down to the flat form.
import { parseDocument } from "yaml";
import * as z from "zod/mini";
import type { Field } from "../fields.ts";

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

/** The items of a value: several for a flow list, else one. Text that is not wholly quoted or bracketed stays as typed. */
export function itemsOf(typed: string, field: Field): string[] {
  const flow = /^(".*"|'.*'|\[.*\])$/.test(typed) || (field.kind === "counts" && /^\{.*\}$/.test(typed));
  const value = flow ? Value.safeParse(parse(typed)).data : undefined;
  if (value === undefined) return [typed];
  if (typeof value === "string") return [value.replace(/\s+/g, " ").trim()];
  if (!Array.isArray(value)) return pairs(value);
  if (field.kind !== "counts" && value.some((item) => typeof item !== "string")) return [typed];
  return value.flatMap((item) => (typeof item === "string" ? item : pairs(item)));
}

/** `{seize: X, trait: Y}`, or a list of such, as flat lines. Nothing if it does not start with an order. */
export function flattenFlow(source: string, isOrder: (word: string) => boolean): string[] | undefined {
  const value = /^[[{].*[\]}]$/.test(source) ? FlowOrders.safeParse(parse(source)).data : undefined;
  const entries = [value ?? []]
    .flat()
    .flatMap((item) => Object.entries(typeof item === "string" ? { [item]: "" } : item));
  if (!entries[0] || !isOrder(entries[0][0]) || !source.includes(":")) return undefined;
  return entries.map(([word, typed]) => `${word}: ${typed ? JSON.stringify(typed) : ""}`);
}
