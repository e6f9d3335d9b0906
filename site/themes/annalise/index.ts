// Annalise as a gothic novel: Moments folded into a sentence, a chart for each character, and the index of Claims.

import { characterAt } from "../../../engine/annalise/characters/sheet.ts";
import type { Open } from "../../../engine/annalise/kinds.ts";
import { isShared } from "../../../engine/annalise/settings.ts";
import type { Scene } from "../../../engine/annalise/state.ts";
import { nameAt } from "../../../engine/table/log/state.ts";
import { quoted } from "../../../engine/table/words/phrases.ts";
import { tellEvent } from "../../../engine/table/words/tell.ts";
import type { Chapter } from "../../book/book.ts";
import type { Story, Theme } from "../../book/theme.ts";
import { Characters } from "./characters.ts";
import { claimPages, claimsPath } from "./claim-pages.ts";
import { Claims } from "./claims.ts";
import type { Event } from "./events.ts";
import { isKnown } from "./events.ts";
import { Moments } from "./moments.ts";

/** The running of the table, and what the preface or a chapter's heading already says. */
const UNTOLD: Event["type"][] = [
  "ContentNoted",
  "ScenarioSet",
  "PhaseBegun",
  "Readied",
  "GuideChosen",
  "GuideChanged",
  "SceneCalled",
  "SceneEnded",
  "TradeAsked",
];

/** Where all share one protagonist, it is the player who changes from scene to scene. */
function whose(t: Open, { active, guide }: Scene): string {
  const player = nameAt(t.table, active);
  const scene = isShared(t) ? `Played by ${player}` : `${characterAt(t, active)?.name ?? player}’s scene`;
  return `${scene}, guided by ${nameAt(t.table, guide)}`;
}

export function annalise(story: Story): Theme {
  const { book } = story;
  const claims = new Claims(story);
  const moments = new Moments(story, claims);
  const characters = new Characters(story, claims, moments);
  const headnotes = new Map<Chapter | undefined, string>();
  let contentNote: string | undefined;
  return {
    follow(event, open, entry) {
      if (!isKnown(event)) return false;
      const t = open as Open;
      claims.follow(event, t);
      characters.follow(event, t);
      if (event.type === "ContentNoted") contentNote = tellEvent(event, t);
      if (event.type === "SceneFramed" && t.state.scene) headnotes.set(book.chapters.at(-1), whose(t, t.state.scene));
      if (moments.follow(event, t, entry) || UNTOLD.includes(event.type)) return true;
      const told = "claim" in event && tellEvent(event, t);
      if (told) story.note(claims.linked(told, event));
      return Boolean(told);
    },
    end() {
      moments.set();
      claims.findReturns();
    },
    menu: [{ label: "Claims", path: claimsPath(book.id) }],
    pages: () => claimPages(book, claims.all()),
    preface() {
      const { scenario } = (book.t as Open).state;
      if (!scenario) return undefined;
      const credit = `The scenario is ${quoted(scenario.title)}. ${scenario.credit}`;
      return { text: scenario.background, notes: contentNote ? [contentNote, credit] : [credit] };
    },
    headnote: (chapter) => headnotes.get(chapter),
    blurb: ({ id }) => characters.named(id)?.vulnerability,
    character: (sheet) => characters.page(sheet),
  };
}
