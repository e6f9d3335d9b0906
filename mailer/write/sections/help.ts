// The answer to `help`, made from the orders' declarations.

import { openOrders } from "../../../engine/table/asks/prompt.ts";
import type { Order } from "../../../engine/table/contract.ts";
import { verdictOn } from "../../../engine/table/playing/carry-out.ts";
import { Refusal } from "../../../engine/table/playing/verdict.ts";
import { asWord } from "../../../engine/table/reading/grammar/line.ts";
import { nearMiss } from "../../../engine/table/reading/grammar/near-miss.ts";
import { vocabularyOf } from "../../../engine/table/reading/vocabulary.ts";
import { describeField } from "../../../engine/table/words/field-words.ts";
import { folded, quoted } from "../../../engine/table/words/phrases.ts";
import type { Context } from "../context.ts";
import { aside, type Block, caption, definition, heading, paragraph, typed } from "../layout/blocks.ts";

export const HOW_TO_REPLY =
  "Reply as you would to any email. What you write is your part of the story. To do something by the rules, add an order on a line of its own: its word, a colon, and the rest.";

function listOfOrders({ game, seat }: Context): Block[] {
  const open = openOrders(game.seenBy(seat));
  const list = (title: string, ofGame: boolean) => {
    const orders = open.filter((order) => game.rules.orders.includes(order) === ofGame);
    return orders.length > 0 ? [caption(title), ...orders.map(({ word, help }) => definition(word, help))] : [];
  };
  return [
    heading("What you can send now"),
    paragraph(`${HOW_TO_REPLY} For an example of one, send its word after \`help:\`.`),
    ...list(`In ${game.rules.title}`, true),
    ...list("At any table", false),
  ];
}

function aboutOrder({ game, seat }: Context, order: Order): Block[] {
  const verdict = verdictOn(game.seenBy(seat), order);
  return [
    heading(`Help: ${order.word}`),
    paragraph(order.help),
    typed(order.example),
    ...Object.entries(order.details ?? {}).map(([word, field]) => definition(word, describeField(field))),
    ...(verdict instanceof Refusal ? [aside(`You cannot send it just now. ${verdict.why}`)] : []),
  ];
}

/** `about` may be an order, one of its details or one of the game's terms, and may be mistyped. */
export function help(context: Context, about: string): Block[] {
  if (!about) return listOfOrders(context);
  const { rules } = context.game;
  const { orders, details } = vocabularyOf(rules);
  const asked = asWord(folded(about));
  const terms = new Map(Object.entries(rules.terms).map((term) => [asWord(term[0]), term]));
  const words = [...orders.keys(), ...terms.keys(), ...details.keys()];
  const word = words.includes(asked) ? asked : nearMiss(asked, words);
  if (!word) return [aside(`There is no order called ${quoted(about)}.`), ...listOfOrders(context)];

  const term = terms.get(word);
  const order = orders.get(word) ?? [...orders.values()].find((one) => one.details?.[word]);
  return [
    ...(order ? aboutOrder(context, order) : [heading(`Help: ${word}`)]),
    ...(term ? [definition(...term)] : []),
    ...(word === asked ? [] : [aside(`You asked about ${quoted(about)}, and \`${word}\` is the nearest word.`)]),
  ];
}
