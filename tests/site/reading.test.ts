// The site in Chromium, under a path prefix.
import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ruleSets } from "../../engine/rule-sets.ts";
import { links } from "../../engine/table/words/links.ts";
import { lacks } from "../../scripts/programs.ts";
import { launchBrowser, serveFolder } from "../support/browser.ts";
import {
  example,
  FOREIGN,
  HOSTILE,
  hostileGame,
  longGame,
  NOVEL,
  PAPER,
  Site,
  scenarioGame,
  variant,
} from "./sites.ts";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

describe.skipIf(lacks("chromium"))("in a browser", () => {
  let site;
  let server;
  let browser;
  beforeAll(async () => {
    const live = variant(example(PAPER), { game: "live" }, ["AttemptAllowed", 1]);
    site = await new Site().build([
      example(NOVEL),
      example(PAPER),
      live,
      hostileGame(),
      longGame().game,
      scenarioGame().game,
    ]);
    [server, browser] = await Promise.all([serveFolder(site.out), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** `page.faults` gathers script errors, dialogs, failed requests and any that would leave the site. */
  async function open(path, options = {}) {
    const page = Object.assign(await browser.newPage({ viewport: PHONE, ...options }), { faults: [] });
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => page.faults.push(error.message));
    page.on("dialog", (dialog) => page.faults.push(dialog.message()) && dialog.dismiss());
    page.on("response", (response) => response.status() >= 400 && page.faults.push(response.url()));
    await page.route(
      (url) => !url.href.startsWith(server.url) && url.protocol !== "file:",
      (route) => page.faults.push(route.request().url()) && route.abort(),
    );
    await page.goto(new URL(path, server.url).href);
    return page;
  }

  test.each([
    ["the web", () => ""],
    ["disk", () => pathToFileURL(join(site.out, "index.html")).href],
  ])("a friend reads a story to its end from %s, with no JavaScript", async (_, start) => {
    const page = await open(start(), { javaScriptEnabled: false });
    await page.getByRole("link", { name: "Short Weight" }).click();
    await page.getByRole("link", { name: "Begin reading" }).click();
    let passages = await page.locator(".passage").count();
    let opened = "";
    while (await page.locator("[rel=next]").count()) {
      await page.goto(await page.locator("[rel=next]").evaluate((link) => link.href));
      passages += await page.locator(".passage").count();
      if (opened || !(await page.locator(".moment").count())) continue;
      await page.locator(".moment summary").first().click();
      opened = await page.locator(".moment").first().innerText();
    }
    expect(passages).toBe(example(NOVEL).passages.count);
    expect(opened).toContain("The dice fall");
    expect(await page.locator(".finis").innerText()).toBe("The End");
    expect(page.faults).toEqual([]);
  });

  test("search leads to the passage, in one story or across them all", async () => {
    const page = await open(`${NOVEL}/search/`);
    await page.getByRole("searchbox").fill("Michaelmas coals");
    await page.locator("#results a").first().click();
    expect(await page.locator(".passage:target").innerText()).toContain("Every Michaelmas");

    for (const [words, passage] of [
      ["n12", 17],
      ["n599", 604],
    ]) {
      await page.goto("about:blank");
      await page.goto(`${server.url}search/#q=${words}`);
      expect(await page.locator("#results a").first().getAttribute("href")).toMatch(
        new RegExp(`^/club/long/.*#p${passage}$`),
      );
    }
    await page.getByRole("searchbox").fill("onerror");
    await page.locator("#results mark", { hasText: "onerror" }).first().waitFor();
    expect(await page.locator("#results img").count()).toBe(0);
    expect(page.faults).toEqual([]);
  });

  test("a letter's link to a passage opens its chapter, or the last page if the site is behind", async () => {
    const page = await open("");
    await page.goto(server.url + links.passage("long", 300), { waitUntil: "commit" });
    expect(await page.locator(".chapter .passage:target").innerText()).toContain("n295.");
    await page.goto(server.url + links.passage("long", 605), { waitUntil: "commit" });
    await page.locator(".chapter #p604").waitFor();
  });

  test("every draw is checked, over all its pages, and a changed one is caught", async () => {
    const verdict = async (path) => (await open(path)).locator("#check:is(.sound, .unsound)").innerText();
    for (const id of [NOVEL, PAPER])
      expect(await verdict(`${id}/dice/`)).toMatch(
        `checked ${example(id).table.draws} draws, all that there are. Every one fell`,
      );

    const file = join(site.out, "long/dice/page-2.html");
    const changed = fs
      .readFileSync(file, "utf8")
      .replace(/(id="d120"[^>]*data-faces=")(\d)/, (_, before, face) => before + ((Number(face) % 6) + 1))
      .replace(/(id="d130".*?class="promised">)./, "$1x");
    fs.writeFileSync(file, changed);
    expect(await verdict("long/dice/")).toMatch(/checked 150 draws.*do not match their proofs: 120 and 130\./);
  });

  test("players' words stay words, in any script", async () => {
    const page = await open("hostile/chapter/4.html");
    const text = await page.locator("main").textContent();
    for (const words of [HOSTILE, FOREIGN, "---js", "<script>alert(2)</script>", '<a href="/gone">', "![eye]("])
      expect(text).toContain(words);
    expect(await page.title()).toContain(HOSTILE);
    expect(await page.getByText("رسالة وصلت في الليل").evaluate((p) => getComputedStyle(p).direction)).toBe("rtl");

    for (const file of site.pages().filter((one) => /^(hostile|index)/.test(one))) {
      await page.goto(server.url + file);
      expect(await page.locator("img, body script, [onerror], [href^=javascript]").count(), file).toBe(0);
    }
    expect(site.files()).not.toContain("pwned.html");
    expect(page.faults).toEqual([]);
  });

  test("the feed parses, and its entries are text too", async () => {
    const page = await open("");
    const feed = await page.evaluate((xml) => {
      const parsed = new DOMParser().parseFromString(xml, "application/xml");
      const newest = new DOMParser().parseFromString(parsed.querySelector("entry content").textContent, "text/html");
      return {
        errors: parsed.querySelectorAll("parsererror").length,
        title: parsed.querySelector("title").textContent,
        entries: parsed.querySelectorAll("entry:has(id):has(updated):has(author):has(link)").length,
        live: newest.querySelectorAll("img, script, a").length,
        words: newest.body.textContent,
      };
    }, site.read("hostile/feed.xml"));
    expect(feed).toEqual({
      errors: 0,
      title: `${HOSTILE} ${FOREIGN}`,
      entries: 4,
      live: 0,
      words: expect.stringContaining(HOSTILE),
    });
  });

  test("the fullest chapter weighs under 150 KB on first load, uncompressed", async () => {
    for (const path of ["long/chapter/4.html", `${PAPER}/chapter/2.html`]) {
      const page = await open(path);
      const bytes = await page.evaluate(async () => {
        await document.fonts.ready;
        return performance.getEntries().reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0);
      });
      expect(bytes).toBeGreaterThan(60_000);
      expect(bytes).toBeLessThan(150_000);
    }
  });

  test("in print, the story stands alone", async () => {
    const page = await open(`${NOVEL}/story/`, { colorScheme: "dark" });
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("nav:visible").count()).toBe(0);
    expect(await page.locator("body").evaluate((body) => getComputedStyle(body).color)).toBe("rgb(0, 0, 0)");
  });

  const ofGame = ["", "contents/", "cast/", "cast/character-1.html", "story/", "dice/"];
  test.each([
    ["", "h1"],
    ...["404.html", "guide/", "guide/annalise/", ...ruleSets.map(({ id }) => `guide/${id}/rules.html`)].map((path) => [
      path,
      "h1",
    ]),
    ...[...ofGame, "chapter/5.html", "claims/", "claims/1.html"].map((path) => [`${NOVEL}/${path}`, "h1"]),
    ...[...ofGame, "chapter/4.html", "issue/1.html"].map((path) => [`${PAPER}/${path}`, "h1"]),
    ...["", "chapter/4.html", "claims/", "cast/character-1.html"].map((path) => [`hostile/${path}`, "h1"]),
    ...["live/", "live/story/find.html", "voyage/"].map((path) => [path, "h1"]),
    ["search/#q=ferry", "#results li"],
    ["live/search/#q=baboon", "#results li"],
    ["hostile/compose/#seat=0&to=club@example.org&subject=Re", ".offers button"],
    ["live/compose/#seat=2", "#prose"],
  ])("/%s passes axe in light and dark, fits a phone, and asks nothing of other sites", async (path, ready) => {
    const page = await open(path);
    await page.locator(ready).first().waitFor();
    if (ready === ".offers button") await page.locator(ready).first().click();
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      return document.fonts.ready;
    });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await page.evaluate(axe.source);
    const violations = (options) =>
      page.evaluate(
        async (only) =>
          (await window.axe.run({ resultTypes: ["violations"], ...only })).violations.map(
            ({ id, nodes }) => `${id}: ${nodes[0].html}`,
          ),
        options,
      );
    expect(await violations({})).toEqual([]);
    // Only colours differ in the dark.
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize(DESKTOP);
    expect(await violations({ runOnly: ["color-contrast", "link-in-text-block"] })).toEqual([]);
    expect(page.faults).toEqual([]);
    await page.close();
  });
});
