// docs/orders.md, made from the orders' declarations. `npx tsx scripts/order-reference.ts` rewrites it.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ruleSets } from "../engine/rule-sets.ts";
import type { Order } from "../engine/table/contract.ts";
import { tableOrders } from "../engine/table/orders/index.ts";
import { describeField } from "../engine/table/words/field-words.ts";

export const REFERENCE = fileURLToPath(new URL("../docs/orders.md", import.meta.url));

const OPENING = `# Orders

<!-- Made from the orders' declarations by \`npx tsx scripts/order-reference.ts\`. Change those, not this page. -->

An order is a word, a colon and a value, at the start of a line. Its details go on the lines below it. Players,
characters and things may be named by any whole words that are unambiguous. [How to play](playing.md) is the place to begin;
in a game, \`help\` lists the orders that are open to you.`;

function entryOf(order: Order): string {
  const { word, value, details = {}, help, example } = order;
  const fields = [...(value ? [[word, value] as const] : []), ...Object.entries(details)];
  return [
    `### \`${word}\``,
    `${help}${order.private ? " Its text is sealed." : ""}`,
    fields.map(([name, field]) => `- \`${name}:\` ${describeField(field).replaceAll("<", "\\<")}`).join("\n"),
    `\`\`\`\n${example}\n\`\`\``,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function orderReference(): string {
  const groups = [{ title: "At every table", orders: tableOrders }, ...ruleSets];
  const sections = groups.flatMap(({ title, orders }) => [
    `## ${title}`,
    orders.map(({ word }) => `\`${word}\``).join(" · "),
    ...orders.map(entryOf),
  ]);
  return `${[OPENING, ...sections].join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE, orderReference());
