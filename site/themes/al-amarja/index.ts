// Al Amarja Today as the island's newspaper: each session of play an issue, and each scene a story under its headline.

import { alAmarjaEvents } from "../../../engine/al-amarja/index.ts";
import type { Open } from "../../../engine/al-amarja/kinds.ts";
import { amongst } from "../../../engine/table/log/declare.ts";
import { tableEvents } from "../../../engine/table/log/folds.ts";
import { type Content, html } from "../../../engine/table/words/html.ts";
import { quoted, sentence } from "../../../engine/table/words/phrases.ts";
import { tellEvent } from "../../../engine/table/words/tell.ts";
import type { Chapter } from "../../book/book.ts";
import { places } from "../../book/places.ts";
import type { Story, Theme } from "../../book/theme.ts";
import { margin } from "./margin.ts";
import { Paper } from "./paper.ts";

/** The margin and the masthead already show these. */
const UNTOLD = ["AnswerTurnedUp", "DeckReshuffled", "SessionBegun"];

const isKnown = amongst([...tableEvents, ...alAmarjaEvents]);

export function alAmarja(story: Story): Theme {
  const { book } = story;
  const paper = new Paper(book, (chapter) => theme.margin?.(chapter));
  const margins = new Map<Chapter | undefined, Content>();
  const turnedUp = new Map<number, string>();
  const drawOfCard = new Map<number, number>();
  /** What is told of each open attempt waits to go into its answer's record. */
  const attempts = new Map<string, string[]>();
  const taken = (id: string) => attempts.get(id)?.splice(0) ?? [];
  let insets = 0;

  const theme: Theme = {
    follow(event, open) {
      if (!isKnown(event)) return false;
      const t = open as Open;
      const told = () => tellEvent(event, t) ?? "";
      const flash = (style: string) => story.inset({ anchor: `n${++insets}`, style, sentence: told() });
      switch (event.type) {
        case "ChapterBegun":
          if (t.table.chapters > 1) margins.set(book.chapters.at(-1), margin(book.id, t, "As the scene ended"));
          break;
        case "SceneBegun":
          paper.file(t.state.session, book.updated);
          break;
        case "AnswerTurnedUp":
          turnedUp.set(t.table.draws - 1, event.answer);
          drawOfCard.set(event.card, t.table.draws - 1);
          break;
        case "AnswerTaken":
          story.inset({
            anchor: `n${++insets}`,
            style: "answer",
            sentence: `${event.character.name}: ${quoted(event.question)} ${sentence(event.answer)}`,
            display: html`<span class="label">${event.character.name} asks</span> <bdi class="question">${event.question}</bdi> <span class="reply">${event.answer}</span>`,
            record: html`${taken(event.id).map((step) => html`<p>${step}</p>`)}<p>${told()} <a class="label" href="/${places.draw(book.id, drawOfCard.get(event.card) ?? 0)}">proof</a></p>`,
          });
          return true;
        case "Attempted":
          attempts.set(event.id, [told()]);
          return true;
        case "AttemptAllowed":
          if (event.hinder.length + event.aid.length > 0) attempts.get(event.id)?.push(told());
          return true;
        case "AttemptDropped":
          for (const step of taken(event.id)) story.note(step);
          break;
        case "TraitRevealed":
          return Boolean(flash("exclusive"));
        case "TakenOut":
          return Boolean(flash("stop-press"));
      }
      return UNTOLD.includes(event.type);
    },
    end() {
      for (const step of [...attempts.values()].flat()) story.note(step);
    },
    masthead: (chapter) => paper.masthead(chapter),
    front: () => paper.banner(),
    contents: (chapters) => paper.frontPage(chapters),
    pages: () => paper.issuePages(),
    partPath: (chapter) => paper.pathOf(chapter),
    label: () => "",
    headnote: (chapter) => paper.byline(chapter),
    margin: (chapter) =>
      (chapter && margins.get(chapter)) ??
      margin(book.id, book.t as Open, book.t.table.finished ? "At the end" : "As we go to press"),
    drawn: (draw) => html`<span class="card">${turnedUp.get(draw)}</span>`,
    blurb: ({ id }) => (book.t as Open).state.characters.find((one) => one.id === id)?.traits[0]?.name,
  };
  return theme;
}
