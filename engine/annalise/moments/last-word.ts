// The active player's last word on a Moment: another round, a flip, or the close.

import type { Verdict } from "../../index.ts";
import { blank, hold, listed, must, nameAt, names, optional, quoted, refuse, text } from "../../index.ts";
import { refTo } from "../characters/sheet.ts";
import { isDisputed } from "../claims/objections.ts";
import { type Ask, type Open, order, type Seated } from "../kinds.ts";
import { onlyThe } from "../scenes/scenes.ts";
import { secretIsWeapon } from "../secrets/revealing.ts";
import type { Moment } from "../state.ts";
import { closeMoment } from "./closing.ts";
import { Flipped, RoundOpened } from "./events.ts";
import { characterIn, momentOf, placedOutcomes, unworded } from "./outcomes.ts";
import { onceAssigned, othersToSpeak } from "./rounds.ts";
import { takenName } from "./traits.ts";

function afterRound(t: Seated): Verdict {
  const barred = onceAssigned(t) ?? onlyThe("active", t);
  const awaited = barred ? [] : othersToSpeak(t, momentOf(t)).map((seat) => nameAt(t.table, seat));
  return awaited.length > 0
    ? refuse("round-open", `The round of Claims is still open to ${listed(awaited)}.`, "pass")
    : barred;
}

const isUnsettled = (t: Open, m: Moment) => unworded(m).length > 0 || isDisputed(t);

const flippable = (t: Open, m: Moment) =>
  t.state.phase === "confrontation"
    ? characterIn(t, m).traits.find(({ id, was }) => id === m.means?.pile && was === null)
    : undefined;

const again = order({
  id: "again",
  word: "again",
  help: "Active player: opens another round of Claims.",
  example: "again",
  spoken: {
    asked: /\b(?:another|one more|second|extra) (?:round|time|go)\b|\bround (?:again|once more)\b/i,
    says: "no",
  },
  when: afterRound,
  decide: (t) => t.emit(RoundOpened({ round: momentOf(t).round + 1 })),
  offers: () => [{ label: "Allow another round of Claims", text: "again" }],
});

const close = order({
  id: "close",
  word: "close",
  help: "Active player: closes the Moment with the dice as they lie, once the round of Claims is complete.",
  example: "close",
  spoken: {
    asked:
      /\bclose\b|\bstands?\b|\bas (?:is|it is|they (?:are|lie))\b|\b(?:keep|leave|let|lock) (?:them|em|it|the dice)\b|\b(?:live|happy|fine) with\b|\bno changes?\b/i,
    says: "yes",
  },
  when(t) {
    const m = t.state.moment;
    return afterRound(t) ?? (m && isUnsettled(t, m) ? hold(`close-${m.id}-${m.round}`, "all-worded") : undefined);
  },
  decide: (t) => closeMoment(t, t.seat),
  offers: () => [
    { label: "Close the Moment", text: `${blank("how it turns out")}\n\nclose`, note: "The dice stand as they lie." },
  ],
});

const flip = order({
  id: "flip",
  word: "flip",
  value: text("what the Trait becomes", 120),
  details: { reroll: optional(names("an outcome", placedOutcomes)) },
  help: "Active player, in the Confrontation: turns the Satellite Trait in use into its opposite, once ever, and rerolls the dice that you name. With `close` in the same letter, no Claim can answer it.",
  example: "flip: I will be seen\nreroll: A1, C1",
  when(t) {
    if (t.state.phase !== "confrontation")
      return refuse("not-confrontation", "Traits are flipped only in the Confrontation.");
    const barred = onceAssigned(t) ?? onlyThe("active", t);
    return (
      barred ??
      (flippable(t, momentOf(t))
        ? undefined
        : refuse("no-flip", "Only the Satellite Trait in use can be flipped, and only once."))
    );
  },
  decide(t, name, { reroll }) {
    const m = momentOf(t);
    const character = characterIn(t, m);
    const closing = t.commands.some(({ id }) => id === "close");
    const early = closing && afterRound(t);
    if (early)
      return refuse(
        "round-open",
        "To flip and close in one letter, wait until the round of Claims is complete. You may flip now without `close`.",
      );
    if (!reroll || reroll.length > 40)
      return refuse(
        "missing",
        "Name the dice to reroll, like `reroll: A1, C1`.",
        `flip: ${name}\nreroll: ${weakest(t)}`,
      );
    const taken = takenName(character, name);
    if (taken) return taken;
    const { id, name: was } = must(flippable(t, m), "Trait");
    const faces = t.draw(reroll.map(() => 6));
    const dice = reroll.map(({ label, value }, at) => ({ label, was: value ?? 0, value: faces[at] ?? 1 }));
    t.emit(Flipped({ character: refTo(character), trait: { id, name }, was, dice }));
    if (!closing) t.emit(RoundOpened({ round: m.round + 1 }));
  },
  offers: (t) => [
    {
      label: `Flip ${quoted(momentOf(t).means?.name ?? "")}`,
      text: `${blank("how they change")}\n\nflip: ${blank("the Trait's opposite")}\nreroll: ${weakest(t)}`,
      note: `It rerolls ${weakest(t)}, and works once.`,
    },
  ],
});

/** The dice that are going badly, or failing that, the lowest. */
function weakest(t: Open): string {
  const all = placedOutcomes(t).map(({ thing }) => thing);
  const bar = Math.max(3, Math.min(...all.map(({ value }) => value ?? 6)));
  return all
    .filter(({ value }) => (value ?? 6) <= bar)
    .slice(0, 12)
    .map(({ label }) => label)
    .join(", ");
}

export const lastWordOrders = [again, close, flip];

/** Once the round is complete. If nothing could make the active player want more, the Moment closes by itself. */
export function lastWordAsks(t: Open, m: Moment): Ask[] {
  if (isUnsettled(t, m)) return [];
  const choice = m.challenged || flippable(t, m) !== undefined || secretIsWeapon(t, m.active);
  return [
    {
      id: `close-${m.id}-${m.round}`,
      seat: m.active,
      headline: "close the Moment?",
      question: "The round of Claims is over. Do the dice stand?",
      orders: ["close", "flip", ...(secretIsWeapon(t, m.active) ? ["reveal"] : []), "use", "again"],
      fallback: { what: "moment-closes", step: closeMoment },
      ...(!choice && { sole: closeMoment }),
    },
  ];
}
