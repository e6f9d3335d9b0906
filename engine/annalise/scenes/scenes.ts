// Scenes: whose they are, who guides them, and how they begin and end.

import type { Seat } from "../../index.ts";
import {
  anotherPlayer,
  blank,
  ChapterBegun,
  ChapterNamed,
  endedSince,
  hold,
  isPresent,
  must,
  nameAt,
  refuse,
  text,
} from "../../index.ts";
import { characterAt, owesReveal, placeAt, sheetAt } from "../characters/sheet.ts";
import { type Acting, type Annalise, type Open, order, type Seated } from "../kinds.ts";
import { facilitates, playersPresent } from "../settings.ts";
import type { Scene } from "../state.ts";
import { GuideChanged, GuideChosen, SceneCalled, SceneEnded, SceneFramed, SceneNamed } from "./events.ts";
import { isReady, PARTS } from "./phases.ts";

export const sceneOf = (t: Open) => must(t.state.scene, "scene");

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
  const others = playersPresent(t).filter((seat) => seat !== active);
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
    playersPresent(t).filter((seat) => takesTurns(t, seat)),
    t.state.nextSeat,
  );
  if (active === undefined) return;
  const sheet = sheetAt(t, active);
  const guide = guideFor(t, active);
  t.emit(
    SceneCalled({
      number: t.state.scenes + 1,
      active,
      guide,
      mustReveal: owesReveal(t, sheet),
      surrender: sheet.surrenders,
    }),
  );
}

/** Keeps a scene's two roles filled, or puts the scene off. */
export function tendScene(t: Acting, scene: Scene): boolean {
  const stays = scene.framed ? isPresent(t.table, scene.active) : takesTurns(t, scene.active);
  const guide = stays && (!scene.framed || !isPresent(t.table, scene.guide)) ? guideFor(t, scene.active) : scene.guide;
  if (guide !== scene.guide) t.emit(GuideChanged({ guide }));
  else if (!stays && !t.state.moment) t.emit(SceneEnded({ putOff: true }));
  else return false;
  return true;
}

export function frameScene(t: Acting): void {
  const { framed, title, active } = sceneOf(t);
  if (framed) return;
  t.emit(ChapterBegun({ part: PARTS[t.state.phase], title: title ?? sheetAt(t, active).name }));
  t.emit(SceneFramed());
}

/** The guide's first prose frames the scene, unless it is an introduction, or was written before they knew of the scene. */
export function frameByProse(t: Acting): void {
  const { scene } = t.state;
  const introducing = t.commands.some(({ id }) => id === "character");
  if (scene?.guide === t.seat && !introducing && (scene.title || (!endedSince(t, "scene") && !endedSince(t, "phase"))))
    frameScene(t);
}

const guide = order({
  id: "guide",
  word: "guide",
  value: anotherPlayer<Annalise>(),
  help: "Chooses who guides your scenes, from the next one not yet framed. Until you do, it is the next seat.",
  example: "guide: Ben",
  repeatable: true,
  when: (t) => (facilitates(t, t.seat) ? refuse("facilitator", "The facilitator has no scenes.") : undefined),
  decide: (t, chosen) =>
    facilitates(t, chosen)
      ? refuse("facilitator", "The facilitator guides no scene.")
      : t.emit(GuideChosen({ seat: t.seat, guide: chosen })),
  offers: (t) =>
    playersPresent(t)
      .filter((seat) => seat !== t.seat)
      .map((seat) => ({
        label: `Have ${nameAt(t.table, seat)} guide your scenes`,
        text: `guide: ${nameAt(t.table, seat)}`,
      })),
});

const frame = order({
  id: "frame",
  word: "frame",
  value: text("the scene's title", 120),
  help: "Guide: names the scene. With or without a title, your first prose frames it.",
  example: "frame: The Locked Surgery",
  spoken: {
    anywhere: [
      /^frame (?:it|this|the scene) as (.+)/i,
      /^(?:call|title|name) (?:the scene|this(?: one| scene)?|it),? (.+)/i,
      /^(?:the )?(?:scene(?:'s title)? is (?:called|titled)|(?:scene )?title(?: is|,| [–—-])) (.+)/i,
    ],
    spares: [""],
  },
  opens: true,
  when: (t) => onlyThe("guide", t),
  decide(t, title) {
    if (t.state.scene?.framed) t.emit(ChapterNamed({ title }));
    t.emit(SceneNamed({ title }));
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

export function mustStillReveal(t: Open, scene: Scene): boolean {
  const sheet = sheetAt(t, scene.active);
  return scene.mustReveal && owesReveal(t, sheet) && isPresent(t.table, sheet.keeper);
}

const endScene = order({
  id: "end-scene",
  word: "end-scene",
  help: "Guide: ends the scene. Sent during a Moment, it takes effect when the Moment closes.",
  example: "end-scene",
  spoken: {
    anywhere: [
      /\b(?:wrap this one up|close out the scene|scene is finish)\b/i,
      /\b(?:end (?:of )?(?:the |this )?scene|(?:wrap(?: up)?|close|finish|cut|call|leave|draw) (?:the|this) scene|(?:the |this )?scene(?:'?s| is| can)? (?:over|done|ends?|finished)|(?:do|enough|all|else) for (?:the|this) scene|that'?s a wrap|(?:on ?to|to) the next scene)\b|(?:^|, )next scene\b|^(?:scene|that'?s (?:a|the) scene|(?:end|cut|leave|wrap) (?:it |things )?(?:up )?t?here\b.*)$/i,
    ],
  },
  when(t) {
    const barred = onlyThe("guide", t);
    if (barred) return barred;
    const scene = sceneOf(t);
    if (t.state.moment) return hold(`close-of-${t.state.moment.id}`, "moment-over");
    if (mustStillReveal(t, scene))
      return refuse(
        "must-reveal",
        `${sheetAt(t, scene.active).name}'s Secret has run out of coins, and must be revealed before this scene ends.`,
      );
  },
  decide: (t) => t.emit(SceneEnded({})),
  offers: (t) =>
    t.state.scene?.framed ? [{ label: "End the scene", text: `${blank("how the scene ends")}\n\nend-scene` }] : [],
});

export const sceneOrders = [guide, frame, endScene];
