// Compels: a token for letting a trait make trouble.

import type { Field, Seat } from "../../index.ts";
import {
  because,
  blank,
  coinsOn,
  ignore,
  isPresent,
  lines,
  must,
  name,
  nameAt,
  optional,
  quoted,
  Refusal,
  refuse,
  resolve,
  SUPPLY,
  text,
} from "../../index.ts";
import { living, mySheet, named, ofSeat, refTo, sheetOf, withCharacter } from "../characters/sheet.ts";
import {
  confide,
  needsWhy,
  offerOf,
  offersSecret,
  ownPay,
  payFrom,
  paysSecretly,
  spend,
  tokensOf,
  WHY_LINE,
  why,
} from "../characters/tokens.ts";
import { namesUnnamed, traitsOf } from "../characters/traits.ts";
import { type Acting, type AlAmarja, type Ask, type Knowing, type Open, order, type Seated } from "../kinds.ts";
import { type Compel, GM } from "../state.ts";
import { CompelAccepted, CompelDropped, Compelled, CompelRefused } from "./events.ts";

const others = (t: Seated) => living(t).filter(({ seat }) => seat !== t.seat);
const target = name("another player's character", (t: Knowing) => named(t, others(t)));

/** Which traits it may name depends on the character, so `decide` resolves it. */
const theirTrait: Field<string, AlAmarja> = {
  ...text("one of their traits"),
  kind: "name",
  among: (t) => others(t).flatMap((one) => traitsOf(t, one).filter(({ thing }) => t.seat === GM || !thing.unnamed)),
};

const compel = order({
  id: "compel",
  word: "compel",
  value: target,
  details: { trait: theirTrait, how: optional(text("how it makes trouble")) },
  help: "Offers another player a token for letting a trait get them into trouble. Only the GM compels an unrevealed Secret Trait, and then `how` is sealed.",
  example: "compel: Odile\ntrait: trouble\nhow: There is a half-finished form on the burning desk",
  spoken: {
    asked: /\bcompel(?:ling)?\b/i,
  },
  sealsText(t, { value, details }) {
    const sheet = target.read([value], t);
    return t.seat === GM && (sheet instanceof Refusal || namesUnnamed(details.trait, traitsOf(t, sheet)));
  },
  decide(t, sheet, { trait: typed, how }) {
    const trait = resolve(typed, traitsOf(t, sheet), `one of ${sheet.name}'s traits`);
    if (trait instanceof Refusal) return trait;
    if (trait.unnamed && t.seat !== GM)
      return refuse("secret-trait", "Until a Secret Trait is revealed, only the GM may compel it.");
    if (!isPresent(t.table, sheet.seat))
      return refuse("away", `${nameAt(t.table, sheet.seat)} is not here to answer a compel.`);
    const told = !trait.unnamed && how && { how };
    t.emit(Compelled({ id: t.mint("compel"), by: t.seat, character: refTo(sheet), trait, ...told }));
    if (trait.unnamed) confide(t, sheet, "troubles", how);
  },
  offers: (t) =>
    others(t)
      .filter(({ seat }) => isPresent(t.table, seat) && !compelOn(t, seat))
      .toSorted((a, b) => tokensOf(t, a) - tokensOf(t, b))
      .map((sheet) => ({
        label: `Compel ${sheet.name}`,
        text: `compel: ${sheet.name}\ntrait: trouble\nhow: ${blank("how it makes trouble now")}`,
        note: "They gain a token if they accept, and pay one to refuse.",
      })),
});

/** The oldest, which `accept` and `refuse` answer. */
const compelOn = (t: Open, seat: Seat): Compel | undefined => ofSeat(t, t.state.compels, seat)[0];

const isOnSecret = (t: Seated) => Boolean(compelOn(t, t.seat)?.trait.unnamed);

function giveWay(t: Acting, told: { why?: string; forced?: true }): void {
  const { id, character } = must(compelOn(t, t.seat), "compel");
  t.emit(CompelAccepted({ id, character, ...told }));
  t.move(SUPPLY, character.id, 1);
}

