// Making Claims, and moving coins between them.

import type { Count, Seat } from "../../index.ts";
import {
  blank,
  coinsOn,
  counts,
  folded,
  listable,
  name,
  number,
  optional,
  plural,
  quoted,
  Refusal,
  refuse,
  SUPPLY,
  stillToCome,
  text,
} from "../../index.ts";
import { claimsOf, myClaims, refTo, spendable } from "../characters/sheet.ts";
import { type Acting, type Annalise, type Open, order, type Seated } from "../kinds.ts";
import type { Claim } from "../state.ts";
import { ClaimFed, ClaimFloated, ClaimLeft, ClaimMade } from "./events.ts";

export const FREE_COINS = 2;

export const bare = (words: string) => folded(words).replace(/^(the|an|a) /, "");

export const holdsWords = (whole: string, part: string) => ` ${folded(whole)} `.includes(` ${folded(part)} `);

export const isProtagonist = (claimed: string, character: string) =>
  bare(claimed) === bare(character) || (!/^(the|an|a) /i.test(claimed) && holdsWords(character, claimed));

/** The Claim in play that has these words. */
export const twinOf = (t: Open, words: string) =>
  t.state.claims.find((claim) => !claim.gone && bare(claim.text) === bare(words));

/** Why these words cannot be a Claim, whoever narrated them. */
export function unclaimable(t: Open, words: string, except?: Claim): Refusal | undefined {
  if (bare(words) === "vampire") return refuse("the-vampire", "Nobody may claim the Vampire.");
  const protagonist = t.state.characters.find((character) => isProtagonist(words, character.name));
  if (protagonist) return refuse("protagonist", `${protagonist.name} is a player's character, and cannot be claimed.`);
  const twin = twinOf(t, words);
  if (!twin || twin === except) return undefined;
  if (twin.owner !== null) return refuse("claimed", `${quoted(twin.text)} is already a Claim.`);
  return refuse("claimed", `${quoted(twin.text)} is a Floating Claim, which you may \`take\`.`, `take: ${twin.text}`);
}

/** The passage that a Claim is tied to, which must be someone else's. */
function sourceOf(t: Acting, words: string, given: number | undefined): { passage: number; narrator: Seat } | Refusal {
  const own = (passage: number) =>
    refuse(
      "own-narration",
      `You narrated that yourself, in passage ${passage}. A Claim is something that another player wrote. If one did, say where with \`passage:\`.`,
    );
  const found = given ?? (t.passages.find(words) ?? t.passages.find(bare(words)))?.number;
  if (t.prose && (found ? found === t.prose.passage : holdsWords(t.prose.text, bare(words))))
    return own(t.prose.passage);
  const passage = found ?? t.passages.newest((seat) => seat !== t.seat) ?? 0;
  const mark = t.passages.mark(passage);
  if (!mark || mark.gone) return refuse("no-passage", `There is no passage ${passage}.`);
  return mark.seat === t.seat ? own(passage) : { passage, narrator: mark.seat };
}

const isFree = (t: Seated) => t.state.phase === "discovering" || !t.state.claimed.includes(t.seat);

const fullest = (t: Seated): Claim | undefined => spendable(t, t.seat)[0];

export function overdrawn(t: Open, claim: Claim, wanted: number): Refusal | undefined {
  const has = coinsOn(t.table, claim.id);
  if (wanted < 1) return refuse("no-coins", `Take at least 1 coin from ${quoted(claim.text)}.`);
  return wanted > has
    ? refuse("too-few-coins", `That takes ${plural(wanted, "coin")}, and ${quoted(claim.text)} has ${has}.`)
    : undefined;
}

/** Outside a Moment, an empty Claim floats at once. */
export function floatEmptyClaims(t: Acting): boolean {
  const empty = t.state.moment
    ? []
    : t.state.claims.filter(({ id, owner }) => owner !== null && coinsOn(t.table, id) === 0);
  for (const claim of empty) t.emit(ClaimFloated({ claim: refTo(claim) }));
  return empty.length > 0;
}

const fromClaims = counts<Claim, Annalise>("one of your Claims", myClaims);

