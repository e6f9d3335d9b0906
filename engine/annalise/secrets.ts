// Secrets: the hat, the deal, swapping one, and revealing it.
import type { Seat } from "../table/events.ts";
import { counts, optional, text } from "../table/fields.ts";
import { anotherPlayer } from "../table/orders/declare.ts";
import { blank } from "../table/phrases.ts";
import type { Secret } from "../table/rule-set.ts";
import { nameAt, SUPPLY, seatsPresent, seatsTaken } from "../table/state.ts";
import { must, refuse } from "../table/verdict.ts";
import { closeMoment } from "./closing.ts";
import { type Acting, type Annalise, type Ask, type Knowing, type Open, order, type Seated } from "./kinds.ts";
import { placedOutcomes } from "./outcomes.ts";
import { characterAt, coinsOf, lacking, mySheet, owesReveal, pileOf, placeAt, refTo, sheetAt } from "./sheet.ts";
import type { Character } from "./state.ts";

const SECRETS_EACH = 2;

export const secretsOwed = (t: Open, seat: Seat) => SECRETS_EACH - placeAt(t, seat).secretsOffered;

export const secretLines = (t: Open, seat: Seat) =>
  ["a Secret", "another Secret"]
    .slice(0, secretsOwed(t, seat))
    .map((what) => `secret: ${blank(`${what}, finishing "I can never reveal that"`)}`)
    .join("\n");

/** Empty without the key. */
export const secretOf = (t: Knowing, character: Character) => t.hidden.held[character.id] ?? "";

export function secretsKnown(t: Knowing): Secret[] {
  const sheet = characterAt(t, t.seat);
  const revealed = t.state.characters.map((character) => character.revealed);
  const seen = (t.hidden.seen[t.seat] ?? []).filter((text) => !revealed.includes(text));
  return seen.map((text) => ({ text, own: sheet && text === secretOf(t, sheet) }));
}

const secret = order({
  word: "secret",
  value: text("a Secret", 1000),
  help: "Puts a Secret in the hat. Nobody learns who wrote it. Keep it below any prose.",
  example: "secret: I sold my brother's name to pay a debt",
  private: true,
  sounds: /\bI can never reveal(?: that)?[\s.…]+([^.!?]{1,500})/i,
  when: (t) =>
    secretsOwed(t, t.seat) > 0 ? undefined : refuse("enough-secrets", "Your Secrets are already in the hat."),
  decide(t, written) {
    t.emit({ type: "SecretOffered", seat: t.seat });
    t.seal([t.seat], { type: "PutInHat", text: written });
  },
  offers: (t) => [{ label: "Put your Secrets in the hat", text: secretLines(t, t.seat), note: "They are sealed." }],
});

function give(t: Acting, character: Character, given: string): void {
  t.seal([character.keeper], { type: "SecretGiven", character: refTo(character), text: given });
  t.showsHidden();
}

function drawFromHat(t: Acting, character: Character, returned?: string): void {
  const took = t.pickHidden(t.hidden.hat.length);
  const drawn = must(t.hidden.hat[took], "Secret");
  t.seal([], { type: "HatChanged", took, ...(returned !== undefined && { returned }) });
  give(t, character, drawn);
}

/** Everyone draws together once all are in. A latecomer draws as soon as they are. */
export function dealSecrets(t: Acting): boolean {
  const isIn = (seat: Seat) => !lacking(t, seat).any && (sheetAt(t, seat).dealt || secretsOwed(t, seat) === 0);
  const due = seatsTaken(t.table).filter((seat) => characterAt(t, seat)?.dealt === false && isIn(seat));
  const begun = t.state.characters.some(({ dealt }) => dealt);
  // Without the key the hat looks empty, and there is nothing to deal.
  if (due.length === 0 || t.hidden.hat.length < due.length || !(begun || seatsPresent(t.table).every(isIn)))
    return false;
  const characters = due.map((seat) => sheetAt(t, seat));
  t.emit({ type: "SecretsDealt", characters: characters.map(refTo) });
  for (const character of characters) drawFromHat(t, character);
  return true;
}

function maySwap(t: Open, seat: Seat): boolean {
  const sheet = characterAt(t, seat);
  return Boolean(sheet?.dealt && !sheet.divided && sheet.revealed === null);
}

const whileSwappable = (t: Seated) =>
  maySwap(t, t.seat)
    ? undefined
    : refuse("no-swap", "A Secret can be swapped only after the deal, and before you divide your coins.");

const unusedSecrets = (t: Open) =>
  t.state.seats.reduce((sum, place) => sum + place.secretsOffered, 0) -
  t.state.characters.filter(({ dealt }) => dealt).length;

