// An HTML body as the lines that its writer saw. Nothing is escaped: typed Markdown stays Markdown.
import type { Element, Nodes } from "hast";
import rehypeParse from "rehype-parse";
import { unified } from "unified";
import { type Line, lineOf } from "./lines.ts";
import { unwrapped } from "./links.ts";

interface Style {
  bold: boolean;
  italic: boolean;
  /** Whether spaces and line ends in the source are kept. */
  pre: boolean;
  href?: string;
  quotes: number;
  cite: boolean;
  lists: number;
  signature: boolean;
}

interface Run {
  text: string;
  style: Style;
}

/** Of quotes and of lists. */
const DEEPEST = 8;
const UNSEEN = /^(?:head|title|script|style|template|xml)$/;
const PARAGRAPH = /^(?:p|h[1-6])$/;
const BLOCK =
  /^(?:p|h[1-6]|div|blockquote|pre|ul|ol|li|dl|dt|dd|table|tr|hr|section|article|header|footer|main|aside|nav|center|address|figure|details|summary)$/;
const NO_MARGIN = /margin(?:-bottom)?: ?0(?:[a-z]{2})?(?: 0(?:[a-z]{2})?)* ?(?:[;}!]|$)/i;
/** Not `AppleMailSignature`, which iOS puts round the whole reply as often as not. */
const SIGNATURE =
  /(?:^|\s)(?:x_|m_-?\d+)*(?:signature(?:_\d+)?|(?:gmail|ymail_android|composer|protonmail|zmail|tutanota|spark)_signature(?:_block)?|(?:moz|ms-outlook-mobile|front|hs|msg)-signature|_?MailAutoSig|_rc_sig|sig\d+)(?:\s|$)/i;

const parser = unified().use(rehypeParse).freeze();

const cssOf = (element: Element) => String(element.properties.style ?? "").toLowerCase();

const isSignature = ({ properties: { id, className, name, dataSmartmail } }: Element) =>
  SIGNATURE.test([id, className, name, dataSmartmail].flat().join(" ").slice(0, 500));

function styleOf(element: Element, outer: Style): Style {
  const { tagName: tag, properties } = element;
  const css = cssOf(element);
  const weight = /(?<!-)font-weight: ?(\w+)/.exec(css)?.[1];
  const slant = /(?<!-)font-style: ?(\w+)/.exec(css)?.[1];
  const space = /white-space(?:-collapse)?: ?(\w+)/.exec(css)?.[1];
  // Gmail's indent button makes a blockquote with no border.
  const quote =
    tag === "blockquote" &&
    (properties.type === "cite" || !/border: ?(?:medium )?none(?!.*solid)/.test(css.slice(0, 500)));
  return {
    bold: weight ? /^(?:bold|[6-9]00)/.test(weight) : outer.bold || tag === "b" || tag === "strong",
    italic: slant ? slant === "italic" : outer.italic || tag === "i" || tag === "em",
    // Apple Mail sets `white-space` on the body, whose source it also wraps.
    pre: space && tag !== "body" ? /^(?:pre|break)/.test(space) : outer.pre || tag === "pre",
    href: tag === "a" && properties.href ? String(properties.originalsrc ?? properties.href) : outer.href,
    quotes: Math.min(DEEPEST, outer.quotes + Number(quote)),
    cite: outer.cite || (quote && properties.type === "cite"),
    lists: Math.min(DEEPEST, outer.lists + Number(tag === "ul" || tag === "ol")),
    signature: outer.signature || isSignature(element),
  };
}

/** Markdown's marks must touch the words, so spaces stay outside. */
function around(text: string, open: string, close = open): string {
  const words = text.trim();
  return words ? text.replace(words, () => open + words + close) : text;
}

function linked(label: string, href: string | undefined): string {
  // A link that the mail program made of an address, a number or a typed URL adds nothing.
  if (!href || !/^https?:/i.test(href) || /^\S+\.\S+$/.test(label.trim())) return label;
  return around(label, "[", `](${unwrapped(href)})`);
}

type Layer = [keyof Style, (text: string, style: Style) => string];

const LINK: Layer = ["href", (text, { href }) => linked(text, href)];
const ITALIC: Layer = ["italic", (text, { italic }) => (italic ? around(text, "*") : text)];
const BOLD: Layer = ["bold", (text, { bold }) => (bold ? around(text, "**") : text)];

/** Of italics and bold, the one that holds the other goes outside. */
const layersFor = (runs: Run[]) =>
  runs.every(({ style }) => style.bold || !style.italic) ? [BOLD, ITALIC, LINK] : [ITALIC, BOLD, LINK];

