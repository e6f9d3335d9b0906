// Swapping a dealt Secret: for an unused one, or with another player.

import type { Seat } from "../../index.ts";
import { anotherPlayer, nameAt, refuse, seatsTaken } from "../../index.ts";
import { keptBy, mySheet, placeAt, sheetAt } from "../characters/sheet.ts";
import { type Acting, type Annalise, type Ask, type Open, order, type Seated } from "../kinds.ts";
import type { Character } from "../state.ts";
import { SecretRedrawn, SecretsTraded, TradeAsked } from "./events.ts";
import { barToRedraw, give, takeFromHat } from "./hat.ts";

/** Dividing the coins accepts a Secret. In a scenario, naming its Trait does. */
function maySwap(t: Open, seat: Seat): boolean {
  const sheet = keptBy(t, seat);
  return sheet?.dealt === "hat" && (!sheet.divided || sheet.unnamedTrait > 0) && sheet.revealed === null;
}

const whileSwappable = (t: Seated) =>
  maySwap(t, t.seat)
    ? undefined
    : refuse("no-swap", "Only a Secret drawn from the hat can be swapped, and only until you have accepted it.");

const asDealt = (t: Acting, character: Character) => t.hidden.held[character.id] ?? "";

const redraw = order({
  id: "redraw",
  word: "redraw",
  help: "Swaps the Secret that you were dealt for an unused one, once. The old one goes back in the hat. A hardcore Secret cannot be redrawn.",
  example: "redraw",
  spoken: {
    anywhere: [
      /\bre[- ]?draw\b|\bmulligan\b|\b(?:diff\w*|another|new) (?:secret|one)\b|\b(?:swap|change|replace) (?:(?:my|this|the|that) (?:secret|one)|it)\b|\b(?:(?:rather|sooner) not play|don'?t (?:want|like|much care for)(?: to play)?) (?:this|that|my|the) (?:secret|one)|\b(?:me|have|get) another$/i,
    ],
  },
  when: (t) => whileSwappable(t) ?? barToRedraw(t, mySheet(t)),
  decide(t) {
    t.emit(SecretRedrawn({ seat: t.seat }));
    if (t.hidden.hat.length > 0) takeFromHat(t, mySheet(t), t.pickHidden(t.hidden.hat.length), asDealt(t, mySheet(t)));
  },
  offers: () => [{ label: "Draw another Secret", text: "redraw" }],
});

const trade = order({
  id: "trade",
  word: "trade",
  value: anotherPlayer<Annalise>(),
  help: "Swaps Secrets with a player who names you too.",
  example: "trade: Ben",
  when: whileSwappable,
  decide(t, other) {
    if (!maySwap(t, other))
      return refuse("no-swap", `${nameAt(t.table, other)} has no Secret that they can still swap.`);
    if (placeAt(t, other).wantsTrade !== t.seat) return t.emit(TradeAsked({ seat: t.seat, with: other }));
    const [mine, theirs] = [mySheet(t), sheetAt(t, other)];
    const given = asDealt(t, mine);
    t.emit(SecretsTraded({ seats: [other, t.seat] }));
    give(t, mine, asDealt(t, theirs));
    give(t, theirs, given);
  },
  offers: (t) =>
    seatsTaken(t.table)
      .filter((seat) => seat !== t.seat && maySwap(t, seat))
      .sort((a, b) => Number(placeAt(t, b).wantsTrade === t.seat) - Number(placeAt(t, a).wantsTrade === t.seat))
      .map((seat) => ({
        label: `Trade Secrets with ${nameAt(t.table, seat)}`,
        text: `trade: ${nameAt(t.table, seat)}`,
      })),
});

/** Someone who has been offered a trade is asked about that along with their coins. */
export function withTrade(t: Open, ask: Ask): Ask {
  const suitor = t.state.seats.findIndex((place, seat) => place.wantsTrade === ask.seat && maySwap(t, seat));
  if (suitor < 0 || !maySwap(t, ask.seat)) return ask;
  const question = `${nameAt(t.table, suitor)} would like to trade Secrets with you. Will you trade, or keep yours?`;
  return { ...ask, question, orders: ["trade", ...ask.orders] };
}

export const swapOrders = [redraw, trade];
