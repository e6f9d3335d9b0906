import type { Field } from "../../index.ts";
import { blank, lines, listed, must, optional, refuse, secretly, text } from "../../index.ts";
import { type Open, order } from "../kinds.ts";
import type { TraitKind } from "../shapes.ts";
import { TRAIT_KINDS } from "../shapes.ts";
import { GM } from "../state.ts";
import { CharacterMade, TraitHidden, TraitRevealed } from "./events.ts";
import { calledAlike, characterAt, everyone, latestAt, mySheet, playerOnly, refTo, resetTokens } from "./sheet.ts";
import { exposes, misnamed } from "./traits.ts";

const MEANINGS = {
  central: "who they are, in a phrase",
  trouble: "what keeps going wrong for them",
  worldview: "what they believe",
  open: "anything else that is true of them",
  secret: "what they hide from the world",
};

/** `decide` asks for a missing trait, since it can hand back the rest as typed. */
function trait(kind: TraitKind): Field<string | undefined> {
  const field = text(MEANINGS[kind], 200);
  return { ...field, read: optional(field).read };
}

const sheetToFill = (name: string, given: Partial<Record<TraitKind, string>> = {}) =>
  lines(`character: ${name}`, ...TRAIT_KINDS.map((kind) => `${kind}: ${given[kind] ?? blank(MEANINGS[kind])}`));

export function nameTaken(t: Open, name: string) {
  const taken = everyone(t).some((one) => calledAlike(one.name, name) && !("kind" in one && one.kind === "scene"));
  return taken ? refuse("name-taken", `Someone or something in the story is already called ${name}.`) : undefined;
}

const character = order({
  id: "character",
  word: "character",
  value: text("your character's name", 80),
  details: {
    central: trait("central"),
    concept: optional(text("the same as `central`", 200)),
    trouble: trait("trouble"),
    worldview: trait("worldview"),
    open: trait("open"),
    secret: secretly(trait("secret")),
  },
  help: "Makes your character from five traits. Only you and the GM learn the Secret Trait, so keep it below any prose.",
  example:
    "character: Odile Ferrant\ncentral: Disgraced customs officer\ntrouble: Cannot leave a form unfinished\nworldview: Everything is contraband somewhere\nopen: A nose for forged ink\nsecret: I stamp passports for the dead",
  opens: true,
  when: (t) =>
    playerOnly(t) ??
    (characterAt(t, t.seat) && refuse("has-character", `You already play ${mySheet(t).name}, who is still alive.`)),
  decide(t, name, { concept, ...details }) {
    if (concept && details.central)
      return refuse("repeated", "`concept` and `central` are the same trait. Give one of them.");
    const given = { ...details, central: details.central ?? concept };
    const missing = TRAIT_KINDS.filter((kind) => !given[kind]).map((kind) => `\`${kind}:\``);
    if (missing.length > 0)
      return refuse("missing", `A character has five traits. Add ${listed(missing)}.`, sheetToFill(name, given));
    const words = TRAIT_KINDS.map((kind) => must(given[kind], "trait"));
    const secret = must(given.secret, "trait");
    const refusal =
      nameTaken(t, name) ?? misnamed(words) ?? exposes(t, [t.prose?.text, name, ...words.slice(0, -1)], [secret]);
    if (refusal) return refusal;

    const made = { id: t.mint("character"), name };
    const traits = TRAIT_KINDS.map((kind) => ({
      id: `${made.id}-${kind}`,
      kind,
      name: kind === "secret" ? null : must(given[kind], "trait"),
    }));
    t.emit(CharacterMade({ seat: t.seat, character: made, traits }));
    t.seal([GM, t.seat], TraitHidden({ by: t.seat, owner: made, trait: `${made.id}-secret`, name: secret }));
    t.showsHidden();
    resetTokens(t, mySheet(t), 1);
  },
  offers: () => [
    {
      label: "Make your character",
      text: sheetToFill(blank("their name")),
      note: "The best traits help on one day and hurt on the next. Only the GM sees the last.",
    },
  ],
});

const secretOf = (t: Open, seat: number) => latestAt(t, seat)?.traits.find(({ kind }) => kind === "secret");

const reveal = order({
  id: "reveal",
  word: "reveal",
  help: "Publishes your Secret Trait. From then on it is like your other traits.",
  example: "reveal",
  spoken: { anywhere: [/^reveal(?:ing)? my secret\b/i] },
  grave: true,
  reveals: true,
  when(t) {
    const secret = secretOf(t, t.seat);
    if (!secret) return refuse("no-secret", `You have no Secret Trait.${t.seat === GM ? " Yours is `expose`." : ""}`);
    return secret.name === null ? undefined : refuse("revealed", "Your Secret Trait is already out.");
  },
  decide(t) {
    const { id } = must(secretOf(t, t.seat), "Secret Trait");
    const owner = refTo(must(latestAt(t, t.seat), "character"));
    t.emit(TraitRevealed({ owner, trait: { id, name: t.hidden.names[id] ?? "" }, was: "secret" }));
    t.showsHidden();
  },
  offers: () => [
    {
      label: "Reveal your Secret Trait",
      text: `${blank("how it comes out")}\n\nreveal`,
      note: "It is published for good.",
    },
  ],
});

export const characterOrders = [character, reveal];
