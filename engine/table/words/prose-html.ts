// A player's Markdown as HTML. Raw HTML, images and script links are never parsed as such, so they stay text.
import type { Nodes, Paragraph, PhrasingContent, Root, RootContent, Text } from "mdast";
import rehypeStringify from "rehype-stringify";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { Html } from "./html.ts";

const NOT_MARKDOWN = ["htmlFlow", "htmlText", "codeIndented", "setextUnderline", "definition"];

const markdown = unified()
  .data("micromarkExtensions", [{ disable: { null: NOT_MARKDOWN } }])
  .use(remarkParse)
  .use(remarkRehype)
  .use(rehypeStringify, { closeSelfClosing: true })
  .freeze();

const MARKS = /[*_[\]`<>&\\#~]|(?<=^[ \t]*(?:(?:[-+]|\d{1,9}[.)])[ \t]+){0,9})(?:[-+]|\d{1,9}[.)])(?=\s|--|$)/gm;
const BLANK_LINES = /\n{2,}/;
const DEEPEST = 8;

/** The parser takes quadratic time or worse over long runs of marks, which no story has. */
function isMarkdown(source: string): boolean {
  if (/^[-+\d.) \t]{100}/m.test(source.replace(/-{3,}/g, "---"))) return false;
  const marks = source.split(BLANK_LINES).map((block) => block.match(MARKS)?.length ?? 0);
  const total = marks.reduce((sum, count) => sum + count, 0);
  return total > 0 && total + source.split("\n").length < 3000 && marks.every((count) => count < 250);
}

const text = (value: string): Text => ({ type: "text", value });
const paragraph = (...children: PhrasingContent[]): Paragraph => ({
  type: "paragraph",
  children,
  data: { hProperties: { dir: "auto" } },
});

/** Mail programs wrap between 60 and 80 columns. A line that ends anywhere else was ended by its writer, as verse is. */
function withBreaks(node: Text, lines: string[]): PhrasingContent[] {
  const first = (node.position?.start.line ?? 1) - 1;
  return node.value.split("\n").flatMap((piece, at): PhrasingContent[] => {
    if (at === 0) return [text(piece)];
    const { length } = lines[first + at - 1] ?? "";
    const wrapped = length <= 80 && length + (lines[first + at] ?? "").search(/ |$/) >= 60;
    return wrapped ? [text(`\n${piece}`)] : [{ type: "break" }, text(piece)];
  });
}

function plainly(source: string): Root {
  const paragraphs = source.split(BLANK_LINES).filter(Boolean);
  return {
    type: "root",
    children: paragraphs.map((block) => paragraph(...withBreaks(text(block), block.split("\n")))),
  };
}

function tamed(source: string): Root {
  const lines = source.split("\n");
  const asTyped = ({ position }: Nodes) => text(source.slice(position?.start.offset, position?.end.offset));
  const tame = (node: Nodes, depth: number): Nodes | Nodes[] => {
    if (node.type === "text") return withBreaks(node, lines);
    if (node.type === "image") return asTyped(node);
    if (node.type === "code") node.lang = null;
    if (!("children" in node)) return node;
    if (depth > DEEPEST && (node.type === "blockquote" || node.type === "list")) return paragraph(asTyped(node));
    if (node.type === "link") {
      if (!/^https?:\/\//i.test(node.url) || !URL.canParse(node.url) || node.children.length === 0)
        return asTyped(node);
      node.data = { hProperties: { rel: ["nofollow", "ugc"] } };
    }
    const children = (node.children as RootContent[]).flatMap((child) => tame(child, depth + 1)) as PhrasingContent[];
    // A page's headings are its own.
    if (node.type === "heading") return paragraph(children.length > 0 ? { type: "strong", children } : asTyped(node));
    return node.type === "paragraph" ? paragraph(...children) : ({ ...node, children } as Nodes);
  };
  return tame(markdown.parse(source), 0) as Root;
}

export function proseHtml(typed: string): Html {
  const lines = typed.trim().split(/\r\n?|\n/);
  const source = lines.map((line) => line.trimEnd()).join("\n");
  return new Html(markdown.stringify(markdown.runSync(isMarkdown(source) ? tamed(source) : plainly(source))));
}
