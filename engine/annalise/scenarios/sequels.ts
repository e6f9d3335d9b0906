// What a game inherits from the one before it: Claims, characters, and Secrets still unrevealed.

import type { Opening, Seat } from "../../index.ts";
import { allSeats, folded, nameAt, playerAt } from "../../index.ts";
import { characterAt } from "../characters/sheet.ts";
import { twinOf } from "../claims/claims.ts";
import type { Acting, Annalise } from "../kinds.ts";
import { SecretPrepared, SecretRemembered } from "../secrets/events.ts";
import { secretsKnown } from "../secrets/revealing.ts";
import { facilitates } from "../settings.ts";
import type { Veteran } from "../shapes.ts";
import { CharacterRetired, ClaimInherited, SequelBegun } from "./events.ts";

type Prequel = NonNullable<Opening<Annalise>["sequelOf"]>;

/** The seat that a player of the last game has in this one. Their name matters only if two share an address. */
function seatNow(t: Acting, last: Prequel, was: Seat): Seat | undefined {
  const addresses = last.sealed.postboxes[was]?.addresses ?? [];
  const seats = allSeats(t.table).filter((seat) =>
    t.sealed.postboxes[seat]?.addresses.some((one) => addresses.includes(one)),
  );
  return seats.find((seat) => folded(nameAt(t.table, seat)) === folded(nameAt(last.table, was))) ?? seats[0];
}

function retire(t: Acting, name: string): void {
  t.emit(CharacterRetired({ claim: { id: t.mint("claim"), name } }));
}

export function beginSequel(t: Acting, last: Prequel): void {
  const veterans: Veteran[] = [];
  const retired: string[] = [];
  for (const { id, name, keeper, dealt, revealed, hardcore, reworded } of last.state.characters) {
    const seat = seatNow(t, last, keeper);
    if (seat === undefined || facilitates(t, seat) || veterans.some((other) => other.seat === seat)) {
      retired.push(name);
    } else if (dealt && revealed === null) {
      veterans.push({ name, seat, keeps: { hardcore, reworded } });
      const rewording = last.hidden.rewordings[id];
      const secret = { text: last.hidden.held[id] ?? "", for: name, ...(rewording && { rewording }) };
      t.seal([], SecretPrepared({ secret }));
    } else {
      veterans.push({ name, seat });
    }
  }
  t.emit(SequelBegun({ title: last.setup.title, veterans }));
  for (const name of retired) retire(t, name);
  for (const { text, gone } of last.state.claims) {
    const survived = gone === null || gone === "discarded";
    if (survived && !twinOf(t, text)) t.emit(ClaimInherited({ claim: { id: t.mint("claim"), name: text } }));
  }
  // What a player must not let slip in one game, they must not let slip in the next.
  for (const was of allSeats(last.table)) {
    const seat = seatNow(t, last, was);
    if (seat === undefined) continue;
    for (const { text, never } of secretsKnown({ ...last, seat: was })) {
      t.seal([seat], SecretRemembered({ text, ...(never && { hardcore: true }) }));
    }
  }
}

/** A character whose player has taken another, or has left, becomes a Floating Claim. */
export function retireVeteran(t: Acting): boolean {
  const veteran = t.state.veterans.find(({ name, seat }) => {
    const playing = characterAt(t, seat)?.name;
    return playing === undefined ? playerAt(t.table, seat).left : playing !== name;
  });
  if (veteran) retire(t, veteran.name);
  return veteran !== undefined;
}
