// Annalise as a gothic novel: Moments folded into a sentence, a chart for each character, and the index of Claims.
import type { Event } from "../../../engine/annalise/events.ts";
import type { Open } from "../../../engine/annalise/kinds.ts";
import { characterAt } from "../../../engine/annalise/sheet.ts";
import type { TableEvent } from "../../../engine/table/events.ts";
import { nameAt } from "../../../engine/table/state.ts";
import { tellEvent } from "../../../engine/table/tell.ts";
import type { Chapter } from "../book.ts";
import type { Story, Theme } from "../theme.ts";
import { Characters } from "./characters.ts";
import { claimPages, claimsPath } from "./claim-pages.ts";
import { Claims } from "./claims.ts";
import { Moments } from "./moments.ts";

/** The running of the table, and what a chapter's heading already says. */
const UNTOLD: (Event | TableEvent)["type"][] = [
  "PhaseBegun",
  "Readied",
  "GuideChosen",
  "GuideChanged",
  "SceneCalled",
  "SceneEnded",
  "TradeAsked",
];

export function annalise(story: Story): Theme {
  const { book } = story;
  const claims = new Claims(story);
  const moments = new Moments(story, claims);
  const characters = new Characters(story, claims, moments);
  const headnotes = new Map<Chapter | undefined, string>();
  return {
    follow(given, open, entry) {
      const [event, t] = [given as Event | TableEvent, open as Open];
      claims.follow(event, t);
      characters.follow(event, t);
      if (event.type === "SceneFramed" && t.state.scene) {
        const { active, guide } = t.state.scene;
        const name = characterAt(t, active)?.name ?? nameAt(t.table, active);
        headnotes.set(book.chapters.at(-1), `${name}’s scene, guided by ${nameAt(t.table, guide)}`);
      }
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
    headnote: (chapter) => headnotes.get(chapter),
    blurb: ({ id }) => characters.named(id)?.vulnerability,
    character: (sheet) => characters.page(sheet),
  };
}
