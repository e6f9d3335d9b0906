import type { Named } from "../../index.ts";
import { blank, choice, mentioned, name, optional, refuse, text } from "../../index.ts";
import { isYes } from "../attempts/deck.ts";
import { type Acting, type Open, order } from "../kinds.ts";
import { LEVELS, type Level, type Ref } from "../shapes.ts";
import type { Consequence } from "../state.ts";
import { ConsequenceEased, ConsequenceTaken, ConsequenceWaits, TakenOut } from "./events.ts";
import { everyone, gmOnly, living, named, npcs, type Owner, refTo, resetTokens } from "./sheet.ts";

const about = (owner: Owner, { id, text }: Consequence) => ({ on: refTo(owner), consequence: { id, name: text } });
const isFull = (owner: Owner, level: Level) => owner.consequences.some((one) => one.level === level);
const below = ({ level }: Consequence) => (level && LEVELS[LEVELS.indexOf(level) - 1]) ?? null;

/** Lowers each of these a level, and any that was waiting for the slot that this frees. */
function stepDown(t: Acting, owner: Owner, due: Consequence[]): void {
  for (const one of LEVELS.flatMap((level) => owner.consequences.filter((taken) => taken.level === level))) {
    if (!one.easing && !due.includes(one)) continue;
    const level = below(one);
    if (!level || !isFull(owner, level)) t.emit(ConsequenceEased({ ...about(owner, one), level }));
    else if (!one.easing) t.emit(ConsequenceWaits({ ...about(owner, one) }));
  }
}

export function recover(t: Acting, ending: "scene" | "session"): void {
  for (const owner of everyone(t)) {
    const fades = (one: Consequence, level: Level) => ending === "session" && one.level === level && !one.wound;
    for (const one of owner.consequences)
      if (one.level === "minor" || fades(one, "moderate"))
        t.emit(ConsequenceEased({ ...about(owner, one), level: null }));
    const major = owner.consequences.filter((one) => fades(one, "major"));
    stepDown(t, owner, major);
  }
}

export function heal(t: Acting, wound: Ref): void {
  for (const owner of everyone(t)) {
    const healed = owner.consequences.filter(({ id }) => id === wound.id);
    stepDown(t, owner, healed);
  }
}

export const wounds = (t: Open): Named<Consequence>[] =>
  everyone(t).flatMap((owner) =>
    owner.consequences
      .filter(({ wound, level }) => wound && level)
      .map((one) => ({ thing: one, name: `${one.text} (${owner.name})`, also: [one.text] })),
  );

function takeOut(t: Acting, owner: Owner, how: "dead" | "out"): void {
  t.emit(TakenOut({ who: refTo(owner), how }));
  resetTokens(t, owner, 0);
}

const targets = (t: Open) => everyone(t).filter((one) => !("kind" in one && one.kind === "scene"));

const consequence = order({
  id: "consequence",
  word: "consequence",
  value: text("what it is", 200),
  details: {
    on: name("a character or an NPC", (t: Open) => named(t, targets(t))),
    level: optional(choice(...LEVELS, "severe")),
    wound: optional(choice("yes", "no")),
  },
  help: "GM: gives a consequence, Minor unless you say. If its slot is full it moves up. A Moderate or Major wound stays until it is healed.",
  example: "consequence: Bitten by a baboon\non: Odile\nlevel: moderate\nwound: yes",
  spoken: {
    anywhere: [
      /\b(?:gets|takes|receives) (?:an?|the) (?:minor|moderate|major) consequence (?!called|of |for |on )(\w.+)/i,
      /\b(?:an?|the) (?:\w+ )?conseq\w+(?: (?:for|on|to) [\w ]{1,30}?)?(?:,| [–—-]| called| of| is| which is) (.+)/i,
      /^(?:minor|moderate|major) consequence(?: (?:for|on|to) [\w ]{1,30}?)?(?:,| [–—-]) (.+)/i,
    ],
    more(said, t) {
      const people = [...t.state.characters, ...t.state.figures].map(({ name }) => ({ thing: name, name }));
      const on = mentioned(said.split(/,| [–—-] | called /)[0] ?? "", people) ?? blank("whose it is");
      return { details: { on: [on], level: [/\b(?:moderate|major)\b/i.exec(said)?.[0] ?? "minor"] } };
    },
  },
  when: gmOnly,
  decide(t, words, { on, level: typed = "minor", wound }) {
    const taken = { on: refTo(on), consequence: { id: t.mint("consequence"), name: words }, wound: wound === "yes" };
    if ("endures" in on && on.endures) {
      t.emit(ConsequenceTaken({ ...taken, level: null }));
      if (on.consequences.length >= on.endures) takeOut(t, on, "out");
      return;
    }
    const asked = typed === "severe" ? "major" : typed;
    const level = LEVELS.slice(LEVELS.indexOf(asked)).find((slot) => !isFull(on, slot));
    if (!level) {
      const why = `${on.name} has no free slot at that level or above. If this is the end of them, \`dead\` is yours to send.`;
      return refuse("no-slot", why, `dead: ${on.name}`);
    }
    t.emit(ConsequenceTaken({ ...taken, level, ...(level !== asked && { asked }) }));
  },
  offers(t) {
    const likely = t.state.untold.map(({ character, answer, against }) => (isYes(answer) && against) || character);
    const isLikely = (owner: Owner) => Number(likely.some(({ id }) => id === owner.id));
    return targets(t)
      .toSorted((a, b) => isLikely(b) - isLikely(a))
      .flatMap((owner) => {
        const level = LEVELS.find((slot) => !isFull(owner, slot));
        const text = `${blank("what happens")}\n\nconsequence: ${blank("the mark that it leaves")}\non: ${owner.name}\nlevel: ${level}`;
        return level ? { label: `Give ${owner.name} a consequence`, text } : [];
      });
  },
});

const mortals = (t: Open): Owner[] => [...living(t), ...npcs(t)];

const dead = order({
  id: "dead",
  word: "dead",
  value: name("a character or an NPC", (t: Open) => named(t, mortals(t))),
  help: "GM: a character or an NPC dies. Their player may make a new character.",
  example: "dead: Inspector Baal",
  when: gmOnly,
  decide: (t, who) => takeOut(t, who, "dead"),
  offers: (t) =>
    mortals(t)
      .filter((owner) => isFull(owner, "major"))
      .map((owner) => ({ label: `Kill ${owner.name}`, text: `${blank("how they die")}\n\ndead: ${owner.name}` })),
});

export const consequenceOrders = [consequence, dead];