const redraw = order({
  word: "redraw",
  help: "Swaps the Secret that you were dealt for an unused one. The old one goes back in the hat.",
  example: "redraw",
  when: (t) =>
    whileSwappable(t) ??
    (unusedSecrets(t) > 0 ? undefined : refuse("empty-hat", "The hat is empty. You may `trade` with a player.")),
  decide(t) {
    t.emit({ type: "SecretRedrawn", seat: t.seat });
    if (t.hidden.hat.length > 0) drawFromHat(t, mySheet(t), secretOf(t, mySheet(t)));
  },
  offers: () => [{ label: "Draw another Secret", text: "redraw" }],
});

const trade = order({
  word: "trade",
  value: anotherPlayer<Annalise>(),
  help: "Swaps Secrets with a player who names you too.",
  example: "trade: Ben",
  when: whileSwappable,
  decide(t, other) {
    if (!maySwap(t, other))
      return refuse("no-swap", `${nameAt(t.table, other)} has no Secret that they can still swap.`);
    if (placeAt(t, other).wantsTrade !== t.seat) return t.emit({ type: "TradeAsked", seat: t.seat, with: other });
    const [mine, theirs] = [mySheet(t), sheetAt(t, other)];
    const given = secretOf(t, mine);
    t.emit({ type: "SecretsTraded", seats: [other, t.seat] });
    give(t, mine, secretOf(t, theirs));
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
  const question = `${nameAt(t.table, suitor)} would like to trade Secrets with you. Will you trade, or keep yours and divide your coins?`;
  return { ...ask, question, orders: ["trade", ...ask.orders] };
}

/** In a Confrontation Moment, the active player's Secret is a weapon. */
export function secretIsWeapon(t: Open, seat: Seat): boolean {
  const sheet = characterAt(t, seat);
  const inMoment = t.state.phase === "confrontation" && t.state.moment?.active === seat;
  return Boolean(inMoment && sheet && sheet.revealed === null && coinsOf(t, sheet, "secret") > 0);
}

const reveal = order({
  word: "reveal",
  details: { set: optional(counts("an outcome", placedOutcomes)) },
  help: "Publishes your Secret. In your own Moment in the Confrontation, it also turns every die to 3 or 4 (4 unless you `set` it) and closes the Moment.",
  example: "reveal\nset: A1 4, C1 4",
  reveals: true,
  when(t) {
    const sheet = characterAt(t, t.seat);
    if (!sheet?.dealt || sheet.keeper !== t.seat) return refuse("no-secret", "You hold no Secret to reveal.");
    if (sheet.revealed !== null) return refuse("revealed", "Your Secret is already out.");
    if (secretIsWeapon(t, t.seat) && !t.state.moment?.round) {
      return refuse("unassigned", "In a Moment, reveal once the dice are placed. Then it turns them all.");
    }
  },
  decide(t, _, { set }) {
    const sheet = mySheet(t);
    const revealed = { type: "SecretRevealed", character: refTo(sheet), text: secretOf(t, sheet) } as const;
    if (t.late && t.state.phase === "confrontation" && t.state.lastMoment?.active === t.seat) {
      return refuse(
        "out-of-date",
        "The Moment that you were answering is over. To reveal all the same, answer your newest letter.",
      );
    }
    if (!secretIsWeapon(t, t.seat)) {
      if (set)
        return refuse(
          "no-power",
          "A Secret sets dice only in your own Moment in the Confrontation, while it has coins.",
          "reveal",
        );
      t.emit(revealed);
      return t.showsHidden();
    }
    if (set?.some(({ count }) => count !== 3 && count !== 4))
      return refuse("not-3-or-4", "A revealed Secret turns each die to 3 or 4.", "reveal");
    const dice = placedOutcomes(t).map(({ thing }) => ({
      label: thing.label,
      value: set?.find((one) => one.thing === thing)?.count ?? 4,
    }));
    t.emit({ ...revealed, dice });
    t.showsHidden();
    t.move(pileOf(sheet, "secret"), SUPPLY, coinsOf(t, sheet, "secret"));
    closeMoment(t, t.seat);
  },
  offers(t) {
    const note = secretIsWeapon(t, t.seat)
      ? "Every die turns to 4: you gain each Achievement and avoid each Consequence. It works once."
      : owesReveal(t, mySheet(t))
        ? "It has run out of coins, so it must come out."
        : "It is published for good.";
    return [{ label: "Reveal your Secret", text: `${blank("how it comes out")}\n\nreveal`, note }];
  },
});

export const secretOrders = [secret, redraw, trade, reveal];
