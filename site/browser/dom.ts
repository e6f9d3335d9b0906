import { must } from "../../engine/table/playing/verdict.ts";
import { withCode } from "../../engine/table/words/html.ts";

type Child = Node | string | false | undefined | Child[];

const nodes = (children: Child[]): (Node | string)[] =>
  children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child || []));

/** An element. Strings among its children are only ever text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...nodes(children));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodes(children));
}

export const inline = (words: string) => withCode(words, (code) => el("code", {}, code));

export const byId = <T extends HTMLElement>(id: string) => must(document.getElementById(id), id) as T;

export async function fetched(url: string | URL): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}
