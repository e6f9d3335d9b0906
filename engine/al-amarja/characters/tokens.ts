import type { Command, Count } from "../../index.ts";
import { blank, coinsOn, counts, optional, plural, quoted, Refusal, refuse, text } from "../../index.ts";
import type { Acting, Knowing, Open } from "../kinds.ts";
import type { Payment, Ref } from "../shapes.ts";
import type { Character } from "../state.ts";
import { GM } from "../state.ts";
import type { Confidence } from "./events.ts";
import { Confided } from "./events.ts";
import { characterAt, mySheet } from "./sheet.ts";
import { gmTraits, traitsOf } from "./traits.ts";

/** A trait, or the pool. */
export type Purse = Ref | "pool";

function ownPurses(t: Knowing) {
  const sheet = characterAt(t, t.seat);
  return [{ thing: "pool" as Purse, name: "pool", also: ["general pool"] }, ...(sheet ? traitsOf(t, sheet) : [])];
}

export const ownPay = optional(counts("your pool or one of your traits", ownPurses));
export const aidedPay = optional(
  counts("your pool, one of your traits or one that aids you", (t: Knowing) => [...ownPurses(t), ...gmTraits(t)]),
);
export const why = optional(text("how the trait helps"));

export const tokensOf = (t: Open, sheet: Character) =>
  [sheet, ...sheet.traits].reduce((sum, { id }) => sum + coinsOn(t.table, id), 0);

export const isOwn = (sheet: Character, trait: Ref | undefined) => sheet.traits.some(({ id }) => id === trait?.id);

const isSecret = (sheet: Character, purse: Purse) => purse !== "pool" && Boolean(purse.unnamed) && isOwn(sheet, purse);

export const offersSecret = (t: Knowing, pay: Count<Purse>[] | undefined) =>
  (pay ?? []).some(({ thing }) => isSecret(mySheet(t), thing));

/** For `sealsText`. A `pay` that cannot be read may still be most of the secret's words. */
export function paysSecretly(t: Knowing, { details }: Command): boolean {
  const pay = aidedPay.read(details.pay ?? [], t);
  return Boolean(characterAt(t, t.seat)) && (pay instanceof Refusal || offersSecret(t, pay));
}

/** What was offered, with every count filled in: a trait gives 1, and the pool the rest of what was expected. */
export function offerOf(pay: Count<Purse>[] | undefined, expected: number) {
  const given = pay ?? [{ thing: "pool", count: undefined }];
  const named = given.reduce((sum, { thing, count }) => sum + (count ?? (thing === "pool" ? 0 : 1)), 0);
  return given.map(({ thing, count }) => ({
    purse: thing,
    tokens: count ?? (thing === "pool" ? Math.max(0, expected - named) : 1),
  }));
}

/** Takes the price from what was offered, in the sequence given, and no more. */
export function payFrom(t: Knowing, offer: ReturnType<typeof offerOf>, price: number): Payment[] | Refusal {
  const paid: Payment[] = [];
  let owed = price;
  let short: string | undefined;
  for (const { purse, tokens: most } of offer) {
    const has = coinsOn(t.table, purse === "pool" ? mySheet(t).id : purse.id);
    const tokens = Math.min(most, has, owed);
    const place = purse === "pool" ? "your pool" : purse.unnamed ? purse.name : quoted(purse.name);
    if (has < Math.min(most, owed)) short ??= `${place} has ${has === 0 ? "none" : `only ${has}`}`;
    if (tokens > 0) paid.push({ ...(purse !== "pool" && { trait: purse }), tokens });
    owed -= tokens;
  }
  if (owed === 0) return paid;
  const costs = `It costs ${plural(price, "token")}`;
  if (short) return refuse("too-few-tokens", `${costs}, and ${short}. A \`pay:\` line says where they come from.`);
  return refuse("underpaid", `${costs}, and you offered ${price - owed}.`);
}

/** Moves what was paid, one token to each pile of `to`. */
export function spend(t: Acting, paid: Payment[], to: string[]): void {
  const from = paid.flatMap(({ trait, tokens }) => Array<string>(tokens).fill(trait?.id ?? mySheet(t).id));
  for (const [at, pile] of to.entries()) t.move(from[at] ?? "", pile, 1);
}

export const needsWhy = (mend?: string) =>
  refuse("no-why", "A token from a trait needs a `why:` line, to say how that trait helps.", mend);
export const WHY_LINE = `why: ${blank("how that helps")}`;

/** Seals words that go with a Secret Trait, for its player and the GM. */
export function confide(t: Acting, { seat, name }: Character, about: Confidence, words: string | undefined): void {
  if (!words) return;
  t.seal([GM, seat], Confided({ by: t.seat, about, character: name, text: words }));
  t.showsHidden();
}
