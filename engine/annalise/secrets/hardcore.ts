// A hardcore Secret is a real confession. Its holder rewords it, and only their words can reach the story.

import { blank, guard, type Refusal, refuse, saysAnyway } from "../../index.ts";
import { keptBy, refTo } from "../characters/sheet.ts";
import type { Acting, Open } from "../kinds.ts";
import { playersPresent } from "../settings.ts";
import type { Character } from "../state.ts";
import { RewordingKept, SecretReworded } from "./events.ts";

export const REWORDING = `reword: secret\nto: ${blank("the Secret in your own words, as your character's")}`;

/** What the writer of one must know first. Between two players, a confession's author is no mystery. */
export const hardcoreTerms = (t: Open) =>
  `Leave out anything that would identify someone. Your words are never published, but a player may draw them from the hat. ${
    playersPresent(t).length > 2
      ? "They are not told who wrote them."
      : "With only two of you, they will know whose they are."
  }`;

export const needsRewording = (character: Character) => character.hardcore && !character.reworded;

/** `reveal` publishes a Secret unread, so one is checked like prose when it is written. */
export function unfitToReveal(t: Acting, words: string): Refusal | undefined {
  const confessions = t.rules.secrets(t).filter(({ never }) => never);
  return guard(words, confessions, { published: true, anyway: saysAnyway(t) });
}

export function rewordSecret(t: Acting, words: string): Refusal | void {
  const sheet = keptBy(t, t.seat);
  if (!sheet?.hardcore || sheet.revealed !== null) {
    return refuse("not-hardcore", "Only a hardcore Secret that you hold, and have not revealed, can be reworded.");
  }
  const unfit = unfitToReveal(t, words);
  if (unfit) return unfit;
  t.emit(SecretReworded({ character: refTo(sheet) }));
  t.seal([t.seat], RewordingKept({ character: refTo(sheet), text: words }));
}
