// Pagefind's indexes. A story has one for each run of chapters, which the browser merges, so a reply remakes only the last.
import type { HTMLFile, IndexFile } from "pagefind";
import { html } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { type Book, type Leaf, leavesOf, writtenIn } from "../book/book.ts";
import { fileOf, places } from "../book/places.ts";
import { hashOf } from "../cache.ts";
import type { Making, Write } from "../output.ts";

const VOLUME = 250_000;
const INDEX = /^(pagefind-entry\.json|.*\.pf_(meta|index|fragment))$/;
const RUNTIME = ["pagefind.js", "pagefind-worker.js", "wasm.en.pagefind"];

/** Pagefind gives a result for each heading, so each passage has one. The search page leaves it out of excerpts. */
function recordOf(book: Book, leaf: Leaf): HTMLFile {
  const passages = writtenIn(leaf.items).map(
    ({ number, prose }) => html`<h2 id="p${number}">¶${number}</h2>${prose.html}`,
  );
  const { markup } =
    html`<html><head><meta data-pagefind-meta="story[content]" content="${book.title}"></head><body><h1>${leaf.chapter.title}</h1>${passages}</body></html>`;
  return { url: places.leaf(book.id, leaf), content: markup };
}

function* volumesOf(book: Book): Generator<HTMLFile[]> {
  let [records, size]: [HTMLFile[], number] = [[], 0];
  for (const leaf of leavesOf(book)) {
    const record = recordOf(book, leaf);
    records.push(record);
    size += record.content.length;
    if (size < VOLUME) continue;
    yield records;
    [records, size] = [[], 0];
  }
  if (records.length > 0) yield records;
}

function sound<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind: ${response.errors.join(" ")}`);
  return response;
}

export class Search {
  private pagefind: typeof import("pagefind") | undefined;
  /** Pagefind is a process of its own, so it works through these, one at a time, while the pages are made. */
  private working: Promise<void> = Promise.resolve();

  /** Gives the number of indexes. */
  index(book: Book, making: Making): number {
    const volumes = [...volumesOf(book)];
    for (const [at, records] of volumes.entries()) this.queue(places.volume(book.id, at + 1), records, making, []);
    return volumes.length;
  }

  /** The browser's part of Pagefind. It needs an index of its own to merge the others into. */
  runtime(making: Making): void {
    const guide = { url: fileOf(links.guide()), content: "<html><body><h1>How to play</h1></body></html>" };
    this.queue("pagefind/", [guide], making, RUNTIME);
  }

  private queue(folder: string, records: HTMLFile[], making: Making, more: string[]): void {
    const write = making.claim(folder, hashOf(JSON.stringify(records)));
    if (!write) return;
    this.working = this.working.then(async () => keep(await this.filesOf(records), folder, more, write));
    // Its failure is heard when it is awaited.
    this.working.catch(() => {});
  }

  private async filesOf(records: HTMLFile[]): Promise<IndexFile[]> {
    this.pagefind ??= await import("pagefind");
    const { index } = sound(await this.pagefind.createIndex({ forceLanguage: "en" }));
    if (!index) throw new Error("Pagefind made no index");
    const added = Promise.all(records.map((record) => index.addHTMLFile(record)));
    const [responses, made] = await Promise.all([added, index.getFiles(), index.deleteIndex()]);
    responses.forEach(sound);
    return sound(made).files;
  }

  finish(): Promise<void> {
    return this.working;
  }

  async close(): Promise<void> {
    await this.working.catch(() => {});
    await this.pagefind?.close();
  }
}

function keep(files: IndexFile[], folder: string, more: string[], write: Write): void {
  for (const { path, content } of files) {
    if (INDEX.test(path) || more.includes(path)) write(folder + path.replaceAll("\\", "/"), content);
  }
}