const claim = order({
  id: "claim",
  word: "claim",
  value: listable(text("the thing that you claim", 200)),
  details: { from: optional(fromClaims), passage: optional(number("a passage's number", 1)) },
  help: "Makes something that another player narrated yours, to bring back later and sway the dice. Your first in a scene gets 2 free coins; a later one is paid for `from` your others.",
  example: "claim: the brass lamp",
  spoken: {
    anywhere: [
      /^(?:nab|take|grab|bag|have) (.+?) as (?:a |my )?claim\b/i,
      /^make (?:a )?claim of (.+)/i,
      /^make (.+?) (?:a|my) claim\b/i,
      /^(?:lay claim to|cliam|calim) (.+)/i,
      /^(?:(?:claim(?:ing)?|(?:calling |call )?dibs on|bagsy|make a claim (?:on|for)|my claim is|put a claim on) )(?!to |that (?:i|s?he|we|they|it)\b|(?:that|it|this)$)(.+?)(?: as (?:mine|my claim|a claim)| for (?:me|myself)| then| too)?(?:,.*)?$/i,
      /^(.+?) is mine\b.*\bclaim/i,
      /^(.{1,40}) caught my eye$/i,
    ],
  },
  when(t) {
    if (t.state.phase !== "discovering" && t.state.phase !== "foundations") {
      return refuse("no-new-claims", "No new Claims are made once Laying the Foundations is over.");
    }
    if (!t.passages.newest((seat) => seat !== t.seat))
      return refuse("nothing-to-claim", "No other player has narrated anything to claim yet.");
    if (!isFree(t) && !fullest(t))
      return refuse(
        "too-few-coins",
        "A second Claim in one scene needs a coin from another of yours, and you have none.",
      );
  },
  decide(t, words, { from, passage }) {
    const source = unclaimable(t, words) ?? sourceOf(t, words, passage);
    if (source instanceof Refusal) return source;
    const free = isFree(t);
    const fallback = fullest(t);
    const funds: Count<Claim>[] = free ? [] : (from ?? (fallback ? [{ thing: fallback, count: 1 }] : []));
    const short = funds.map(({ thing, count = 1 }) => overdrawn(t, thing, count)).find(Boolean);
    if (short) return short;
    if (free && from) t.note("That Claim was free, so no coins came off your others.");
    if (words.includes(", ")) t.note(`${quoted(words)} is one Claim. For several, give each a \`claim:\` line.`);
    for (const { thing, count = 1 } of funds)
      t.note(`${plural(count, "coin")} for ${quoted(words)} came off ${quoted(thing.text)}.`);

    const made = { id: t.mint("claim"), name: words };
    const coins = free ? FREE_COINS : funds.reduce((sum, { count = 1 }) => sum + count, 0);
    t.emit(ClaimMade({ seat: t.seat, claim: made, coins, ...source }));
    if (free) t.move(SUPPLY, made.id, coins);
    for (const { thing, count = 1 } of funds) t.move(thing.id, made.id, count);
    floatEmptyClaims(t);
  },
  offers(t) {
    const line = `claim: ${blank("a person, place, thing or image from another player's passage")}`;
    const note = isFree(t)
      ? "It comes with 2 coins, which later sway the dice."
      : "It takes 1 coin from your fullest Claim.";
    return [{ label: "Make a Claim", text: line, note }];
  },
});

const move = order({
  id: "move",
  word: "move",
  value: name("one of your Claims", myClaims),
  details: { from: fromClaims },
  help: "Moves coins to this Claim `from` your others, just before the Confrontation. At any other time it empties a Claim that turned out to be the Vampire, which leaves play.",
  example: "move: the brass lamp\nfrom: the salt marsh 2",
  when: (t) =>
    t.state.phase === "aftermath" || claimsOf(t, t.seat).length < 2
      ? refuse("nothing-to-move", "You have no two Claims in play to move coins between.")
      : undefined,
  decide(t, to, { from }) {
    const consolidating = t.state.phase === "consolidation";
    for (const { thing, count = coinsOn(t.table, thing.id) } of from) {
      if (thing === to || thing.sacrificed)
        return refuse("same-claim", `Coins cannot come from ${quoted(thing.text)}.`);
      const short = overdrawn(t, thing, count);
      if (short) return short;
      t.emit(ClaimFed({ seat: t.seat, claim: refTo(to), from: refTo(thing), coins: count }));
      t.move(thing.id, to.id, count);
      if (consolidating) continue;
      if (coinsOn(t.table, thing.id) === 0) t.emit(ClaimLeft({ claim: refTo(thing), how: "vampire" }));
      else if (!drawnOnLater(t, thing)) {
        return refuse(
          "not-emptied",
          "Coins move freely only just before the Confrontation. For now, `move` must empty a Claim that turned out to be the Vampire.",
        );
      }
    }
    floatEmptyClaims(t);
  },
  offers(t) {
    const to = fullest(t);
    const others = t.state.phase === "consolidation" ? claimsOf(t, t.seat).filter((other) => other !== to) : [];
    return others.map((other) => ({
      label: `Give up ${quoted(other.text)} for ${quoted(to?.text ?? "")}, and go on`,
      text: `move: ${to?.text}\nfrom: ${other.text} ${coinsOn(t.table, other.id)}\n\nready`,
    }));
  },
});

/** The coins of one Claim may be shared out by several `move` orders in a letter. */
function drawnOnLater(t: Acting, source: Claim): boolean {
  const later = stillToCome(t).filter(({ id }) => id === "move");
  return later.some((command) => {
    const sources = fromClaims.read(command.details.from ?? [], t);
    return !(sources instanceof Refusal) && sources.some(({ thing }) => thing === source);
  });
}

export const claimOrders = [claim, move];
