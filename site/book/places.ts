// Where each page is, from the site's root. What letters link to is in ../links.ts.
import type { Chapter, Leaf, Spot } from "./book.ts";

const DRAWS_A_PAGE = 100;

/** Page 2 of `a/` is `a/page-2.html`, and of `a/b.html`, `a/b-page-2.html`. */
export const pageOf = (path: string, number: number) =>
  number === 1 ? path : path.replace(/(\/|^)$|\.html$/, (_, folder) => `${folder ?? "-"}page-${number}.html`);

export const places = {
  drawsAPage: DRAWS_A_PAGE,
  chapter: (game: string, chapter: Chapter) => `${game}/chapter/${chapter.number}.html`,
  leaf: (game: string, leaf: Leaf): string => pageOf(places.chapter(game, leaf.chapter), leaf.number),
  spot: (game: string, { leaf, anchor }: Spot): string => `${places.leaf(game, leaf)}${anchor ? `#${anchor}` : ""}`,
  contents: (game: string) => `${game}/contents/`,
  cast: (game: string) => `${game}/cast/`,
  character: (game: string, id: string) => `${game}/cast/${id.replace(/[^\w.-]/g, "-")}.html`,
  dice: (game: string) => `${game}/dice/`,
  draw: (game: string, draw: number) => `${pageOf(`${game}/dice/`, Math.floor(draw / DRAWS_A_PAGE) + 1)}#d${draw + 1}`,
  search: (game?: string) => (game ? `${game}/search/` : "search/"),
  volume: (game: string, volume: number) => `${game}/search/${volume}/`,
  feed: (game: string) => `${game}/feed.xml`,
  epub: (game: string) => `${game}/${game}.epub`,
};

export const fileOf = (path: string) => path.replace(/(^|\/)$/, "$1index.html");
