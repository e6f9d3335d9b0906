// Scenes: whose they are, who guides them, and the free roleplay in them.
import type { Seat } from "../table/events.ts";
import { text } from "../table/fields.ts";
import { anotherPlayer } from "../table/orders/declare.ts";
import { blank } from "../table/phrases.ts";
import type { Section } from "../table/rule-set.ts";
import { isPresent, nameAt, seatsPresent } from "../table/state.ts";
import { hold, must, refuse } from "../table/verdict.ts";
import { type Acting, type Annalise, type Ask, type Open, order, type Seated } from "./kinds.ts";
import { isReady, isRipe, PARTS } from "./phases.ts";
import { characterAt, owesReveal, placeAt, sheetAt } from "./sheet.ts";
import type { Scene } from "./state.ts";

export function onlyThe(role: "active" | "guide", t: Seated) {
  const { scene } = t.state;
  if (!scene) return refuse("no-scene", "No scene is being played just now.");
  if (scene[role] === t.seat) return undefined;
  return refuse(
    `not-${role}`,
    `That is for the ${role === "guide" ? "scene guide" : "active player"}, who is ${nameAt(t.table, scene[role])}.`,
  );
}

const firstFrom = (seats: Seat[], from: Seat) => seats.find((seat) => seat >= from) ?? seats[0];

function guideFor(t: Open, active: Seat): Seat {
  const others = seatsPresent(t.table).filter((seat) => seat !== active);
  const chosen = placeAt(t, active).guide;
  return chosen !== null && others.includes(chosen) ? chosen : must(firstFrom(others, active + 1), "guide");
}

/** In the Confrontation, a player who is ready has resolved their story. */
const takesTurns = (t: Open, seat: Seat) =>
  isPresent(t.table, seat) &&
  characterAt(t, seat)?.divided === true &&
  !(t.state.phase === "confrontation" && isReady(t, seat));

export function callScene(t: Acting): void {
  const active = firstFrom(
    seatsPresent(t.table).filter((seat) => takesTurns(t, seat)),
    t.state.nextSeat,
  );
  if (active === undefined) return;
  const sheet = sheetAt(t, active);
  const guide = guideFor(t, active);
  t.emit({
    type: "SceneCalled",
    number: t.state.scenes + 1,
    active,
    guide,
    mustReveal: owesReveal(t, sheet),
    surrender: sheet.surrenders,
  });
}

/** Keeps a scene's two roles filled, or puts the scene off. */
export function tendScene(t: Acting, scene: Scene): boolean {
  const stays = scene.framed ? isPresent(t.table, scene.active) : takesTurns(t, scene.active);
  const guide = stays && (!scene.framed || !isPresent(t.table, scene.guide)) ? guideFor(t, scene.active) : scene.guide;
  if (guide !== scene.guide) t.emit({ type: "GuideChanged", guide });
  else if (!stays && !t.state.moment) t.emit({ type: "SceneEnded", putOff: true });
  else return false;
  return true;
}

export function frameScene(t: Acting): void {
  const { framed, title, active } = must(t.state.scene, "scene");
  if (framed) return;
  t.emit({ type: "ChapterBegun", part: PARTS[t.state.phase], title: title ?? sheetAt(t, active).name });
  t.emit({ type: "SceneFramed" });
}

/** The guide's first prose frames the scene, unless it was written about the Moment that ended the last. */
export function frameByProse(t: Acting): void {
  const { scene } = t.state;
  if (scene?.guide === t.seat && (!t.late || scene.title)) frameScene(t);
}

const guide = order({
  word: "guide",
  value: anotherPlayer<Annalise>(),
  help: "Chooses who guides your scenes, from the next one not yet framed. Until you do, it is the next seat.",
  example: "guide: Ben",
  decide: (t, chosen) => t.emit({ type: "GuideChosen", seat: t.seat, guide: chosen }),
  offers: (t) =>
    seatsPresent(t.table)
      .filter((seat) => seat !== t.seat)
      .map((seat) => ({
        label: `Have ${nameAt(t.table, seat)} guide your scenes`,
        text: `guide: ${nameAt(t.table, seat)}`,
      })),
});

const frame = order({
  word: "frame",
  value: text("the scene's title", 120),
  help: "Guide: names the scene. With or without a title, your first prose frames it.",
  example: "frame: The Locked Surgery",
  opens: true,
  when: (t) => onlyThe("guide", t),
  decide(t, title) {
    if (t.state.scene?.framed) t.emit({ type: "ChapterNamed", title });
    t.emit({ type: "SceneNamed", title });
  },
  offers: (t) =>
    t.state.scene?.framed
      ? []
      : [
          {
            label: "Frame the scene",
            text: `${blank("where they are, who is there, and what is wrong")}\n\nframe: ${blank("a title")}`,
          },
        ],
});

