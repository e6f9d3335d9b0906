// The table as others see it: `status --json`, the sheets, and the numbers that a host may correct.

import type { PublicNumber, Seat, Section, Sheet } from "../index.ts";
import { allSeats, coinsOn, filled, nameAt } from "../index.ts";
import {
  CORE_NAMES,
  characterAt,
  claimsOf,
  coinsOf,
  floatingClaims,
  keptBy,
  PARTS_OF_SHEET,
  pileOf,
  refTo,
  seatsOf,
} from "./characters/sheet.ts";
import type { Annalise, Knowing, Open } from "./kinds.ts";
import { DieSet } from "./moments/events.ts";
import { inLabelOrder, MOST_HOLDS } from "./moments/outcomes.ts";
import { narrator } from "./scenes/aftermath.ts";
import { secretOf } from "./secrets/revealing.ts";
import type { Character, Moment } from "./state.ts";
import { HoldsSet } from "./vampire/events.ts";
import { meaningOf } from "./words.ts";

const viewMoment = (m: Moment | null) =>
  m && {
    trait: m.means?.name ?? null,
    dice: m.dice ?? [],
    outcomes: inLabelOrder(m.outcomes).map(({ label, text, value }) => ({ label, text, value })),
  };

function viewPlayer(t: Open, seat: Seat) {
  const sheet = characterAt(t, seat);
  const coins = (part: (typeof PARTS_OF_SHEET)[number]) => (sheet ? coinsOf(t, sheet, part) : 0);
  return {
    character: sheet?.name ?? null,
    vulnerability: coins("vulnerability"),
    secret: coins("secret"),
    reserves: coins("reserves"),
    holds: sheet?.holds ?? 0,
    gaveIn: sheet?.gaveIn ?? false,
    revealed: sheet?.revealed ?? null,
    ready: t.state.seats[seat]?.ready ?? false,
    traits: (sheet?.traits ?? []).map(({ id, name, core, was }) => ({
      name,
      core,
      coins: coinsOn(t.table, id),
      flipped: was !== null,
    })),
    claims: claimsOf(t, seat).map(({ id, text }) => ({ name: text, coins: coinsOn(t.table, id) })),
  };
}

export function view(t: Open) {
  const { phase, scene, moment, lastMoment } = t.state;
  const named = (seat: Seat | undefined) => (seat === undefined || t.table.finished ? null : nameAt(t.table, seat));
  return {
    phase: t.table.finished ? "ended" : phase,
    active: named(phase === "aftermath" ? narrator(t) : scene?.active),
    guide: named(scene?.guide),
    floating: floatingClaims(t).map(({ text }) => text),
    players: allSeats(t.table).map((seat) => viewPlayer(t, seat)),
    moment: viewMoment(moment),
    lastMoment: viewMoment(lastMoment),
  };
}

const claimsSection = (t: Open, seat: Seat, named: boolean): Section => ({
  title: named ? `${nameAt(t.table, seat)}'s Claims` : "Claims",
  rows: claimsOf(t, seat).map(({ id, text }) => ({ label: text, coins: coinsOn(t.table, id) })),
});

function sheetOf(t: Open, sheet: Character): Sheet {
  const seats = seatsOf(t, sheet);
  const texts = { vulnerability: sheet.vulnerability, secret: sheet.revealed, reserves: null };
  const cores = PARTS_OF_SHEET.flatMap((part) =>
    sheet.divided || texts[part]
      ? {
          label: CORE_NAMES[part],
          text: texts[part] ?? undefined,
          coins: sheet.divided ? coinsOf(t, sheet, part) : undefined,
        }
      : [],
  );
  const marks = [
    ...(sheet.holds > 0 ? [{ label: "The Vampire's Holds", coins: sheet.holds }] : []),
    ...(sheet.gaveIn ? [{ label: "Has Given In" }] : []),
  ];
  const traits = sheet.traits.map(({ id, name, core, was }) => ({
    label: name,
    text: `from ${CORE_NAMES[core]}${was ? `; was ${was}` : ""}`,
    coins: coinsOn(t.table, id),
  }));
  const sections = [
    { title: "Core", rows: [...cores, ...marks] },
    { title: "Satellite Traits", rows: traits },
    ...seats.map((seat) => claimsSection(t, seat, seats.length > 1)),
  ];
  return { id: sheet.id, name: sheet.name, seats, sections: filled(sections) };
}

export const sheets = (t: Open) => t.state.characters.map((character) => sheetOf(t, character));

export function board(t: Open): Section[] {
  const outcomes = inLabelOrder(t.state.moment?.outcomes ?? []).map(({ label, kind, text, value }) => ({
    label,
    text: `${text ?? "Not yet worded"}${value ? ` (${meaningOf(kind, value)})` : ""}`,
    die: value ?? undefined,
  }));
  return filled([
    { title: "The Moment", rows: outcomes },
    ...allSeats(t.table).flatMap((seat) => (characterAt(t, seat) ? [] : claimsSection(t, seat, true))),
    { title: "Floating Claims", rows: floatingClaims(t).map(({ text }) => ({ label: text })) },
  ]);
}

export function privateSheet(t: Knowing): Section[] {
  const sheet = keptBy(t, t.seat);
  const kept = sheet?.dealt && sheet.revealed === null;
  return kept ? [{ title: `${sheet.name}'s Secret`, rows: [{ label: secretOf(t, sheet) }] }] : [];
}

export function numbers(t: Open): PublicNumber<Annalise>[] {
  const ofSheets = t.state.characters
    .filter(({ divided }) => divided)
    .flatMap((sheet): PublicNumber<Annalise>[] => {
      const whose = `${sheet.name} (${nameAt(t.table, sheet.keeper)})`;
      return [
        ...PARTS_OF_SHEET.map((part) => ({ name: `${whose} ${CORE_NAMES[part]}`, pile: pileOf(sheet, part) })),
        ...sheet.traits.map(({ id, name }) => ({ name: `${whose} ${name}`, pile: id })),
        {
          name: `${whose} Holds`,
          value: sheet.holds,
          least: 0,
          most: MOST_HOLDS,
          set: (now, holds) => now.emit(HoldsSet({ character: refTo(sheet), holds })),
        },
      ];
    });
  const claims = t.state.claims.flatMap(({ id, text, owner }) =>
    owner === null
      ? []
      : { name: `${characterAt(t, owner)?.name ?? ""} (${nameAt(t.table, owner)}) ${text}`.trim(), pile: id },
  );
  const dice = (t.state.moment?.outcomes ?? []).flatMap(({ label, value }): PublicNumber<Annalise>[] =>
    value
      ? [
          {
            name: label,
            value,
            least: 1,
            most: 6,
            set: (now, face) => now.emit(DieSet({ die: { label, value: face } })),
          },
        ]
      : [],
  );
  return [...ofSheets, ...claims, ...dice];
}