/** Neighbours that share a style are marked once, however the editor split them. */
function markdown(runs: Run[], layers = layersFor(runs)): string {
  const [layer, ...inner] = layers;
  if (!layer) return runs.map(({ text }) => text).join("");
  const [key, mark] = layer;
  let text = "";
  let from = 0;
  for (const [at, { style }] of runs.entries()) {
    if (runs[at + 1] && runs[at + 1]?.style[key] === style[key]) continue;
    text += mark(markdown(runs.slice(from, at + 1), inner), style);
    from = at + 1;
  }
  return text;
}

class Page {
  readonly lines: Line[] = [];
  private runs: Run[] = [];
  private bullet = "";
  private gap = false;

  /** `tight` says that the style sheet takes the margins off paragraphs, so each is one line. */
  constructor(private readonly tight: boolean) {}

  walk(node: Nodes, style: Style): void {
    if (node.type === "text") this.write(node.value, style);
    else if (node.type === "element") this.element(node, style);
    else if (node.type === "root") for (const child of node.children) this.walk(child, style);
  }

  private element(element: Element, outer: Style): void {
    const { tagName: tag, properties } = element;
    const css = cssOf(element);
    if (UNSEEN.test(tag) || /display: ?none/.test(css)) return;
    const style = styleOf(element, outer);
    const block = BLOCK.test(tag) || tag === "body";
    const line = this.tight || /mso/i.test(String(properties.className)) || NO_MARGIN.test(css);
    const spaced = (PARAGRAPH.test(tag) && !line && !style.lists) || tag === "hr" || style.quotes > outer.quotes;
    if (block || style.signature !== outer.signature) this.close(spaced);
    if (tag === "br") this.end(style);
    else if (tag === "hr") this.write("---", style);
    else if (tag === "td" || tag === "th") this.write(" ", style);
    else if (tag === "img" && /^\p{Extended_Pictographic}\P{L}*$/u.test(String(properties.alt)))
      this.write(String(properties.alt), style);
    let number = Number(properties.start ?? 1);
    for (const child of element.children) {
      if (child.type === "element" && child.tagName === "li") {
        this.close(false);
        this.bullet = "  ".repeat(Math.max(0, style.lists - 1)) + (tag === "ol" ? `${number++}. ` : "- ");
      }
      this.walk(child, style);
    }
    if (block) this.close(spaced);
    if (tag === "li") this.bullet = "";
  }

  private write(source: string, style: Style): void {
    for (const [at, part] of (style.pre ? source.split("\n") : [source]).entries()) {
      if (at > 0) this.end(style);
      // Only a typed space makes "-- " of two hyphens: a line end in the source does not.
      const collapsed = part.replace(/[ \t\r\n]+/g, (space) => (space === " " ? " " : "\r"));
      const afterSpace = /^[ \r]?$/.test(this.runs.at(-1)?.text.slice(-1) ?? "");
      const text = style.pre ? part : afterSpace ? collapsed.replace(/^[ \r]/, "") : collapsed;
      if (text) this.runs.push({ text, style });
    }
  }

  private close(spaced: boolean): void {
    if (this.runs[0]) this.end(this.runs[0].style);
    this.gap ||= spaced;
  }

  private end({ quotes, cite }: Style): void {
    const typed = markdown(this.runs).replaceAll("\u00a0", " ");
    const words = typed === "-- " ? typed : typed.replaceAll("\r", " ").trimEnd();
    const last = this.lines.at(-1);
    const mark = quotes ? (cite ? "cite" : "block") : undefined;
    if (this.gap && words && last?.bare) this.lines.push(mark && last.mark === mark ? lineOf(">", mark) : lineOf(""));
    const line = lineOf(words ? "> ".repeat(quotes) + this.bullet + words : ">".repeat(quotes), mark);
    const written = this.runs.filter(({ text }) => text.trim());
    this.lines.push({ ...line, signature: written.length > 0 && written.every(({ style }) => style.signature) });
    if (words) this.bullet = "";
    this.runs = [];
    this.gap = false;
  }
}

export function htmlLines(html: string): Line[] {
  const rule = /[\s>}]p ?\{([^{}]{0,200}\})/i.exec(html)?.[1] ?? "";
  const page = new Page(NO_MARGIN.test(rule));
  page.walk(parser.parse(html), {
    bold: false,
    italic: false,
    pre: false,
    quotes: 0,
    cite: false,
    lists: 0,
    signature: false,
  });
  return page.lines;
}
