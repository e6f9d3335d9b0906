// The search page, over Pagefind's merged indexes.
import { places } from "../book/places.ts";
import { byId, el, fill } from "./dom.ts";
import { ROOT } from "./root.ts";

interface Found {
  url: string;
  meta: { title: string; story?: string };
  sub_results: { url: string; excerpt: string; anchor?: { id: string } }[];
}

type Result = { data(): Promise<Found> };

interface Pagefind {
  options(options: object): Promise<void>;
  mergeIndex(path: string, options: object): Promise<void>;
  debouncedSearch(words: string): Promise<{ results: Result[] } | null>;
}

const AT_A_TIME = 8;
/** The very word that was typed counts for much more than longer ones that start with it. */
const RANKING = { termSimilarity: 10 };
const form = byId<HTMLFormElement>("search");
const words = byId<HTMLInputElement>("words");
const [said, list, more] = [byId("found"), byId("results"), byId("more")];

async function load(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(new URL("pagefind/pagefind.js", ROOT).href);
  const options = { baseUrl: ROOT.pathname, excerptLength: 32, excerptEllipsis: "…", ranking: RANKING };
  await pagefind.options(options);
  const volumes = Object.entries<number>(JSON.parse(form.dataset.volumes ?? "{}")).flatMap(([game, count]) =>
    Array.from({ length: count }, (_, at) => ROOT.pathname + places.volume(game, at + 1)),
  );
  await Promise.all(volumes.map((path) => pagefind.mergeIndex(path, options)));
  return pagefind;
}

/** An excerpt is markup, of which only the words and their marks are kept. */
function excerptOf(markup: string): (Node | string)[] {
  // Pagefind closes each paragraph with a full stop, even after a quotation that has one.
  const words = markup.replace(/¶\d+\.?/g, "").replace(/([.!?…]["”'’])\./g, "$1");
  const { body } = new DOMParser().parseFromString(words, "text/html");
  return [...body.childNodes].map(({ nodeName, textContent }) =>
    nodeName === "MARK" ? el("mark", {}, textContent ?? "") : (textContent ?? ""),
  );
}

function itemsOf({ meta, sub_results }: Found): HTMLElement[] {
  const where = [form.dataset.across === "true" && meta.story, meta.title].filter(Boolean).join(": ");
  return sub_results.map(({ url, excerpt, anchor }) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: url },
        anchor && el("span", { className: "label" }, `¶ ${anchor.id.slice(1)}`),
        " ",
        el("bdi", {}, where),
      ),
      anchor && el("p", { dir: "auto" }, excerptOf(excerpt)),
    ),
  );
}

let loading: Promise<Pagefind> | undefined;
let waiting: Result[] = [];

async function showMore(): Promise<void> {
  const results = waiting;
  const found = await Promise.all(results.splice(0, AT_A_TIME).map((result) => result.data()));
  if (results !== waiting) return;
  list.append(...found.flatMap(itemsOf));
  more.hidden = results.length === 0;
}

async function search(): Promise<void> {
  const typed = words.value.trim();
  history.replaceState(null, "", typed ? `#${new URLSearchParams({ q: typed })}` : location.pathname);
  said.textContent = typed && "Searching…";
  try {
    loading ??= load();
    const answer = await (await loading).debouncedSearch(typed);
    if (!answer || typed !== words.value.trim()) return;
    waiting = answer.results;
    const count = waiting.length;
    fill(list);
    await showMore();
    said.textContent =
      typed &&
      (count === 0 ? "Nothing in the story says that." : `Found on ${count === 1 ? "one page" : `${count} pages`}.`);
  } catch {
    said.textContent =
      location.protocol === "file:"
        ? "Search works once the site is on the web. From disk, open the whole story and use your browser’s Find."
        : "The search index could not be loaded. Reload the page to try again.";
  }
}

form.hidden = false;
form.onsubmit = (event) => event.preventDefault();
words.oninput = search;
more.onclick = showMore;
words.value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
if (words.value) void search();
