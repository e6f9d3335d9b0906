// The host's orders. Each is carried out in the open.

import { OrderReleased } from "../asks/events.ts";
import type { Open, Seated } from "../contract.ts";
import { Finished } from "../log/events.ts";
import { allSeats, coinsOn, hostOf, isPresent, nameAt } from "../log/state.ts";
import { setPile } from "../playing/acting.ts";
import { refuse } from "../playing/verdict.ts";
import { counts, name, optional, text } from "../reading/fields.ts";
import { blank, folded } from "../words/phrases.ts";
import { Addressed, Corrected, SeatGiven } from "./events.ts";
import { order, seatNames } from "./seats.ts";

function hostOnly(t: Seated) {
  const host = hostOf(t.setup, t.table);
  return t.seat === host ? undefined : refuse("not-host", `Only the host, ${nameAt(t.table, host)}, may send it.`);
}

// A mail program may add <mailto:…> after an address.
const ADDRESSEE =
  /^"?([^<>"@]*?)"?\s*[<(]?([^\s<>()@,;:"]+@[^\s<>()@,;:"]+\.[^\s<>()@,;:"]+?)(?:\s*<mailto:[^>]*>)?[>)]?$/;

const seat = order({
  id: "seat",
  word: "seat",
  value: name("a player", seatNames),
  details: { to: text("a name and an <address>", 300) },
  help: "Host: mends a player's address, or hands their seat on. The old address is told, and its reply keys stop working.",
  example: "seat: Ben\nto: Cleo <cleo@example.org>",
  aside: true,
  unpublished: true,
  when: hostOnly,
  decide(t, given, { to }) {
    const [, typedName, address] = ADDRESSEE.exec(to) ?? [];
    if (!address)
      return refuse("not-an-address", "Its `to:` line needs a name and an address, like `Cleo <cleo@example.org>`.");
    const was = nameAt(t.table, given);
    const now = typedName?.trim().slice(0, 60) || was;
    if (allSeats(t.table).some((other) => other !== given && folded(nameAt(t.table, other)) === folded(now))) {
      return refuse("name-taken", `Another player is called ${now}.`);
    }
    t.emit(SeatGiven({ seat: given, name: now, was, entry: t.entry }));
    // What one player sent ahead must not be played for another.
    for (const { id, seat } of folded(now) === folded(was) ? [] : t.sealed.held)
      if (seat === given) t.seal([], OrderReleased({ id }));
    t.seal([given], Addressed({ seat: given, address: address.toLowerCase(), replaces: true }));
    t.showsHidden();
  },
  offers: (t) =>
    allSeats(t.table)
      .filter((other) => other !== t.seat && !isPresent(t.table, other))
      .map((other) => ({
        label: `Hand on ${nameAt(t.table, other)}'s seat`,
        text: `seat: ${nameAt(t.table, other)}\nto: ${blank("their name and email address")}`,
      })),
});

const publicNumbers = (t: Open) => t.rules.numbers(t).map((thing) => ({ thing, name: thing.name }));

const correct = order({
  id: "correct",
  word: "correct",
  value: counts("one of the game's numbers", publicNumbers),
  details: { why: optional(text("the reason")) },
  help: "Host: sets any public number, and tells the table why. NAME is whose it is and what a sheet calls it.",
  example: "correct: NAME 4\nwhy: We miscounted",
  when: hostOnly,
  decide(t, corrections, { why }) {
    for (const { thing, count: value } of corrections) {
      const [least, most] = "pile" in thing ? [0, 999] : [thing.least, thing.most];
      if (value === undefined || value < least || value > most) {
        return refuse("not-a-number", `After ${thing.name}, give a number from ${least} to ${most}.`);
      }
      const was = "pile" in thing ? coinsOn(t.table, thing.pile) : thing.value;
      t.emit(Corrected({ seat: t.seat, what: thing.name, was, value, ...(why && { why }) }));
      if ("pile" in thing) setPile(t, thing.pile, value);
      else thing.set(t, value);
    }
  },
});

const finish = order({
  id: "finish",
  word: "finish",
  help: "Host: ends the game.",
  example: "finish",
  spoken: { anywhere: [/^(?:end|finish|stop) (?:the|this) game\b/i] },
  grave: true,
  when: hostOnly,
  decide: (t) => t.emit(Finished({ seat: t.seat })),
  offers: () => [{ label: "End the game", text: "finish" }],
});

export const hostOrders = [seat, correct, finish];
