// One order's form, made from its declaration.
import type { Field, Knowing, Order } from "../../engine/table/contract.ts";
import type { Command } from "../../engine/table/reading/grammar/command.ts";
import { shownName } from "../../engine/table/reading/names.ts";
import { BLANK, blank } from "../../engine/table/words/phrases.ts";
import { el, inline } from "./dom.ts";

const MOST_NAMES = 24;

export interface OrderForm {
  element: HTMLElement;
  command(): Command;
}

/** A ready reply's blank becomes a hint, so there are no brackets to delete. */
export function prefill(input: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  const isBlank = BLANK.exec(text)?.[0] === text;
  input.value = isBlank ? "" : text;
  if (isBlank) input.placeholder = text.slice("[write ".length, -1);
}

function namesFor(field: Field, t: Knowing): string[] {
  try {
    return (field.among?.(t) ?? []).slice(0, MOST_NAMES).map(shownName);
  } catch {
    // What it names does not exist until another order in this letter makes it.
    return [];
  }
}

function controlFor(field: Field, typed: string[]) {
  if (field.choices) {
    const select = el(
      "select",
      {},
      ["", ...field.choices].map((choice) => el("option", {}, choice)),
    );
    select.value = typed[0] ?? "";
    return select;
  }
  const input = field.many
    ? el("textarea", { rows: 2 })
    : el("input", { inputMode: field.kind === "number" ? "numeric" : "text" });
  prefill(input, typed.join(field.many ? "\n" : ", "));
  return Object.assign(input, { dir: "auto" });
}

/** The names that a field takes are buttons beside it. It can still be typed in, since a sealed name has no button. */
function fieldForm(word: string, field: Field, typed: string[], t: Knowing, isDetail: boolean) {
  const control = controlFor(field, typed);
  control.name = word;
  const pick = (name: string) => {
    const adds = field.many || field.kind !== "name";
    const before = adds && control.value.trim() ? control.value.trim() + (field.many ? "\n" : ", ") : "";
    control.value = before + name + (field.kind === "counts" ? " " : "");
    control.dispatchEvent(new Event("input", { bubbles: true }));
    if (field.kind === "counts") control.focus();
  };
  const names = namesFor(field, t).map((name) => el("button", { type: "button", onclick: () => pick(name) }, name));
  const hints = [
    field.label,
    field.kind === "counts" && "with a number",
    field.many ? "one to a line" : field.optional && "optional",
  ];
  const label = el(
    "label",
    {},
    isDetail && [el("code", {}, word), " "],
    el("span", { className: "gloss" }, hints.filter(Boolean).join(", ")),
    control,
  );
  return {
    element: el("div", { className: "field" }, label, names.length > 0 && el("div", { className: "chips" }, names)),
    values: () => control.value.split("\n").flatMap((line) => line.trim() || []),
  };
}

export function orderForm(order: Order, given: Command | undefined, t: Knowing, remove: () => void): OrderForm {
  const { word } = order;
  const value = order.value && fieldForm(word, order.value, given ? [given.value] : [], t, false);
  const details = Object.entries(order.details ?? {}).map(([detail, field]) => {
    const typed = given?.details[detail] ?? [];
    return {
      detail,
      tucked: given && field.optional && typed.length === 0,
      ...fieldForm(detail, field, typed, t, true),
    };
  });
  const elements = (tucked: boolean) =>
    details.filter((one) => Boolean(one.tucked) === tucked).map(({ element }) => element);
  const element = el(
    "fieldset",
    {},
    el("legend", {}, word),
    el("p", { className: "gloss" }, inline(order.help)),
    value?.element,
    elements(false),
    elements(true).length > 0 && el("details", {}, el("summary", {}, "More details"), elements(true)),
    el("button", { type: "button", className: "remove", ariaLabel: `Remove ${word}`, onclick: remove }, "Remove"),
  );
  // With no value, the order's bare word would be read as prose.
  const unfilled = order.value && !order.value.optional ? blank(order.value.label) : "";
  const command = () => ({
    id: order.id,
    word,
    value: value?.values().join(" ") || unfilled,
    details: Object.fromEntries(details.map(({ detail, values }) => [detail, values()])),
  });
  return { element, command };
}
