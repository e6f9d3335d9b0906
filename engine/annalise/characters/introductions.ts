// Discovering Characters: the introductions.

import type { Offer, Seat } from "../../index.ts";
import {
  allSeats,
  anotherPlayer,
  blank,
  ChapterBegun,
  folded,
  lines,
  listed,
  nameAt,
  optional,
  Refusal,
  refuse,
  text,
} from "../../index.ts";
import { holdsWords, isProtagonist } from "../claims/claims.ts";
import { ClaimLeft, Objected } from "../claims/events.ts";
import { type Acting, type Annalise, type Ask, type Open, order, type Seated } from "../kinds.ts";
import { hardcoreTerms } from "../secrets/hardcore.ts";
import { secretLines } from "../secrets/hat.ts";
import { facilitates, isHardcore, isShared, playersAmong, writesOwn } from "../settings.ts";
import type { Veteran } from "../shapes.ts";
import { castOffers, pickRole, untilCastIsShown } from "./cast.ts";
import { division, EVENLY } from "./coins.ts";
import { Introduced } from "./events.ts";
import { characterAt, lacking, placeAt, refTo } from "./sheet.ts";

const veteranAt = (t: Open, seat: Seat) => t.state.veterans.find((veteran) => veteran.seat === seat);

/** The name that was meant. A part of the name that a character has, or had in the last game, stands for all of it. */
function nameFor(t: Seated, typed: string): string | Refusal {
  const old = characterAt(t, t.seat);
  const name = [old, veteranAt(t, t.seat)].find((known) => known && holdsWords(known.name, typed))?.name ?? typed;
  if (name === old?.name) return name;
  if (old && (old.keeper !== t.seat || old.dealt === "kept")) {
    const why = isShared(t)
      ? `This game has one protagonist, and it is ${old.name}.`
      : `You are playing ${old.name} again.`;
    return refuse("name-settled", why, `character: ${old.name}`);
  }
  const same = (other: { name: string }) => folded(other.name) === folded(name);
  if (t.state.characters.some(same)) return refuse("name-taken", `Another player's character is called ${name}.`);
  const owner = t.state.veterans.find((veteran) => veteran.seat !== t.seat && same(veteran))?.seat;
  return owner === undefined ? name : refuse("name-taken", `Only ${nameAt(t.table, owner)} can bring back ${name}.`);
}

/** Nobody may hold a protagonist as a Claim. */
function freeFromClaims(t: Acting, name: string): void {
  for (const claim of t.state.claims.filter(({ gone }) => !gone)) {
    const { id: target, text, owner: author } = claim;
    if (!isProtagonist(text, name) && !isProtagonist(text.split(",")[0] ?? "", name)) continue;
    const why = `${name} is now a player's character`;
    if (author === null) t.emit(ClaimLeft({ claim: refTo(claim), how: "protagonist" }));
    else t.emit(Objected({ by: t.seat, author, target, name: text, gentle: true, why }));
  }
}

/** The reply that would complete an introduction, and the same with all else that set-up needs. */
function introductions(t: Seated, returning?: Veteran): Offer[] {
  const lacks = lacking(t, t.seat);
  const name = characterAt(t, t.seat)?.name;
  const others = t.state.characters.flatMap((other) => (other.keeper === t.seat ? [] : other.name));
  const tie = `their tie to ${listed(others, "or").replace(/[[\]]/g, "").slice(0, 80)}`;
  const keeps = returning?.keeps !== undefined;
  const sheet = lines(
    lacks.scene && `${blank("a short scene that shows who they are")}\n`,
    `character: ${name ?? returning?.name ?? blank("their name")}`,
    lacks.vulnerability && `vulnerability: ${blank(`why they are vulnerable${returning ? " now" : ""}`)}`,
    lacks.relationship && `relationship: ${blank(tie)}`,
    (keeps || writesOwn(t)) && `\n${division(EVENLY)}`,
  );
  const label = name
    ? `Finish introducing ${name}`
    : returning
      ? `Bring back ${returning.name}`
      : "Introduce your character";
  const secrets = keeps && writesOwn(t) ? "" : secretLines(t, t.seat);
  const whole = {
    label: `${label}, with ${writesOwn(t) ? "their Secret" : "Secrets for the hat"}`,
    text: `${sheet}\n\n${secrets}`,
    note: isHardcore(t)
      ? `Hardcore Secrets are real wrongs, done by you or people you know. ${hardcoreTerms(t)} Keep them last.`
      : "Secrets are sealed. Keep them last.",
  };
  return secrets ? [whole, { label, text: sheet }] : [{ label, text: sheet }];
}

