// How a letter looks. Styles are inline, since some mail programs drop a style sheet; only the dark colours need one.
import { type Content, Html, html } from "../../../engine/table/words/html.ts";

const LIGHT = {
  paper: "#faf6ee",
  ink: "#26201f",
  faint: "#675c58",
  wine: "#7d1d30",
  seal: "#7d1d30",
  rule: "#d9cfc0",
  well: "#f0e9db",
};
const DARK = {
  paper: "#191517",
  ink: "#e9e1d6",
  faint: "#b0a49d",
  wine: "#dfa0a6",
  seal: "#74202f",
  rule: "#463c3f",
  well: "#262023",
};

/** A class for each use of a colour, as a declaration in either palette. */
const COLOURS = {
  paper: (of: typeof LIGHT) => `background:${of.paper};color:${of.ink}`,
  well: (of: typeof LIGHT) => `background:${of.well}`,
  faint: (of: typeof LIGHT) => `color:${of.faint}`,
  wine: (of: typeof LIGHT) => `color:${of.wine}`,
  rule: (of: typeof LIGHT) => `border-color:${of.rule}`,
  edge: (of: typeof LIGHT) => `border-color:${of.wine}`,
  button: (of: typeof LIGHT) => `background:${of.seal};color:${LIGHT.paper}`,
};

export type Colour = keyof typeof COLOURS;

export const SMALL = "font-size:15px";
export const CAPITALS = "font-size:12px;font-weight:normal;letter-spacing:.14em;text-transform:uppercase";
export const TYPEWRITER = "font-family:Menlo,Consolas,monospace";

/** An element's `class` and `style`. Both are the template's own, never a player's. */
export function look(style: string, ...colours: Colour[]): Html {
  const whole = [style, ...colours.map((colour) => COLOURS[colour](LIGHT))].filter(Boolean).join(";");
  return new Html(`${colours.length > 0 ? `class="${colours.join(" ")}" ` : ""}style="${whole}"`);
}

const inTheDark = Object.entries(COLOURS)
  .map(([name, declare]) => `.${name}{${declare(DARK).replaceAll(";", "!important;")}!important}`)
  .join("");

const SHEET = new Html(
  `.prose p{margin:0 0 .8em}.prose a{color:inherit}.prose pre{white-space:pre-wrap}.prose h1,.prose h2,.prose h3{font-size:1.1em}.prose blockquote{margin:0 1.2em;font-style:italic}.prose hr{width:30%;border:0;border-top:1px solid #888}@media (prefers-color-scheme:dark){${inTheDark}}`,
);

/** It has no title or preheader, since a reply would quote them as words outside the markers. */
export const page = (body: Content) =>
  html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><meta name="color-scheme" content="light dark"><style>${SHEET}</style></head>
<body ${look("margin:0", "paper")}><div ${look("padding:14px 18px", "paper")}><div ${look("max-width:580px;margin:0 auto;font:17px/1.5 Georgia,'Times New Roman',serif;overflow-wrap:anywhere")}>
${body}
</div></div></body></html>
`;
