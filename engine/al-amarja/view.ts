// The table as others see it: `status --json`, the sheets, and the numbers that a host may correct.

import type { PublicNumber, Section, Sheet } from "../index.ts";
import { allSeats, coinsOn, filled, nameAt } from "../index.ts";
import { answersOf, rowSection } from "./attempts/row.ts";
import { inPlay, latestAt, living, type Owner } from "./characters/sheet.ts";
import { handleOf, unnamedTraits } from "./characters/traits.ts";
import type { AlAmarja, Knowing, Open } from "./kinds.ts";
import { type Character, type Figure, GM } from "./state.ts";
import { KIND_NAMES, LEVEL_NAMES } from "./words.ts";

const viewOf = (t: Open, owner: Owner | undefined) => ({
  traits: (owner?.traits ?? []).map(({ id, kind, name }) => ({ kind, name, tokens: coinsOn(t.table, id) })),
  consequences: (owner?.consequences ?? []).map(({ text, level, wound }) => ({ text, level, wound })),
});

export function view(t: Open) {
  const { session, scene, figures, attempts, compels } = t.state;
  return {
    phase: t.table.finished ? "ended" : scene ? "playing" : "arriving",
    gm: nameAt(t.table, GM),
    session: { number: session.number, title: session.title },
    scene: scene?.title ?? null,
    answers: answersOf(t).map(({ answer, prompt, price, tokens }) => ({ answer, prompt, price, tokens })),
    players: allSeats(t.table).map((seat) => {
      const sheet = latestAt(t, seat);
      const pool = sheet ? coinsOn(t.table, sheet.id) : 0;
      return { character: sheet?.name ?? null, pool, dead: Boolean(sheet?.gone), ...viewOf(t, sheet) };
    }),
    cast: figures
      .filter(({ gone }) => gone !== "over")
      .map((one) => ({ name: one.name, kind: one.kind, endures: one.endures, gone: one.gone, ...viewOf(t, one) })),
    attempts: attempts.map(({ character, question, allowed }) => ({
      character: character.name,
      question,
      allowed: allowed !== null,
    })),
    compels: compels.map(({ character, trait }) => ({ character: character.name, trait: trait.name })),
  };
}

const consequenceRows = ({ consequences }: Owner) =>
  consequences.map(({ text, level, wound }) => ({
    label: level ? `${LEVEL_NAMES[level]}${wound ? " wound" : ""}` : "Consequence",
    text,
  }));

function sheetOf(t: Open, sheet: Character): Sheet {
  const coins = (pile: string) => (sheet.gone ? {} : { coins: coinsOn(t.table, pile) });
  const traits = sheet.traits.map(({ id, kind, name }) => ({
    label: kind === "gm" ? "" : KIND_NAMES[kind],
    text: name ?? "Not revealed",
    ...coins(id),
  }));
  const sections = filled([
    { title: "Traits", rows: [...traits, { label: sheet.gone ? "Dead" : "Pool", ...coins(sheet.id) }] },
    { title: "Consequences", rows: consequenceRows(sheet) },
  ]);
  return { id: sheet.id, name: sheet.name, seats: latestAt(t, sheet.seat) === sheet ? [sheet.seat] : [], sections };
}

export const sheets = (t: Open) => t.state.characters.map((character) => sheetOf(t, character));

function figureSection(t: Open, figure: Figure): Section {
  const { name, kind, traits, endures, consequences } = figure;
  const rows = [
    ...traits.map((trait) => ({ label: trait.name ?? "A hidden trait", coins: coinsOn(t.table, trait.id) })),
    ...consequenceRows(figure),
    ...(endures ? [{ label: "Endures", text: `${consequences.length} of ${endures} consequences taken` }] : []),
  ];
  return { title: kind === "scene" ? "This scene" : name, rows };
}

export const board = (t: Open): Section[] =>
  filled([rowSection(t), ...inPlay(t).map((figure) => figureSection(t, figure))]);

export function privateSheet(t: Knowing): Section[] {
  const all = unnamedTraits(t);
  const rows = (kind: string) =>
    all
      .filter(({ trait }) => trait.kind === kind)
      .map(({ owner, trait, words }) => ({ label: kind === "gm" ? handleOf(owner, trait) : owner.name, text: words }));
  return filled([
    { title: t.seat === GM ? "Secret Traits" : "Your Secret Trait", rows: rows("secret") },
    { title: "Your hidden traits", rows: rows("gm") },
  ]);
}

export function numbers(t: Open): PublicNumber<AlAmarja>[] {
  const ofCharacters = living(t).flatMap((sheet) => {
    const whose = `${sheet.name} (${nameAt(t.table, sheet.seat)})`;
    const traits = sheet.traits.map(({ id, kind, name }) => ({
      name: `${whose} ${kind} ${name ?? "trait"}`,
      pile: id,
    }));
    return [{ name: `${whose} pool`, pile: sheet.id }, ...traits];
  });
  const ofFigures = inPlay(t).flatMap((one) =>
    one.traits.map((trait) => ({ name: handleOf(one, trait), pile: trait.id })),
  );
  const ofAnswers = answersOf(t).map(({ place, pile }) => ({ name: `answer ${place} tokens`, pile }));
  return [...ofCharacters, ...ofFigures, ...ofAnswers];
}