export const character = order({
  id: "character",
  word: "character",
  value: text("your character's name", 80),
  details: {
    vulnerability: optional(text("why they are vulnerable")),
    relationship: optional(text("what ties them to another character")),
    with: optional(anotherPlayer<Annalise>()),
  },
  help: "Introduces your character. The letter's prose is their first scene. Sent again, it adds what was missing. In a scenario, it picks one of the cast.",
  example:
    "character: Mina Hale\nvulnerability: Nobody has ever asked me to stay\nrelationship: I am governess to his daughter\nwith: Ben",
  opens: true,
  when(t) {
    if (facilitates(t, t.seat)) return refuse("facilitator", "The facilitator has no character.");
    if (characterAt(t, t.seat)?.divided || t.state.phase === "aftermath")
      return refuse("introduced", "The introductions are over.");
    return untilCastIsShown(t, t.seat);
  },
  decide(t, typed, details) {
    const old = characterAt(t, t.seat);
    const chosen = t.state.scenario ? pickRole(t, t.state.scenario, typed) : nameFor(t, typed);
    if (chosen instanceof Refusal) return chosen;
    const name = typeof chosen === "string" ? chosen : chosen.name;
    const renamed = name !== old?.name;
    if (t.prose && !(old && placeAt(t, t.seat).narrated))
      t.emit(ChapterBegun({ part: "Discovering Characters", title: name }));
    t.emit(
      Introduced({
        seat: t.seat,
        character: { id: old?.id ?? t.mint("character"), name },
        ...details,
        ...(typeof chosen !== "string" &&
          renamed && {
            description: chosen.description,
            vulnerability: details.vulnerability ?? chosen.vulnerability,
          }),
        ...(isShared(t) && { sharedBy: playersAmong(t, allSeats(t.table)) }),
      }),
    );
    if (renamed) freeFromClaims(t, name);
  },
  offers(t) {
    if (!lacking(t, t.seat).any) return [];
    if (t.state.scenario) return castOffers(t, t.state.scenario);
    const veteran = characterAt(t, t.seat) ? undefined : veteranAt(t, t.seat);
    return veteran ? [...introductions(t, veteran).slice(0, 1), ...introductions(t)] : introductions(t);
  },
});

export function introductionAsk(t: Open, seat: Seat): Ask {
  const sheet = characterAt(t, seat);
  const lacks = lacking(t, seat);
  const missing = listed(
    [
      lacks.scene && "a short scene",
      lacks.vulnerability && "a Vulnerability",
      lacks.relationship && "a tie to another character",
    ].filter((part) => part !== false),
  );
  const veteran = veteranAt(t, seat);
  const who = isShared(t) ? "Who is the one character that you will all play in turn?" : "Who is your character?";
  const back = veteran ? ` ${veteran.name} may return${veteran.keeps ? ", with the same Secret" : ""}.` : "";
  return {
    id: sheet ? "introduce-more" : "introduce",
    seat,
    headline: "introduce your character",
    question: sheet
      ? `${sheet.name} still needs ${missing}. What will you add?`
      : `${who}${back} Give a name, ${missing}.`,
    orders: ["character", "claim"],
  };
}
