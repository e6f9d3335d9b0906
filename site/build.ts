import { rmSync } from "node:fs";
import { tellEntry } from "../engine/table/tell.ts";
import { type Content, html } from "../templates/html.ts";
import { links } from "../templates/links.ts";
import { proseHtml } from "../templates/prose.ts";
import { writePages } from "./eleventy.ts";
import type { Building, Shelf } from "./shelf.ts";

export async function buildSite(shelf: Shelf, building: Building): Promise<void> {
  const page = (path: string, title: string, body: Content) => ({
    path: `${path}index.html`,
    render: () =>
      html`<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>${
        !shelf.searchEngines && html`<meta name="robots" content="noindex">`
      }<main><h1>${title}</h1>${body}</main></html>`.markup,
  });
  const games = shelf.games.flatMap((shelved) => {
    try {
      return [shelved.open()];
    } catch (error) {
      building.skipped?.(shelved.id, error);
      return [];
    }
  });
  const pages = games.flatMap((game) => {
    const story = game.log.length > 0 ? Array.from({ length: game.log.length }, (_, at) => tellEntry(game, at)) : [];
    const passages = story
      .flat()
      .map(
        (told) =>
          told.kind === "passage" && !told.amended && html`<div id="p${told.number}">${proseHtml(told.text)}</div>`,
      );
    return [
      page(links.game(game.setup.game), game.setup.title, html`<a href="story/">The story so far</a>`),
      page(links.story(game.setup.game), game.setup.title, passages),
    ];
  });
  const titles = games.map(({ setup }) => html`<p><a href="${links.game(setup.game)}">${setup.title}</a></p>`);
  rmSync(building.out, { recursive: true, force: true });
  await writePages([page("", shelf.club, titles), ...pages], building.out);
}
