// A player's Markdown as HTML. Raw HTML, images and script links are never parsed as such, so they stay text.
import type { Nodes } from "mdast";
import rehypeStringify from "rehype-stringify";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { Html } from "./html.ts";

const NOT_MARKDOWN = ["htmlFlow", "htmlText", "labelStartImage", "codeIndented", "setextUnderline", "definition"];

function disarmLinks(node: Nodes, source: string): void {
  if (!("children" in node)) return;
  for (const [at, child] of node.children.entries()) {
    if (child.type === "link" && !/^https?:\/\//i.test(child.url)) {
      node.children[at] = {
        type: "text",
        value: source.slice(child.position?.start.offset, child.position?.end.offset),
      };
    } else {
      disarmLinks(child, source);
    }
  }
}

const markdown = unified()
  .data("micromarkExtensions", [{ disable: { null: NOT_MARKDOWN } }])
  .use(remarkParse)
  .use(() => (tree, file) => disarmLinks(tree as Nodes, String(file)))
  .use(remarkRehype)
  .use(rehypeStringify, { closeSelfClosing: true })
  .freeze();

export const proseHtml = (text: string) => new Html(String(markdown.processSync(text)));
