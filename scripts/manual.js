// The pages of docs/ that every site carries: the player's guide and each game's rules. They have tables, which the parser
// of players' prose knows nothing of, so they are made into HTML here, once.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import MarkdownIt from "markdown-it";

/** As GitHub makes them, so that one link to a heading serves both places. */
const anchorOf = (words) =>
  words
    .toLowerCase()
    .replace(/<.*?>|&#?\w+;|[^\w -]/g, "")
    .replaceAll(" ", "-");

export function buildManual(outdir) {
  mkdirSync(outdir, { recursive: true });
  for (const name of ["playing", ...readdirSync("engine")].filter((one) => existsSync(`docs/${one}.md`))) {
    const [, title, rest] = /^# (.*)\r?\n([\s\S]*)/.exec(readFileSync(`docs/${name}.md`, "utf8"));
    const markup = new MarkdownIt({ typographer: true })
      .disable("replacements")
      .render(rest)
      .replace(/<(h[2-4])>(.*?)<\/\1>/g, (_, tag, words) => `<${tag} id="${anchorOf(words)}">${words}</${tag}>`)
      .replace(/<img [^>]*>/g, "")
      .replaceAll("<th></th>", "<td></td>");
    writeFileSync(`${outdir}/${name}.json`, JSON.stringify({ title, markup }));
  }
}
