// Eleventy lays out the pages that have changed. They reach it only as data, never as template source or front matter.

import { fileOf } from "./book/places.ts";
import { hashOf } from "./cache.ts";
import type { Making, Write } from "./output.ts";
import { notFound } from "./pages/club.ts";
import { type Framed, layout } from "./pages/frame.ts";

/** Eleventy holds all that it is given until it is done, so a large site goes in batches of this many characters. */
const BATCH = 6_000_000;

/** Escaped text never holds `<`, so this finds only our own links. */
const LINK = /(<(?:a|link|script)\s(?:[^<>]*?\s)?(?:href|src)=")\/([^"#]*)/g;

export class Pages {
  private waiting = new Map<string, { page: Framed; write: Write }>();
  private size = 0;

  constructor(
    private readonly pathPrefix: string,
    /** Eleventy needs a folder to start from, though every page is handed to it. */
    private readonly input: string,
  ) {}

  async add(page: Framed, making: Making): Promise<void> {
    const file = fileOf(page.path);
    const write = making.claim(file, hashOf(...Object.values(page)));
    if (!write) return;
    this.waiting.set(file, { page, write });
    this.size += page.main.length;
    if (this.size > BATCH) await this.write();
  }

  /** Links are relative and name their file, so the site reads the same under any prefix, or from disk. */
  private linked(markup: string, file: string): string {
    // The page for a wrong address is shown at any depth.
    const root = file === notFound.path ? encodeURI(this.pathPrefix) : "../".repeat(file.split("/").length - 1);
    return markup.replace(LINK, (_, tag, path) => tag + root + fileOf(path));
  }

  async write(): Promise<void> {
    const { waiting } = this;
    if (waiting.size === 0) return;
    this.waiting = new Map();
    this.size = 0;
    const { Eleventy } = await import("@11ty/eleventy");
    const eleventy = new Eleventy(this.input, "_site", {
      configPath: false,
      config: (config) => {
        config.setTemplateFormats("11ty.js");
        config.setUseTemplateCache(false);
        config.addTemplate("page.11ty.js", {
          data: {
            files: [...waiting.keys()],
            pagination: { data: "files", size: 1, alias: "file" },
            permalink: ({ file }: { file: string }) => file,
            eleventyExcludeFromCollections: true,
          },
          render: ({ file }: { file: string }) => {
            const page = waiting.get(file)?.page;
            return page ? this.linked(layout(page), file) : "";
          },
        });
      },
    });
    eleventy.disableLogger();
    for (const { url, content } of await eleventy.toJSON()) {
      const file = fileOf(url.slice(1));
      waiting.get(file)?.write(file, content);
    }
    waiting.clear();
  }
}
