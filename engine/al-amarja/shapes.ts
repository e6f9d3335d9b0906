// The things that both events and the state hold.
import { type Fits, is } from "../index.ts";

export const TRAIT_KINDS = ["central", "trouble", "worldview", "open", "secret"] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];

export const LEVELS = ["minor", "moderate", "major"] as const;
export const Level = is.oneOf(...LEVELS);
export type Level = Fits<typeof Level>;

/** A thing as the public record names it. If it is `unnamed`, it is a secret or hidden trait, and `name` says only that. */
export const Ref = is.object({ id: is.text, name: is.text, unnamed: is.flag });
export type Ref = Fits<typeof Ref>;

/** Its id is also the pile of its tokens. Its name is null while it is secret or hidden. */
export const Trait = is.object({ id: is.text, kind: is.oneOf(...TRAIT_KINDS, "gm"), name: is.nullable(is.text) });
export type Trait = Fits<typeof Trait>;

export const Card = is.object({ answer: is.text, prompt: is.text });
export type Card = Fits<typeof Card>;

/** Tokens from one place. The pool has no `trait`. */
export const Payment = is.object({ trait: is.optional(Ref), tokens: is.count });
export type Payment = Fits<typeof Payment>;