const mustStillReveal = (t: Open, scene: Scene) => scene.mustReveal && owesReveal(t, sheetAt(t, scene.active));

const endScene = order({
  word: "end-scene",
  help: "Guide: ends the scene. Sent during a Moment, it takes effect when the Moment closes.",
  example: "end-scene",
  sounds: /^(?:i )?end (?:the|of|of the|this) scene[.!]?$/i,
  when(t) {
    const barred = onlyThe("guide", t);
    if (barred) return barred;
    const scene = must(t.state.scene, "scene");
    if (t.state.moment) return hold(`close-of-${t.state.moment.id}`, "this Moment closes");
    if (mustStillReveal(t, scene))
      return refuse(
        "must-reveal",
        `${sheetAt(t, scene.active).name}'s Secret has run out of coins, and must be revealed before this scene ends.`,
      );
  },
  decide(t) {
    if (t.late && t.state.lastMoment?.id !== t.answered)
      return refuse("out-of-date", "It answers a letter about an earlier scene.");
    t.emit({ type: "SceneEnded" });
  },
  offers: (t) =>
    t.state.scene?.framed ? [{ label: "End the scene", text: `${blank("how the scene ends")}\n\nend-scene` }] : [],
});

export const sceneOrders = [guide, frame, endScene];

/** What a guide needs in order not to freeze. */
export function guideBrief(t: Seated): Section[] {
  const sheet = sheetAt(t, must(t.state.scene, "scene").active);
  const hints = sheet.traits.flatMap(({ hint }) => (hint ? { label: "Hint of their Secret", text: hint } : []));
  const claims = t.state.claims.filter(({ gone }) => !gone).slice(-12);
  return [
    {
      title: `Where ${sheet.name} can be hurt`,
      rows: [
        { label: "Vulnerability", text: sheet.vulnerability ?? "" },
        ...(sheet.relationship ? [{ label: "Relationship", text: sheet.relationship }] : []),
        ...hints.slice(-3),
      ],
    },
    { title: "Claims on the table: try putting two together", rows: claims.map(({ text }) => ({ label: text })) },
  ].filter(({ rows }) => rows.length > 0);
}

/** Outside a Moment, the game waits on whichever of guide and active player did not write last. */
export function roleplayAsks(t: Open, scene: Scene): Ask[] {
  const sheet = sheetAt(t, scene.active);
  const id = `scene-${scene.number}-${scene.beats}`;
  const guiding = { id, seat: scene.guide, brief: guideBrief, guiding: true } as const;
  if (!scene.framed) {
    const theme = scene.surrender
      ? " This scene is their surrender to the Vampire."
      : scene.mustReveal
        ? " Their Secret must come out in this scene."
        : "";
    const question = `You guide ${sheet.name}'s scene.${theme} Where are they, and what is wrong?`;
    return [
      {
        ...guiding,
        id: `frame-${scene.number}`,
        headline: `frame ${sheet.name}'s scene`,
        question,
        orders: ["frame", "push"],
      },
    ];
  }
  const prose = (what: string) => ({ label: "Just write", text: blank(what) });
  const settled = scene.moments > 0;
  const ready = (seat: Seat) => (isRipe(t, seat) ? ["ready"] : []);
  const owed = owesReveal(t, sheet);
  const guideAsk: Ask = {
    ...guiding,
    headline: `guide ${sheet.name}'s scene`,
    question: settled
      ? "The Moment is over. How do its Consequences play out, and does the scene end here?"
      : `What does the world do to ${sheet.name} now?`,
    orders: settled ? ["end-scene", "push"] : ["push", "end-scene"],
    otherwise: prose("what happens next"),
  };
  const activeAsk: Ask = {
    id,
    seat: scene.active,
    headline: `what does ${sheet.name} do?`,
    question: owed
      ? `${sheet.name}'s Secret has run out of coins. How does it come out?`
      : settled
        ? `The Moment is over. How does it go for ${sheet.name}?`
        : `What does ${sheet.name} do? When something is at stake, seize a Moment.`,
    orders: [...(owed ? ["reveal"] : ready(scene.active)), ...(settled ? [] : ["seize", "bolster"])],
    ...(settled && !owed && !isRipe(t, scene.active)
      ? { offers: [prose("what your character does")] }
      : { otherwise: prose("what your character does") }),
  };
  if (settled) activeAsk.orders.push("seize");
  return scene.last === scene.active
    ? [guideAsk, { ...activeAsk, idle: true }]
    : [activeAsk, { ...guideAsk, idle: true }];
}
