// The player's guide and each rule set's orders, from the package's docs and the order declarations.

import type { Field, Order, RuleSet } from "../../engine/table/contract.ts";
import { tableOrders } from "../../engine/table/orders/index.ts";
import { must } from "../../engine/table/playing/verdict.ts";
import { describeField } from "../../engine/table/words/field-words.ts";
import { Html, html, withCode } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { heading, type Page } from "./page.ts";

/** A page of docs/, as scripts/manual.js sets it. */
export interface Manual {
  title: string;
  markup: string;
}

const LINK = /<a href="(?!https?:|#)([^"#]*)(#[^"]*)?">(.*?)<\/a>/gs;

const rulesPath = (rules: string) => `${links.orders(rules)}rules.html`;
const inline = (help: string) => withCode(help, (code) => html`<code>${code}</code>`);

/** A page of the manual. Its links to pages that are not on the site become plain words. */
function manualPage(path: string, { title, markup }: Manual, rules: RuleSet[]): Page {
  const onSite = new Map([
    ["playing.md", { href: links.guide(), name: "How to play" }],
    ["orders.md", { href: `${links.guide()}#the-orders`, name: "The order reference" }],
    ...rules.map(({ id, title }) => [`${id}.md`, { href: rulesPath(id), name: `The rules of ${title}` }] as const),
  ]);
  const body = markup.replace(LINK, (_, file, anchor = "", words) => {
    const page = onSite.get(file);
    if (!page) return words;
    const href = page.href.includes("#") ? page.href : page.href + anchor;
    return `<a href="/${href}">${words === file ? page.name : words}</a>`;
  });
  return { path, title, kind: "manual", body: html`${heading(title)}${new Html(body)}` };
}

const detail = ([word, field]: [string, Field]) => html`<li><code>${word}:</code> ${describeField(field)}</li>`;

const orderHtml = ({ word, value, details, help, example }: Order) =>
  html`<section class="order"><h3 id="${word}"><code>${word}${value && ":"}</code> <span class="gloss">${value?.label}</span></h3><p>${inline(help)}</p>${
    details && html`<ul>${Object.entries(details).map(detail)}</ul>`
  }${example !== word && html`<pre>${example}</pre>`}</section>`;

function ordersPage(rules: RuleSet, hasRules: boolean): Page {
  const index = [...rules.orders, ...tableOrders].map(({ word }) => word).sort();
  const terms = Object.entries(rules.terms).map(([term, meaning]) => html`<dt>${term}</dt><dd>${inline(meaning)}</dd>`);
  return {
    path: links.orders(rules.id),
    title: `The orders of ${rules.title}`,
    kind: "manual",
    body: html`${heading(rules.title, "The orders of")}<p>${rules.pitch} ${
      hasRules && html`<a href="/${rulesPath(rules.id)}">The rules</a> say more.`
    }</p><p>An order is a line of your reply that starts with one of these words. Its details go on the lines below it. You need learn none of them: each letter offers the ones that fit.</p><p class="index">${index.map(
      (word) => html`<a href="#${word}">${word}</a> `,
    )}</p><h2>In this game</h2>${rules.orders.map(orderHtml)}<h2>At every table</h2>${tableOrders.map(orderHtml)}${
      terms.length > 0 && html`<h2>The game’s words</h2><dl>${terms}</dl>`
    }<p class="gloss">${rules.credit}</p>`,
  };
}

export function* guidePages(ruleSets: RuleSet[], manual: (name: string) => Manual | undefined): Generator<Page> {
  const documented = ruleSets.filter(({ id }) => manual(id));
  const page = (path: string, name: string) => manualPage(path, must(manual(name), `manual of ${name}`), documented);
  const guide = page(links.guide(), "playing");
  const orders = ruleSets.map(({ id, title }) => html`<li><a href="/${links.orders(id)}">${title}</a></li>`);
  yield { ...guide, body: html`${guide.body}<h2 id="the-orders">The orders of each game</h2><ul>${orders}</ul>` };
  for (const rules of ruleSets) yield ordersPage(rules, documented.includes(rules));
  for (const { id } of documented) yield page(rulesPath(id), id);
}
