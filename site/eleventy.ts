import { fileURLToPath } from "node:url";

export interface Page {
  /** The file's place in the site. */
  path: string;
  render(): string;
}

/** Each page is a virtual JavaScript template, so no player's text ever meets a template language or front matter. */
export async function writePages(pages: Page[], out: string): Promise<void> {
  const { Eleventy } = await import("@11ty/eleventy");
  const input = fileURLToPath(new URL("../templates/site/", import.meta.url));
  const eleventy = new Eleventy(input, out, {
    configPath: false,
    quietMode: true,
    config(config) {
      config.setTemplateFormats("11ty.js");
      config.setDynamicPermalinks(false);
      for (const [at, { path, render }] of pages.entries()) {
        config.addTemplate(`${at}.11ty.js`, {
          data: { permalink: path, eleventyExcludeFromCollections: true },
          render,
        });
      }
    },
  });
  eleventy.disableLogger();
  await eleventy.write();
}