const accept = order({
  id: "accept",
  word: "accept",
  details: { why: optional(text("anything that you would add")) },
  help: "Takes a compel's trouble, and a token for your pool.",
  example: "accept",
  spoken: {
    asked:
      /\bi'?m in\b|\bac+ept\w*|\b(?:take|have|gimme|give me|want) (?:it$|it[.!,]|(?:the|that|a) (?:token|trouble|compel))|\bof course\b|\bcan'?t (?:resist|help)\b|\bbring it\b/i,
    says: "yes",
  },
  sealsText: isOnSecret,
  when: (t) => withCharacter(t) ?? (compelOn(t, t.seat) ? undefined : ignore("No compel is waiting for your answer.")),
  decide(t, _, { why }) {
    const sealed = isOnSecret(t);
    giveWay(t, why && !sealed ? { why } : {});
    if (sealed) confide(t, mySheet(t), "accepts", why);
  },
  offers: () => [{ label: "Accept the trouble", text: "accept", note: "You gain a token." }],
});

const refuseOrder = order({
  id: "refuse",
  word: "refuse",
  details: { pay: ownPay, why },
  help: "Turns down a compel for 1 token: from your pool, from that trait, or from another with a `why`.",
  example: "refuse\npay: trouble",
  spoken: {
    asked: /\brefus\w*|\bdeclin\w*|\bresists?\b|\bpay\w*\b|\bno way\b|\b(?:off|from) (?:my|the|that) (?:trait|pool)\b/i,
    says: "no",
  },
  sealsText: (t, command) => isOnSecret(t) || paysSecretly(t, command),
  when: (t) =>
    withCharacter(t) ??
    (compelOn(t, t.seat)
      ? undefined
      : refuse("no-compel", "No compel is waiting for your answer. With no token to pay, one is accepted at once.")),
  decide(t, _, { pay, why }) {
    const { id, character, trait } = must(compelOn(t, t.seat), "compel");
    const paid = payFrom(t, offerOf(pay, 1), 1);
    if (paid instanceof Refusal) return paid;
    if (!why && paid.some((one) => one.trait && one.trait.id !== trait.id)) return needsWhy();
    const sealed = isOnSecret(t) || offersSecret(t, pay);
    t.emit(CompelRefused({ id, character, paid, ...(why && !sealed && { why }) }));
    spend(t, paid, [SUPPLY]);
    if (sealed) confide(t, mySheet(t), "refuses", why);
  },
  offers(t) {
    const sheet = mySheet(t);
    const compelled = must(compelOn(t, t.seat), "compel").trait.id;
    const purses = [
      ...sheet.traits.filter(({ id }) => id === compelled).map(({ id, kind }) => ({ id, kind, from: "that trait" })),
      { id: sheet.id, kind: "pool", from: "your pool" },
      ...sheet.traits.filter(({ id }) => id !== compelled).map(({ id, kind }) => ({ id, kind, from: undefined })),
    ];
    return purses
      .filter(({ id }) => coinsOn(t.table, id) > 0)
      .map(({ kind, from }) => ({
        label: `Refuse, and pay a token from ${from ?? `your ${kind} trait`}`,
        text: lines("refuse", `pay: ${kind}`, !from && WHY_LINE),
      }));
  },
});

export function dropCompel(t: Acting, { id, character }: Compel, how: "withdrawn" | "lapsed"): void {
  t.emit(CompelDropped({ id, character, how }));
}

export function compelAsk(t: Open, seat: Seat): Ask | undefined {
  const open = compelOn(t, seat);
  if (!open) return undefined;
  const { id, by, character, trait, how } = open;
  const what = trait.unnamed
    ? `${character.name}'s Secret Trait. Anything more is in a private letter.`
    : `${character.name}'s ${quoted(trait.name)}${because(how)}`;
  return {
    id,
    seat,
    headline: "answer a compel",
    question: `${nameAt(t.table, by)} compels ${what} Will you take the trouble and a token, or pay one to refuse?`,
    orders: ["accept", "refuse"],
    ...(tokensOf(t, sheetOf(t, character)) === 0 && { sole: (now: Acting) => giveWay(now, { forced: true }) }),
    fallback: { what: "no-token", step: (now) => dropCompel(now, open, "lapsed") },
  };
}

export const compelOrders = [compel, accept, refuseOrder];
