// Words that several topics share.
import { listed, plural, quoted } from "../index.ts";
import type { Payment, Ref } from "./shapes.ts";
export const KIND_NAMES = {
  central: "Central",
  trouble: "Trouble",
  worldview: "Worldview",
  open: "Open",
  secret: "Secret",
};

export const LEVEL_NAMES = { minor: "Minor", moderate: "Moderate", major: "Major" };

export const inWords = ({ name, unnamed }: Ref) => (unnamed ? name : quoted(name));

export const payments = (paid: Payment[]) =>
  listed(paid.map(({ trait, tokens }) => `${plural(tokens, "token")} from ${trait ? inWords(trait) : "the pool"}`));

export const terms = {
  GM: "The game master, who sets the scenes, plays everyone but the players' characters, and says what they find.",
  "Secret Trait": "What your character hides. Only you and the GM know it, and the story says only “a Secret Trait”.",
  token: "What you pay with. Each trait starts a session with one, and to spend it you say how that trait helps.",
  pool: "Your loose tokens, which you spend with no reason given. Compels and answers fill it, and a new session empties it.",
  compel: "An offer of a token, if you let one of your traits get you into trouble. Refusing costs you one.",
  attempt:
    "A try at something difficult, put as a question. There are no dice: you choose one of five face-up answers. The first is free, and you lay a token on each one that you skip, for whoever takes it later.",
  consequence:
    "A mark that the story leaves on you. A Minor one lasts the scene, a Moderate one the session, and a Major one a session more.",
  wound:
    "A consequence that time does not mend. At Moderate or Major it stays until an attempt to `heal` it gets a Yes.",
};

/** What an order is held until, and what a default does. */
export const phrases = {
  allowed: "the GM allows your attempt",
  "free-answer": "they take the free answer",
  "no-token": "no token changes hands",
};
