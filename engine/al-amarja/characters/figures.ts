// The GM's traits, and the NPCs, places and scenes that have them.

import {
  blank,
  many,
  must,
  name,
  number,
  optional,
  type Refusal,
  refuse,
  SUPPLY,
  secretly,
  stillToCome,
  text,
} from "../../index.ts";
import { type Acting, type Knowing, type Open, order } from "../kinds.ts";
import type { Trait } from "../shapes.ts";
import type { Figure } from "../state.ts";
import { GM } from "../state.ts";
import { nameTaken } from "./characters.ts";
import { FigureSet, TraitHidden, TraitRevealed } from "./events.ts";
import { calledAlike, gmOnly, inPlay, refTo, resetTokens } from "./sheet.ts";
import { exposes, gmTraits, handleOf, misnamed, wordsOf } from "./traits.ts";

const MOST_TRAITS = 20;

export const traitDetails = {
  trait: many(text("a trait", 200)),
  "hidden-trait": secretly(many(text("a trait that only you know", 200))),
};

interface Given {
  trait: string[];
  "hidden-trait": string[];
  endures?: number;
}

/** Makes a figure, or adds to the one that is `known`. */
export function setFigure(
  t: Acting,
  kind: Figure["kind"],
  called: string,
  given: Given,
  known?: Figure,
): Refusal | void {
  const { trait: open, "hidden-trait": hidden, endures } = given;
  const old = known?.traits.flatMap((trait) => wordsOf(t, known, trait) ?? []) ?? [];
  if (old.length + open.length + hidden.length > MOST_TRAITS)
    return refuse("too-many", `Nothing may have more than ${MOST_TRAITS} traits.`);
  const refusal =
    misnamed([...open, ...hidden], old) ??
    (hidden.length > 0 ? exposes(t, [t.prose?.text, called, ...open], hidden) : undefined);
  if (refusal) return refusal;

  const figure = known ? refTo(known) : { id: t.mint(kind), name: called };
  const returns = known?.gone;
  const traits = [...open, ...hidden.map(() => null)].map(
    (words): Trait => ({ id: t.mint("trait"), kind: "gm", name: words }),
  );
  t.emit(FigureSet({ figure, kind, traits, ...(endures && { endures }), ...(known && { known: true }) }));
  for (const [at, words] of hidden.entries()) {
    const { id } = must(traits[open.length + at], "trait");
    t.seal([GM], TraitHidden({ by: GM, owner: figure, trait: id, name: words }));
  }
  if (known && returns) resetTokens(t, known, 1);
  else for (const { id } of traits) t.move(SUPPLY, id, 1);
}

function introduce(t: Acting, kind: "npc" | "place", called: string, given: Given) {
  const known = t.state.figures.find((one) => one.kind === kind && calledAlike(one.name, called));
  if (known && !known.gone && given.endures && given.endures <= known.consequences.length)
    return refuse("endured", `${known.name} has already taken ${known.consequences.length}. Give a higher number.`);
  return (known && !known.gone ? undefined : nameTaken(t, called)) ?? setFigure(t, kind, called, given, known);
}

const figureDetails = { ...traitDetails, endures: optional(number("how many consequences put it out", 1, 20)) };

const npc = order({
  id: "npc",
  word: "npc",
  value: text("their name", 80),
  details: figureDetails,
  help: "GM: brings in a character or a problem, or gives a known one more traits. With `endures`, it is out after that many consequences.",
  example: "npc: Inspector Baal\ntrait: Never blinks\nhidden-trait: Terrified of gulls\nendures: 2",
  spoken: {
    anywhere: [
      /^(?:add an?|new) npc,? (?!called|named)([^,]+)$/i,
      /^(?:(?:bring in|add|introduce|make) )?(?:an? )?(?:new )?(?:npc|character)(?: please)?,? (?:called|named|name of|(?:her|his|their) name is) (.+)/i,
    ],
  },
  when: gmOnly,
  decide: (t, called, given) => introduce(t, "npc", called, given),
  offers: () => [
    {
      label: "Bring someone in",
      text: `${blank("their entrance")}\n\nnpc: ${blank("their name")}\ntrait: ${blank("what anyone can see")}\nhidden-trait: ${blank("what only you know")}`,
    },
  ],
});

const place = order({
  id: "place",
  word: "place",
  value: text("its name", 80),
  details: figureDetails,
  help: "GM: brings in a place, or gives a known one more traits.",
  example: "place: The Lost Property Office\ntrait: Shelves to the ceiling",
  spoken: {
    anywhere: [/^(?:(?:bring in|add|make) an? (?:new )?|new )(?:place|location),? (?:called|named) (.+)/i],
  },
  when: gmOnly,
  decide: (t, called, given) => introduce(t, "place", called, given),
  offers: () => [
    { label: "Describe a place", text: `place: ${blank("its name")}\ntrait: ${blank("what it is like")}` },
  ],
});

const hasHidden = (t: Open) => t.state.figures.some(({ traits }) => traits.some((trait) => trait.name === null));

const expose = order({
  id: "expose",
  word: "expose",
  value: name("a hidden trait", (t: Knowing) => gmTraits(t, t.state.figures).filter(({ thing }) => thing.unnamed)),
  help: "GM: makes a hidden trait public.",
  example: "expose: Terrified of gulls",
  spoken: {
    asked: /\b(?:expose|reveal)\b.*\btrait\b|\bhidden trait\b/i,
  },
  reveals: true,
  sealsText: (t) => t.seat === GM,
  when: (t) => gmOnly(t) ?? (hasHidden(t) ? undefined : refuse("none-hidden", "No trait of yours is hidden.")),
  decide(t, { id }) {
    const owner = t.state.figures.find(({ traits }) => traits.some((trait) => trait.id === id));
    const trait = { id, name: t.hidden.names[id] ?? "" };
    t.emit(TraitRevealed({ owner: refTo(must(owner, "figure")), trait, was: "hidden" }));
    // For `reveals`, the table let the prose say any hidden trait. It may say only those that come out.
    const last = !stillToCome(t).some(({ id }) => id === "expose");
    return (last ? exposes(t, [t.prose?.text]) : undefined) ?? t.showsHidden();
  },
  offers: (t) =>
    inPlay(t).flatMap((figure) =>
      figure.traits
        .filter((trait) => trait.name === null)
        .map((trait) => ({
          label: `Expose a hidden trait of ${figure.name}`,
          text: `expose: ${handleOf(figure, trait)}`,
        })),
    ),
});

export const figureOrders = [npc, place, expose];
