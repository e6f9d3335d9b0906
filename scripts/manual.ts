// The pages of docs/ that every site carries: the player's guide and each game's rules. They have tables, which
// players' prose may not, so they are made into HTML here, once.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import smartypants from "remark-smartypants";
import { unified } from "unified";

const markdown = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(smartypants, { dashes: false, ellipses: false, backticks: false })
  .use(remarkRehype)
  .use(rehypeStringify, { characterReferences: { useNamedReferences: true } });

/** As GitHub makes them, so that one link to a heading serves both places. */
const anchorOf = (words: string) =>
  words
    .toLowerCase()
    .replace(/<.*?>|&#?\w+;|[^\w -]/g, "")
    .replaceAll(" ", "-");

export function buildManual(outdir: string): void {
  mkdirSync(outdir, { recursive: true });
  for (const name of ["playing", ...readdirSync("engine")].filter((one) => existsSync(`docs/${one}.md`))) {
    const [, title, rest] = /^# (.*)\r?\n([\s\S]*)/.exec(readFileSync(`docs/${name}.md`, "utf8")) ?? [];
    const markup = String(markdown.processSync(rest))
      .replace(/<(h[2-4])>(.*?)<\/\1>/g, (_, tag, words) => `<${tag} id="${anchorOf(words)}">${words}</${tag}>`)
      .replace(/<img [^>]*>/g, "")
      .replaceAll("<th></th>", "<td></td>");
    writeFileSync(`${outdir}/${name}.json`, JSON.stringify({ title, markup }));
  }
}
