import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { longGame, Site } from "./sites.ts";

test("in a long game only the whole story is long, and a reply remakes only the last search index", async () => {
  const table = longGame();
  const site = await new Site().build([table.game]);
  const stat = (file) => fs.statSync(join(site.out, file));
  expect(site.pages().filter((page) => stat(page).size > 60_000)).toEqual(["long/story/index.html"]);
  expect(site.brokenLinks()).toEqual([]);
  const made = (volume) => stat(`long/search/${volume}/pagefind-entry.json`).mtimeMs;
  const [first, last] = [made(1), made(2)];

  table.active("Morning came.");
  await site.build([table.game]);

  expect(made(1)).toBe(first);
  expect(made(2)).toBeGreaterThan(last);
  expect(site.bytes()).toEqual((await new Site().build([table.game])).bytes());
});
