import type { Command } from "../../index.ts";
import { blank, ChapterBegun, ChapterNamed, text } from "../../index.ts";
import { recover } from "../characters/consequences.ts";
import { setFigure, traitDetails } from "../characters/figures.ts";
import { everyone, gmOnly, inPlay, resetTokens } from "../characters/sheet.ts";
import { type Acting, type Open, order } from "../kinds.ts";
import { SceneBegun, SessionBegun } from "./events.ts";

const SCENES_A_SESSION = 3;

export const sessionIsDue = (t: Open) => t.state.session.scenes > 0 && t.state.session.scenes % SCENES_A_SESSION === 0;

/** Until the GM has written twice more, so that the host is sure to get a letter in that time. */
export const sessionJustEnded = ({ state: { session, scene } }: Open) =>
  session.number > 1 && session.scenes === 1 && (scene?.beats ?? 0) <= 2;

const sessionName = ({ number, title }: { number: number; title: string | null }) =>
  title ? `Session ${number}: ${title}` : `Session ${number}`;

function endScene(t: Acting, ending: "scene" | "session"): void {
  for (const figure of inPlay(t)) if (figure.kind === "scene") resetTokens(t, figure, 0);
  recover(t, ending);
}

function beginScene(t: Acting, title: string): void {
  t.emit(ChapterBegun({ part: sessionName(t.state.session), title }));
  t.emit(SceneBegun({ id: t.mint("scene"), title }));
}

/** What is written before the first scene still needs a chapter to stand in. */
export function frameArrivals(t: Acting): void {
  if (t.table.chapters === 0) t.emit(ChapterBegun({ part: "Arrivals", title: "New on the island" }));
}

const scene = order({
  id: "scene",
  word: "scene",
  value: text("the scene's headline", 120),
  details: traitDetails,
  help: "GM: ends the scene and starts the next. Minor consequences go. Its traits last as long as it does.",
  example: "scene: Ferry docks a day before it sails\ntrait: Thick fog",
  spoken: {
    anywhere: [
      /\bscene(?: one|'s)? (?:is called|headline(?: is)?|and call it) (.+)/i,
      /\b(?:new|next|first|opening|a|the) scene(?: please)?,? (?:(?:is )?(?:called|titled|named|headlined)|call it|(?:with )?(?:the )?(?:headline|title)(?: is)?),? (.+)/i,
      /^call the (?:\w+ )?scene,? (.+)/i,
      /^(?:cut to |start |open )?(?:an? |the )?(?:new|next|first|opening) scene(?: is|,| [–—-]) (.+)/i,
      /^(?:the )?(?:headline|title)(?: is|,| [–—-]) (.+)/i,
      /^(?:[Cc]all|[Tt]itle) (?:it|this(?: one| scene)?),? (["“]?[A-Z].*)/,
    ],
  },
  opens: true,
  when: gmOnly,
  decide(t, title, given) {
    if (t.done.findLast(({ id }) => id === "session" || id === "scene")?.id === "session") {
      t.emit(ChapterNamed({ title }));
    } else {
      endScene(t, "scene");
      if (!t.state.scene) t.emit(SessionBegun({ number: 1, title: null }));
      beginScene(t, title);
    }
    if (given.trait.length + given["hidden-trait"].length > 0) return setFigure(t, "scene", title, given);
  },
  offers: (t) => [
    {
      label: t.state.scene ? "Cut to the next scene" : "Open the first scene",
      text: `${blank("where they are, and what is wrong")}\n\nscene: ${blank("a headline")}`,
    },
  ],
});

const session = order({
  id: "session",
  word: "session",
  value: text("the new session's title", 120),
  help: "GM: ends the session of play and starts the next. Every trait goes back to 1 token and every pool to 0, and consequences ease. A `scene` in the same letter names its first scene.",
  example: "session: The Tuesday that was recalled",
  opens: true,
  when: gmOnly,
  decide(t, title) {
    endScene(t, "session");
    t.emit(SessionBegun({ number: t.state.session.number + (t.state.scene ? 1 : 0), title }));
    beginScene(t, title);
    for (const owner of everyone(t)) resetTokens(t, owner, 1);
  },
  offers: () => [
    {
      label: "Start the next session",
      text: `${blank("how it opens")}\n\nsession: ${blank("its title")}\nscene: ${blank("its first headline")}`,
      note: "Every trait gets its token back, pools empty, and consequences ease.",
    },
  ],
});

/** A letter's `scene` is the first of its `session`, whichever was typed first. */
export function arrange(commands: Command[]): void {
  const [first = -1, second = -1] = ["scene", "session"].map((id) => commands.findIndex((one) => one.id === id));
  if (first >= 0 && second > first) commands.splice(first, 0, ...commands.splice(second, 1));
}

export const sceneOrders = [scene, session];
