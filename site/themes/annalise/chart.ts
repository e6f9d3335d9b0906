// A character's Vulnerability, Secret and Reserves across the scenes.
import { CORE_NAMES } from "../../../engine/annalise/characters/sheet.ts";
import { type Content, html } from "../../../engine/table/words/html.ts";

const LINES = ["vulnerability", "secret", "reserves"] as const;

export type Sample = Record<(typeof LINES)[number], number> & { label: string };

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [440, 220, 28, 20, 10, 28];
const MOST_POINTS = 60;

/** At most `most` items, evenly spread, with the first and the last. */
function spread<T>(items: T[], most: number): T[] {
  if (items.length <= most) return items;
  const kept = new Set(Array.from({ length: most }, (_, at) => Math.round((at * (items.length - 1)) / (most - 1))));
  return items.filter((_, at) => kept.has(at));
}

export function chart(all: Sample[]): Content {
  const samples = spread(all, MOST_POINTS);
  const step = Math.ceil(Math.max(4, ...samples.flatMap((one) => LINES.map((line) => one[line]))) / 4);
  const x = (one: Sample) => Math.round(LEFT + (samples.indexOf(one) * (WIDTH - LEFT - RIGHT)) / (samples.length - 1));
  const y = (count: number) => Math.round(HEIGHT - BOTTOM - (count * (HEIGHT - TOP - BOTTOM)) / (4 * step));
  const grid = [0, 1, 2, 3, 4].map(
    (at) =>
      html`<path class="grid" d="M${LEFT} ${y(at * step)}H${WIDTH - RIGHT}"/><text x="${LEFT - 8}" y="${y(at * step) + 4}" text-anchor="end">${at * step}</text>`,
  );
  const labels = spread(samples, 8).map(
    (one) => html`<text x="${x(one)}" y="${HEIGHT - 6}" text-anchor="middle">${one.label}</text>`,
  );
  const lines = LINES.map(
    (line) => html`<polyline class="${line}" points="${samples.map((one) => `${x(one)},${y(one[line])}`).join(" ")}"/>`,
  );
  const rows = samples.map(
    (one) => html`<tr><th scope="row">${one.label}</th>${LINES.map((line) => html`<td>${one[line]}</td>`)}</tr>`,
  );
  return html`<section class="chart"><h2>Scene by scene</h2><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="A chart of the coins in the table below">${grid}${labels}${lines}</svg><p class="legend" aria-hidden="true">${LINES.map(
    (line) =>
      html`<span><svg viewBox="0 0 28 8"><polyline class="${line}" points="1,4 27,4"/></svg> ${CORE_NAMES[line]}</span> `,
  )}</p><details class="notes"><summary>The coins as each chapter began</summary><table><tr><th scope="col">Chapter</th>${LINES.map(
    (line) => html`<th scope="col">${CORE_NAMES[line]}</th>`,
  )}</tr>${rows}</table></details></section>`;
}
