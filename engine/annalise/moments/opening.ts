// Opening a Moment: the active player seizes one, or the guide pushes one.

import type { Offer } from "../../index.ts";
import { blank, choice, lines, mentioned, nameAt, optional, refuse, text } from "../../index.ts";
import { CORE_NAMES, CORES, characterAt, mySheet, refTo, sheetAt } from "../characters/sheet.ts";
import { type Acting, type Open, order } from "../kinds.ts";
import { frameScene, onlyThe, sceneOf } from "../scenes/scenes.ts";
import type { Core } from "../shapes.ts";
import { HOLD_LINE } from "../vampire/holds.ts";
import { MomentOpened } from "./events.ts";
import { addOutcome } from "./outcomes.ts";
import { ACHIEVEMENT, AHEAD } from "./stakes.ts";
import { canMakeTrait, meetMoment, traitDetails, usableMeans, waysToMeet } from "./traits.ts";

const oneAtATime = (t: Open) =>
  t.state.moment ? refuse("moment-open", "A Moment is already open. It must close before the next.") : undefined;

function openMoment(t: Acting, target: Core | null): void {
  frameScene(t);
  const { active } = sceneOf(t);
  const character = sheetAt(t, active);
  t.emit(
    MomentOpened({ id: t.entry, seat: t.seat, active, character: refTo(character), target, holds: character.holds }),
  );
}

const seize = order({
  id: "seize",
  word: "seize",
  value: text("an Achievement: what you hope to gain"),
  details: traitDetails,
  help: "Active player: opens a Moment by naming an Achievement, and the Trait that you meet it with.",
  example: "seize: I learn where he goes at night\ntrait: Nobody notices the governess\nfrom: vulnerability\nspend: 2",
  spoken: {
    anywhere: [
      /^seiz(?:e|ing) (?:the|a|this) moment\b(?: (?:with|using) [^,.]+)?[\s:,.!–—-]*(?:(?:i hope|hoping|i want) )?(?:to |that )?(.+?)(?:,? (?:using|with my) [^,]+)?$/i,
    ],
    more(said, t) {
      const traits = characterAt(t, t.seat)?.traits.map(({ name }) => ({ thing: name, name }));
      const trait = mentioned(said.match(/\b(?:using|with) [^,.]+/gi)?.join(" ") ?? "", traits);
      const fresh = {
        trait: [blank("a knack, habit or attitude that helps here")],
        from: ["vulnerability"],
        spend: ["2"],
      };
      return { details: trait ? { trait: [trait] } : fresh } as { details: Record<string, string[]> };
    },
  },
  when(t) {
    const barred = onlyThe("active", t) ?? oneAtATime(t);
    if (barred) return barred;
    const { framed, title, guide } = sceneOf(t);
    if (!framed && !title) return refuse("unframed", `${nameAt(t.table, guide)} has yet to frame your scene.`);
    if (usableMeans(t, mySheet(t), null).length === 0 && !canMakeTrait(t, mySheet(t))) {
      return refuse("no-trait", "You have no Trait with coins, and no way to make one. Reserves can `bolster` one.");
    }
  },
  decide(t, achievement, details) {
    openMoment(t, null);
    addOutcome(t, "achievement", "stake", t.seat, achievement);
    return meetMoment(t, details);
  },
  offers: (t) =>
    waysToMeet(t, mySheet(t), null).map((way) => ({
      label: `Seize a Moment with ${way.label}`,
      text: lines(blank("what your character does"), "", `seize: ${ACHIEVEMENT}`, way.text, "", "assign: A1"),
      note: AHEAD,
    })),
});

const push = order({
  id: "push",
  word: "push",
  value: text("a Consequence: what could go wrong"),
  details: { target: optional(choice<Core>("vulnerability", "secret")) },
  help: "Guide: opens a Moment by naming a Consequence. In the Confrontation, it has a Core Trait as its `target`.",
  example: "push: You go out onto the marsh alone",
  spoken: {
    anywhere: [
      /^push(?:ing)?(?: her| him| them)? with the risk that (.+)/i,
      /^push(?:ing)? (?:a|the) moment(?: on [\w' ]+?)?(?:[,:;]| [–—-]| where| that)+ (.+)/i,
    ],
    asked: /\bpush(?:ing)? (?:a|the) moment\b/i,
  },
  when: (t) => onlyThe("guide", t) ?? oneAtATime(t),
  decide(t, consequence, { target }) {
    const confronting = t.state.phase === "confrontation";
    if (confronting && !target) {
      return refuse(
        "no-target",
        "In the Confrontation, a push needs a `target:` of vulnerability or secret.",
        `push: ${consequence}\ntarget: vulnerability`,
      );
    }
    if (target && !confronting) t.note("A push has a target only in the Confrontation, so yours was left out.");
    openMoment(t, (confronting && target) || null);
    addOutcome(t, "consequence", "stake", t.seat, consequence);
  },
  offers(t): Offer[] {
    const { name, holds, gaveIn } = sheetAt(t, sceneOf(t).active);
    const opening = lines(
      blank(t.state.scene?.framed ? "what happens" : "where they are, and what is wrong"),
      "",
      `push: ${blank("what could go wrong")}`,
    );
    if (t.state.phase !== "confrontation")
      return [{ label: `Push a Moment on ${name}`, text: lines(opening, holds > 0 && HOLD_LINE) }];
    return CORES.map((core) => ({
      label: `Push a Moment on ${name}'s ${CORE_NAMES[core]}`,
      text: lines(opening, `target: ${core}`, !gaveIn && "\nvampire"),
      ...(!gaveIn && { note: "Delete `vampire` if the Vampire is not there." }),
    }));
  },
});

export const openingOrders = [seize, push];
