// The composer: a reply put together from forms, and checked by the engine as it is typed.

import { isOpen, type Prompt, promptFor } from "../../engine/table/asks/prompt.ts";
import type { Knowing, Offer, Order, Section } from "../../engine/table/contract.ts";
import { nameAt, seatsTaken } from "../../engine/table/log/state.ts";
import { type Command, formatCommands } from "../../engine/table/reading/grammar/command.ts";
import { parseReply } from "../../engine/table/reading/grammar/parse.ts";
import { vocabularyOf } from "../../engine/table/reading/vocabulary.ts";
import type { Heading } from "../../engine/table/words/mailto.ts";
import { byId, el, fetched, fill, inline } from "./dom.ts";
import { type OrderForm, orderForm, prefill } from "./order-form.ts";
import { emailOf, showOutlook } from "./posting.ts";
import { TABLE_FILE } from "./public-game.ts";
import { Rehearsal } from "./rehearsal.ts";

const page = byId("composer");
const json = async (file: string) => (await fetched(file)).json();

const sectionOf = ({ title, rows }: Section) => [
  el("p", { className: "label" }, title),
  el(
    "ul",
    {},
    rows.map(({ label, text, coins, die }) =>
      el("li", {}, [label, text, coins ?? die].filter((part) => part !== undefined).join(" · ")),
    ),
  ),
];

function question(t: Knowing, prompt: Prompt | undefined, take: (offer: Offer) => void): HTMLElement {
  const sheets = t.rules.sheets(t).filter(({ seats }) => seats.includes(t.seat));
  const table = [...(prompt?.ask.brief?.(t) ?? []), ...sheets.flatMap(({ sections }) => sections), ...t.rules.board(t)];
  const offers = (prompt?.replies ?? []).map((offer) =>
    el(
      "button",
      { type: "button", onclick: () => take(offer) },
      offer.label,
      offer.note && el("span", { className: "gloss" }, " ", inline(offer.note)),
    ),
  );
  return el(
    "section",
    {},
    el(
      "p",
      { className: "question" },
      inline(prompt?.ask.question ?? "Nothing is asked of you just now, but you may still write."),
    ),
    el("div", { className: "offers" }, offers),
    table.length > 0 &&
      el("details", { className: "notes" }, el("summary", {}, "Your sheet and the table"), table.map(sectionOf)),
  );
}

function orderMenu(t: Knowing, asked: string[], add: (order: Order) => void): HTMLElement {
  const { orders } = vocabularyOf(t.rules);
  const groupOf = (order: Order) => {
    if (!isOpen(t, order)) return "Not open just now";
    return asked.includes(order.id)
      ? "Answers your question"
      : t.rules.orders.includes(order)
        ? "Also open to you"
        : "At any table";
  };
  const groups = ["Answers your question", "Also open to you", "At any table", "Not open just now"].map((label) => {
    const some = [...orders.values()].filter((order) => groupOf(order) === label);
    return (
      some.length > 0 &&
      el(
        "optgroup",
        { label },
        some.map(({ word }) => el("option", {}, word)),
      )
    );
  });
  const select = el("select", { id: "add" }, el("option", { value: "" }, "Choose…"), groups);
  select.onchange = () => {
    const order = orders.get(select.value);
    select.value = "";
    if (order) add(order);
  };
  return el("label", {}, "Add an order", select);
}

function replyForm(rehearsal: Rehearsal, seat: number, address?: Heading): HTMLElement {
  const t = rehearsal.game.seenBy(seat);
  const vocabulary = vocabularyOf(t.rules);
  const prompt = promptFor(t);
  const forms = new Set<OrderForm>();
  const prose = el("textarea", { id: "prose", rows: 6, dir: "auto" });
  const [orders, notice, email] = [el("div"), el("div", { id: "outlook", role: "status" }), el("div")];
  // A phone may drop the page while its owner looks something up. Orders are not kept, since one may be a Secret.
  const draft = `prose ${location.pathname} ${seat} ${address?.subject}`;
  prose.value = sessionStorage.getItem(draft) ?? "";

  let newest = "";
  async function check() {
    const text = `${prose.value.trim()}\n\n${formatCommands([...forms].map((form) => form.command()))}`.trim();
    newest = text;
    sessionStorage.setItem(draft, prose.value);
    fill(email, text && emailOf(text, address));
    notice.ariaBusy = "true";
    const outlook = text ? await rehearsal.outlook(seat, text).catch(() => "sealed" as const) : undefined;
    if (text !== newest) return;
    notice.ariaBusy = "false";
    showOutlook(notice, t, outlook);
  }
  function remove(form: OrderForm) {
    form.element.remove();
    forms.delete(form);
  }
  function add(order: Order | undefined, given?: Command) {
    if (!order) return;
    const form = orderForm(order, given, t, () => {
      remove(form);
      void check();
    });
    forms.add(form);
    orders.append(form.element);
    if (!given) form.element.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
  }
  function take(offer: Offer) {
    const parsed = parseReply(offer.text, vocabulary);
    forms.forEach(remove);
    for (const command of parsed.commands) add(vocabulary.orders.get(command.word), command);
    if (!prose.value) prefill(prose, parsed.prose);
    (parsed.prose ? prose : orders).scrollIntoView({ behavior: "smooth" });
    void check();
  }

  void check();
  const menu = orderMenu(t, prompt?.ask.orders ?? [], (order) => {
    add(order);
    void check();
  });
  return el(
    "div",
    { oninput: check },
    question(t, prompt, take),
    el("section", {}, el("h2", {}, "Your reply"), el("label", {}, "Your prose", prose), orders, menu),
    el("section", {}, el("h2", {}, "Your email"), notice, email),
  );
}

function show(rehearsal: Rehearsal): void {
  const { table } = rehearsal.game;
  const link = new URLSearchParams(location.hash.slice(1));
  const [to, subject] = [link.get("to"), link.get("subject")];
  const linked = seatsTaken(table).find((seat) => String(seat) === link.get("seat"));
  if (linked !== undefined) {
    const greeting = el("p", { className: "label" }, `For ${nameAt(table, linked)}`);
    fill(page, greeting, replyForm(rehearsal, linked, to && subject ? { to, subject } : undefined));
    return;
  }
  const holder = el("div");
  const seats = seatsTaken(table).map((seat) => el("option", { value: String(seat) }, nameAt(table, seat)));
  const select = el("select", { id: "seat" }, el("option", { value: "" }, "Choose…"), seats);
  select.onchange = () => fill(holder, select.value && replyForm(rehearsal, Number(select.value)));
  fill(page, el("label", {}, "Who is writing?", select), holder);
}

fill(page, el("p", { className: "standing" }, "Laying the table…"));
json(TABLE_FILE)
  .then((published) => {
    const rehearsal = new Rehearsal(published, json);
    show(rehearsal);
    addEventListener("hashchange", () => location.hash.includes("seat=") && show(rehearsal));
  })
  .catch(() => {
    const why =
      location.protocol === "file:"
        ? "The composer works once the site is on the web."
        : "The game could not be loaded.";
    fill(page, el("p", { className: "notice" }, `${why} You can still answer your letter in your mail program.`));
  });
