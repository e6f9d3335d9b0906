import type { Field } from "../contract.ts";

/** What to type for an order's value or detail, as the order reference gives it in the manual and on the site. */
export function describeField({ label, kind, optional, many, private: sealed }: Field): string {
  const marks = [
    kind === "counts" && "each with a number",
    kind === "names" && "one or more",
    many ? "may repeat" : optional && "optional",
    sealed && "sealed",
  ].filter(Boolean);
  return marks.length > 0 ? `${label} (${marks.join("; ")})` : label;
}
