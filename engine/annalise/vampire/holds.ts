// The Consequences that the Vampire adds to a Moment: one for each Hold, and in the Confrontation, Giving In.

import { blank, hold, ignore, refuse, text } from "../../index.ts";
import { type Open, order } from "../kinds.ts";
import { addOutcome, beforeRoll, characterIn, countOf, inMoment, MOST_HOLDS, momentOf } from "../moments/outcomes.ts";
import { onlyThe } from "../scenes/scenes.ts";
import type { Moment } from "../state.ts";

export const holdsLeft = (t: Open, m: Moment) =>
  t.state.phase === "foundations" ? Math.min(m.holds, MOST_HOLDS) - countOf(m, "hold") : 0;
export const mayLoom = (t: Open, m: Moment) =>
  t.state.phase === "confrontation" && !characterIn(t, m).gaveIn && countOf(m, "give-in") === 0;
export const HOLD_LINE = `hold: ${blank("how the Vampire's Hold could tell")}`;

const holdOrder = order({
  id: "hold",
  word: "hold",
  value: text("how the Vampire's Hold could tell"),
  help: "Guide, in Laying the Foundations: adds one more Consequence for each Hold that the Vampire has. Send it with your others.",
  example: "hold: You answer when he calls",
  when: (t) =>
    inMoment(t) ??
    onlyThe("guide", t) ??
    beforeRoll(t) ??
    (holdsLeft(t, momentOf(t)) > 0
      ? undefined
      : refuse(
          "no-hold",
          "The Vampire has no unused Hold in this Moment. Holds add Consequences only in Laying the Foundations.",
        )),
  decide: (t, words) => void addOutcome(t, "consequence", "hold", t.seat, words),
  offers: () => [{ label: "Use the Vampire's Hold", text: HOLD_LINE }],
});

const vampire = order({
  id: "vampire",
  word: "vampire",
  help: "Guide, in the Confrontation: the Vampire is present, which adds the Consequence that the character Gives In. Sent ahead, it is held for the scene's next Moment.",
  example: "vampire",
  spoken: { asked: /\bvampire(?:'?s| is)? (?:present|t?here)\b|\bwith the vampire\b/i, says: "yes" },
  when(t) {
    if (t.state.phase !== "confrontation")
      return refuse("not-confrontation", "The Vampire is declared present only in the Confrontation.");
    const barred = onlyThe("guide", t);
    if (barred || !t.state.moment) return barred ?? hold(`moment-in-${t.state.scenes}`, "next-moment");
    if (characterIn(t, t.state.moment).gaveIn) return refuse("gave-in", "That character has already Given In.");
    return beforeRoll(t) ?? (mayLoom(t, t.state.moment) ? undefined : ignore("The Vampire is already present."));
  },
  decide(t) {
    const m = momentOf(t);
    addOutcome(
      t,
      "consequence",
      "give-in",
      t.seat,
      `${characterIn(t, m).name} Gives In to the Vampire`,
      Math.max(1, 4 - m.holds),
    );
  },
  offers: () => [{ label: "The Vampire is present", text: "vampire", note: "The character risks Giving In." }],
});

export const holdOrders = [holdOrder, vampire];
