// From a letter's link, through the composer, to a turn that accepts what it made.
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { launchBrowser, serveFolder } from "../support/browser.ts";
import { addressOf, TestClub } from "../support/club.ts";
import { playToFirstScene } from "../support/story.ts";

describe.skipIf(lacks("chromium"))("the composer", () => {
  let club;
  let server;
  let browser;
  beforeAll(async () => {
    club = await TestClub.create({ settings: { site: "https://example.org/club/" } });
    await playToFirstScene(club);
    await club.must(["build"]);
    [server, browser] = await Promise.all([serveFolder(join(club.dir, "_site")), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function follow(who) {
    const [, path] = /https:\/\/example\.org\/club\/(story\/compose\/#[^\s>]+)/.exec((await club.newest(who)).text);
    const page = Object.assign(await browser.newPage({ viewport: { width: 360, height: 740 } }), { requested: [] });
    page.setDefaultTimeout(120_000);
    page.on("request", (request) => page.requested.push(request.url()));
    await page.goto(server.url + path);
    return page;
  }

  const outlook = (page) => page.locator("#outlook[aria-busy=false]").innerText();
  const field = (page, name) => page.locator(`[name=${name}]`);

  async function send(page, who) {
    const mailto = new URL(await page.locator("#send").getAttribute("href"));
    const { subject, body } = Object.fromEntries(mailto.searchParams);
    club.deliver(
      `From: ${addressOf(who)}\r\nTo: ${decodeURIComponent(mailto.pathname)}\r\nSubject: ${subject}\r\n\r\n${body}`,
    );
    await club.turn({ site: true });
  }

  test("warns of a refusal as it is typed, loading the passages only when an order needs them", async () => {
    const page = await follow("Ben");
    await page.getByLabel("Your prose").fill("The tide turns.");
    expect(await outlook(page)).toContain("Your prose joins the story.");
    expect(page.requested.join()).not.toContain("passages-");

    await page.getByLabel("Add an order").selectOption("claim");
    expect(await outlook(page)).toContain("This is a blank.");
    await field(page, "claim").fill("the causeway");
    expect(await outlook(page)).toContain("You narrated that yourself, in passage 4.");
    await page.getByRole("button", { name: "Remove claim" }).click();

    await page.getByLabel("Add an order").selectOption("undo");
    expect(await outlook(page)).toContain("checked when your letter arrives");

    await page.reload();
    expect(await page.getByLabel("Your prose").inputValue()).toBe("The tide turns.");
  });

  test("makes an email that a real turn accepts, and sends its key to no server", async () => {
    const page = await follow("Ann");
    await page.getByLabel("Your prose").fill("Ilse wades in, skirts & all.");
    await page.getByLabel("Add an order").selectOption("seize");
    await field(page, "seize").fill("I reach the far shore");
    await field(page, "trait").fill("Sure of foot");
    await field(page, "from").selectOption("vulnerability");
    await field(page, "spend").fill("50");
    expect(await outlook(page)).toContain("would be refused");
    await field(page, "spend").fill("2");
    expect(await outlook(page)).toContain("All is in order.");

    await send(page, "Ann");

    expect(club.status().moment.outcomes).toEqual([{ label: "A1", text: "I reach the far shore", value: null }]);
    expect(club.read("_site/story/index.html")).toContain("Ilse wades in, skirts &#x26; all.");
    expect(page.requested.filter((url) => !url.startsWith(server.url) || url.includes("np-"))).toEqual([]);
    expect(club.everythingPublic()).not.toMatch(/np-[a-z0-9]{28}/);
  });

  test("fills its forms from a ready reply, and makes up no dice", async () => {
    const page = await follow("Ben");
    await page.locator(".offers button").first().click();
    await field(page, "consequence").fill("The current takes your shoes");
    expect(await outlook(page)).toMatch(/^All is in order up to a roll or a draw\.\D*$/);

    await send(page, "Ben");

    expect(club.status().moment.dice).toHaveLength(2);
  });

  test("without a letter's link, gives text to paste into a reply", async () => {
    const page = await browser.newPage();
    await page.goto(`${server.url}story/compose/`);
    await page.getByLabel("Who is writing?").selectOption("Cat");
    await page.getByLabel("Add an order").selectOption("guide");
    await page.getByRole("button", { name: "Ben", exact: true }).click();
    expect(await page.locator("#letter").innerText()).toBe("guide: Ben");
    expect(await page.locator("#send").count()).toBe(0);
  });
});
