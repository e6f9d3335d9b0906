// Lines, Veils and striking a passage. Nobody learns who sent one.

import { toAmend } from "../asks/asks.ts";
import type { Acting } from "../contract.ts";
import { PassageSetAside, PassageStruck } from "../log/events.ts";
import { allSeats, hostOf, seatsTaken } from "../log/state.ts";
import { ignore, refuse } from "../playing/verdict.ts";
import { listable, number, text } from "../reading/fields.ts";
import { blank } from "../words/phrases.ts";
import { LimitSet, Talked } from "./events.ts";
import { order } from "./seats.ts";

/** One who has left reads it too, in case they return. */
const setLimit = (kind: "line" | "veil") => (t: Acting, about: string) =>
  t.sealed.limits.some((old) => old.kind === kind && old.text === about)
    ? ignore("It already stands.")
    : t.seal(allSeats(t.table), LimitSet({ kind, text: about }));

const line = order({
  id: "line",
  word: "line",
  value: listable(text("what must stay out of the story", 1000)),
  help: "Draws a Line: this stays out of the story. The players are told, but not by whom, and it is never on the site.",
  example: "line: harm to children",
  aside: true,
  anonymous: true,
  unpublished: true,
  decide: setLimit("line"),
});

const veil = order({
  id: "veil",
  word: "veil",
  value: listable(text("what may happen only off the page", 1000)),
  help: "Raises a Veil: this may happen, but off the page. It is as anonymous as a Line.",
  example: "veil: torture",
  aside: true,
  anonymous: true,
  unpublished: true,
  decide: setLimit("veil"),
});

const passageNumber = number("a passage's number", 1);
const noSuch = (passage: number) =>
  refuse(
    "no-passage",
    `There is no passage ${passage}. Each passage has its number beside it, in letters and on the site.`,
  );

const strike = order({
  id: "strike",
  word: "strike",
  value: passageNumber,
  help: "Anonymously takes a passage off the site and out of all later letters. Its author is asked to `amend` it.",
  example: "strike: 12",
  aside: true,
  anonymous: true,
  decide(t, passage) {
    const mark = t.passages.mark(passage);
    if (!mark) return noSuch(passage);
    if (mark.gone) return ignore("That passage has already left the story.");
    t.emit(PassageStruck({ passage, author: mark.seat }));
  },
});

export const amend = order({
  id: "amend",
  word: "amend",
  value: passageNumber,
  help: "Puts this letter's prose in place of a passage of yours.",
  example: "amend: 12",
  aside: true,
  directsProse: true,
  decide(t, passage) {
    const mark = t.passages.mark(passage);
    if (!mark || (mark.gone && mark.gone !== "struck")) return noSuch(passage);
    if (mark.seat !== t.seat)
      return refuse("not-yours", `Passage ${passage} is not yours. You may \`strike\` it instead.`);
  },
  offers: (t) =>
    toAmend(t)
      .filter(({ author }) => author === t.seat)
      .map(({ passage }) => ({
        label: `Rewrite passage ${passage}`,
        text: `${blank("the passage anew")}\n\namend: ${passage}`,
      })),
});

const aside = order({
  id: "aside",
  word: "aside",
  value: passageNumber,
  help: "Turns a passage of yours into table talk, so that it leaves the site. The host may do so for anyone's.",
  example: "aside: 12",
  fits: /^(?:passage |#)?\d+\.?$/i,
  spoken: { anywhere: [/^passage (\d+) (?:was|is)(?:n'?t| not) (?:meant (?:as|to be|for the) )?story\b/i] },
  aside: true,
  decide(t, passage) {
    const written = t.passages.get(passage);
    if (!written)
      return t.passages.mark(passage) ? ignore("That passage has already left the story.") : noSuch(passage);
    if (written.seat !== t.seat && t.seat !== hostOf(t.setup, t.table))
      return refuse(
        "not-yours",
        `Passage ${passage} is not yours. Its author or the host may set it aside, and anyone may \`strike\` it.`,
      );
    t.emit(PassageSetAside({ passage, seat: t.seat }));
    t.seal(seatsTaken(t.table), Talked({ seat: written.seat, text: written.text }));
  },
});

export const safetyOrders = [line, veil, strike, amend, aside];
