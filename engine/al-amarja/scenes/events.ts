// Sessions and scenes.

import { ChapterNamed, is, PassageWritten } from "../../index.ts";
import { event, on } from "../kinds.ts";
import { giveFloor } from "../parts.ts";
import { GM } from "../state.ts";

export const narration = on(PassageWritten, (state, { seat }) => {
  giveFloor(state, seat === GM ? "players" : "gm");
  if (seat === GM && state.scene) state.scene.beats += 1;
});

export const headline = on(ChapterNamed, (state, { title }) => {
  if (state.scene) state.scene.title = title;
});

export const SessionBegun = event(
  "SessionBegun",
  { number: is.count, title: is.nullable(is.text) },
  {
    fold(state, { number, title }) {
      state.session = { number, title, scenes: 0 };
    },
    tell: ({ number }) =>
      number > 1 ? "The session ends. Every trait has 1 token again, and every pool is empty." : undefined,
  },
);

export const SceneBegun = event(
  "SceneBegun",
  { id: is.text, title: is.text },
  {
    fold(state, { id, title }) {
      state.session.scenes += 1;
      state.scene = { id, title, beats: 0 };
      state.investigations = [];
      for (const figure of state.figures) if (figure.kind === "scene") figure.gone = "over";
      giveFloor(state, "players");
    },
  },
);

export const sceneEvents = [SessionBegun, SceneBegun];
