// Secrets. In public, only how many there are and who holds one; sealed, what they say and who has seen which.

import type { Seat } from "../../index.ts";
import { is, listed, sentence } from "../../index.ts";
import { event, sealedEvent } from "../kinds.ts";
import { find, place, turnDice } from "../parts.ts";
import { Die, Prepared, Ref, SecretSource } from "../shapes.ts";
import type { Hidden, State } from "../state.ts";
import { onDice, who } from "../words.ts";

export const SecretOffered = event(
  "SecretOffered",
  { seat: is.seat },
  {
    fold(s, { seat }) {
      place(s, seat).secretsOffered += 1;
      s.inHat += 1;
    },
  },
);

const DEALS = {
  hat: ["each draw a Secret from the hat", "draws a Secret from the hat"],
  scenario: ["each have a Secret", "has a Secret"],
  own: ["each have a Secret", "has a Secret"],
  kept: ["return, with the same Secrets", "returns, with the same Secret"],
};

export const SecretsDealt = event(
  "SecretsDealt",
  {
    characters: is.list(Ref),
    from: is.optional(SecretSource),
    hardcore: is.optional(is.yesOrNo),
    reworded: is.optional(is.yesOrNo),
  },
  {
    fold(s, { characters, from: dealt = "hat", hardcore = false, reworded = false }) {
      for (const character of characters) Object.assign(find(s.characters, character), { dealt, hardcore, reworded });
      if (dealt === "hat" || dealt === "own") s.inHat -= characters.length;
    },
    tell: ({ characters, from = "hat" }) =>
      `${listed(characters.map(({ name }) => name))} ${DEALS[from][characters.length > 1 ? 0 : 1]}.`,
  },
);

function swapped(s: State, seat: Seat, redrew = false): void {
  for (const one of s.characters.filter(({ keeper }) => keeper === seat))
    Object.assign(one, { reworded: false, swaps: one.swaps + 1, redrew: one.redrew || redrew });
}

export const SecretRedrawn = event(
  "SecretRedrawn",
  { seat: is.seat },
  {
    fold: (s, { seat }) => swapped(s, seat, true),
    tell: ({ seat }, t) => `${who(t, seat)} draws another Secret.`,
  },
);

export const TradeAsked = event(
  "TradeAsked",
  { seat: is.seat, with: is.seat },
  {
    fold(s, e) {
      place(s, e.seat).wantsTrade = e.with;
    },
    tell: (e, t) => `${who(t, e.seat)} offers to trade Secrets with ${who(t, e.with)}.`,
  },
);

export const SecretsTraded = event(
  "SecretsTraded",
  { seats: is.list(is.seat) },
  {
    fold(s, { seats }) {
      for (const seat of seats) {
        place(s, seat).wantsTrade = null;
        swapped(s, seat);
      }
    },
    tell: ({ seats }, t) => `${listed(seats.map((seat) => who(t, seat)))} trade Secrets.`,
  },
);

export const SecretReworded = event(
  "SecretReworded",
  { character: Ref },
  {
    fold(s, { character }) {
      find(s.characters, character).reworded = true;
    },
  },
);

export const SecretSpent = event(
  "SecretSpent",
  { character: Ref },
  {
    tell: ({ character }) =>
      `${character.name}'s Secret has run out of coins, and must be revealed by the end of their next scene.`,
  },
);

export const SecretRevealed = event(
  "SecretRevealed",
  { character: Ref, text: is.text, dice: is.optional(is.list(Die)) },
  {
    fold(s, { character, text, dice = [] }) {
      find(s.characters, character).revealed = text;
      turnDice(s, dice);
    },
    tell: ({ character, text, dice }) =>
      `${character.name}'s Secret is revealed: ${sentence(text)}${dice ? ` The dice turn to ${onDice(dice)}.` : ""}`,
  },
);

function show(hidden: Hidden, { readers, text, hardcore }: { readers: Seat[]; text: string; hardcore?: true }): void {
  for (const seat of readers) hidden.seen[seat]?.push(text);
  if (hardcore) hidden.confessions.push(text);
}

export const PutInHat = sealedEvent(
  "PutInHat",
  { text: is.text, hardcore: is.flag },
  {
    fold(hidden, e) {
      hidden.hat.push(e.text);
      show(hidden, e);
    },
  },
);

/** With no readers, since what is in the hat is nobody's to see. */
export const HatChanged = sealedEvent(
  "HatChanged",
  { took: is.count, returned: is.optional(is.text) },
  {
    fold(hidden, { took, returned }) {
      hidden.hat.splice(took, 1);
      if (returned !== undefined) hidden.hat.push(returned);
    },
  },
);

export const SecretPrepared = sealedEvent(
  "SecretPrepared",
  { secret: Prepared },
  {
    fold: (hidden, { secret }) => hidden.prepared.push(structuredClone(secret)),
  },
);

/** Its reader knew it in the game before this one. */
export const SecretRemembered = sealedEvent("SecretRemembered", { text: is.text, hardcore: is.flag }, { fold: show });

const CARE =
  " This is somebody's real confession, and can never be published. Fit it to your character with `reword: secret`, and the new words on a `to:` line.";

export const SecretGiven = sealedEvent(
  "SecretGiven",
  { character: Ref, text: is.text, hardcore: is.flag },
  {
    fold(hidden, e) {
      hidden.held[e.character.id] = e.text;
      delete hidden.rewordings[e.character.id];
      show(hidden, e);
    },
    tell: ({ character, text, hardcore }) => `${character.name}'s Secret: ${sentence(text)}${hardcore ? CARE : ""}`,
  },
);

export const RewordingKept = sealedEvent(
  "RewordingKept",
  { character: Ref, text: is.text },
  {
    fold(hidden, e) {
      hidden.rewordings[e.character.id] = e.text;
      show(hidden, e);
    },
    tell: ({ character, text }) => `${character.name}'s Secret, in the words that may be published: ${sentence(text)}`,
  },
);

export const secretEvents = [
  SecretOffered,
  SecretsDealt,
  SecretRedrawn,
  TradeAsked,
  SecretsTraded,
  SecretReworded,
  SecretSpent,
  SecretRevealed,
  PutInHat,
  HatChanged,
  SecretPrepared,
  SecretRemembered,
  SecretGiven,
  RewordingKept,
];
