// The hat: writing Secrets, and dealing them.

import type { Seat } from "../../index.ts";
import { blank, must, refuse, text } from "../../index.ts";
import { characterAt, lacking, placeAt, refTo, sheetAt, veteranOf } from "../characters/sheet.ts";
import { type Acting, type Ask, type Open, order } from "../kinds.ts";
import { facilitates, isHardcore, playersPresent, secretsEach, writesOwn } from "../settings.ts";
import type { SecretSource } from "../shapes.ts";
import type { Character } from "../state.ts";
import { HatChanged, PutInHat, RewordingKept, SecretGiven, SecretOffered, SecretsDealt } from "./events.ts";
import { hardcoreTerms, unfitToReveal } from "./hardcore.ts";

/** Where this seat's character will get a Secret. */
export function sourceFor(t: Open, seat: Seat): SecretSource {
  if (veteranOf(t, characterAt(t, seat))?.keeps) return "kept";
  if (t.state.scenario?.secrets === "fixed") return "scenario";
  return writesOwn(t) ? "own" : "hat";
}

/** How many more Secrets this seat may write. */
export function secretsOwed(t: Open, seat: Seat): number {
  const sheet = characterAt(t, seat);
  if (facilitates(t, seat) || (t.state.scenario && t.state.scenario.secrets !== "written")) return 0;
  if (writesOwn(t) && sheet && (sheet.keeper !== seat || sourceFor(t, seat) === "kept" || sheet.dealt)) return 0;
  return secretsEach(t) - placeAt(t, seat).secretsOffered;
}

export function secretLines(t: Open, seat: Seat): string {
  const kind = isHardcore(t) ? "real wrong, with no names" : 'Secret, finishing "I can never reveal that"';
  const lines = [writesOwn(t) ? "their" : "a", "another"].map((which) => `secret: ${blank(`${which} ${kind}`)}`);
  return lines.slice(0, secretsOwed(t, seat)).join("\n");
}

export function secretsAsk(t: Open, seat: Seat): Ask {
  const question = writesOwn(t)
    ? "What can your character never reveal? Only you will know."
    : isHardcore(t)
      ? `This game has hardcore Secrets. What have you, or people you know, really done that you think was wrong? ${hardcoreTerms(t)}`
      : "What Secrets would you like to see in this story? They go into a hat, and anyone may draw yours.";
  const headline = `write your Secret${secretsOwed(t, seat) > 1 ? "s" : ""}`;
  const how = "Only what follows `secret:` is sealed.";
  return { id: "secrets", seat, headline, question: `${question} ${how}`, orders: ["secret", "claim"] };
}

export const secret = order({
  id: "secret",
  word: "secret",
  value: text("a Secret", 1000),
  help: "Puts a Secret in the hat. Nobody learns who wrote it. Keep it below any prose.",
  example: "secret: I sold my brother's name to pay a debt",
  spoken: { anywhere: [/\bI can never reveal(?: that)?[\s.…]+([^.!?]{1,500})/i] },
  private: true,
  when(t) {
    if (secretsOwed(t, t.seat) > 0) return undefined;
    const wrote = placeAt(t, t.seat).secretsOffered > 0;
    return refuse("enough-secrets", wrote ? "You have written all your Secrets." : "You write no Secret in this game.");
  },
  decide(t, written) {
    const unfit = isHardcore(t) ? undefined : unfitToReveal(t, written);
    if (unfit) return unfit;
    t.emit(SecretOffered({ seat: t.seat }));
    t.seal([t.seat], PutInHat({ text: written, ...(isHardcore(t) && { hardcore: true }) }));
  },
  offers: (t) => [
    {
      label: writesOwn(t) ? "Write your Secret" : "Write for the hat",
      text: secretLines(t, t.seat),
      note: "What you write is sealed.",
    },
  ],
});

/** Each draw shows one more of what others wrote in confidence. */
export function barToRedraw(t: Open, { hardcore, redrew }: Character) {
  const trade = "You may `trade` with a player.";
  if (hardcore)
    return refuse(
      "no-redraw",
      `Hardcore Secrets are real confessions, so nobody is shown a second from the hat. ${trade}`,
    );
  if (redrew) return refuse("no-redraw", `You have had your one redraw. ${trade}`);
  return t.state.inHat > 0 ? undefined : refuse("empty-hat", `The hat is empty. ${trade}`);
}

export function give(t: Acting, character: Character, given: string, rewording?: string): void {
  const to = { character: refTo(character), ...(character.hardcore && { hardcore: true as const }) };
  t.seal([character.keeper], SecretGiven({ ...to, text: given }));
  if (rewording) t.seal([character.keeper], RewordingKept({ character: to.character, text: rewording }));
  t.showsHidden();
}

export function takeFromHat(t: Acting, character: Character, took: number, returned?: string): void {
  const drawn = must(t.hidden.hat[took], "Secret");
  t.seal([], HatChanged({ took, ...(returned !== undefined && { returned }) }));
  give(t, character, drawn);
}

function deal(t: Acting, from: SecretSource, characters: Character[]): void {
  const manner = veteranOf(t, characters[0])?.keeps ?? (isHardcore(t) && { hardcore: true });
  t.emit(SecretsDealt({ characters: characters.map(refTo), ...(from !== "hat" && { from }), ...manner }));
  for (const character of characters) {
    if (from === "hat") {
      takeFromHat(t, character, t.pickHidden(t.hidden.hat.length));
    } else if (from === "own") {
      takeFromHat(t, character, t.hidden.hat.indexOf(t.hidden.seen[character.keeper]?.at(-1) ?? ""));
    } else {
      const prepared = must(
        t.hidden.prepared.find((one) => one.for === character.name),
        "Secret",
      );
      give(t, character, prepared.text, prepared.rewording);
    }
  }
}

/** One who keeps a Secret from the last game may add to the hat, but is not waited for. */
const isIn = (t: Open, seat: Seat) =>
  !lacking(t, seat).any &&
  (sheetAt(t, seat).dealt !== null || sourceFor(t, seat) === "kept" || secretsOwed(t, seat) === 0);

/** A Secret that its player knows is dealt at once. The rest wait until all are in, and a latecomer's until they are. */
export function dealSecrets(t: Acting): boolean {
  const due = t.state.characters.filter(({ dealt, keeper }) => !dealt && isIn(t, keeper));
  // Without the key there seem to be no Secrets, and nothing is dealt.
  if (due.length === 0 || t.hidden.hat.length + t.hidden.prepared.length === 0) return false;
  const known = due.find(({ keeper }) => ["own", "kept"].includes(sourceFor(t, keeper)));
  const begun = t.state.phase !== "discovering" || t.state.characters.some(({ dealt }) => dealt === "hat");
  if (!known && !begun && !playersPresent(t).every((seat) => isIn(t, seat))) return false;
  deal(t, sourceFor(t, must(known ?? due[0], "character").keeper), known ? [known] : due);
  return true;
}
