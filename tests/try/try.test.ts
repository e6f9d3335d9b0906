import { once } from "node:events";
import fs from "node:fs";
import { request } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { launchBrowser } from "../support/browser.ts";
import { scratch, start } from "../support/club.ts";

/** Runs the built command, with a temporary folder of its own. */
async function rehearse(...flags) {
  const temporary = scratch();
  const { child, done } = start(temporary, ["try", ...flags], { TMPDIR: temporary });
  const [said] = await Promise.race([once(child.stdout, "data"), done.then(({ err }) => [err])]);
  const url = /http:\S+/.exec(String(said))?.[0];
  if (!url) throw new Error(String(said));
  const stop = () => {
    child.kill("SIGINT");
    return done;
  };
  return { url, temporary, stop };
}

function ask(url, path, { body = undefined, ...headers } = {}) {
  const sent = request(url, { path, method: body ? "POST" : "GET", headers }).end(body && JSON.stringify(body));
  return once(sent, "response").then(([response]) => response.resume().statusCode);
}

describe("the rehearsal's server", () => {
  let club;
  beforeAll(async () => {
    club = await rehearse("--rules", "al-amarja", "--players", "Zoë, Yusuf");
  });
  afterAll(() => club.stop());
  const table = async () => (await fetch(`${club.url}table`)).json();

  test("seats the players named, each with an invitation", async () => {
    const { rules, seats, letters } = await table();
    expect([rules, ...seats.map(({ name }) => name)]).toEqual(["Al Amarja Today", "Zoë", "Yusuf"]);
    expect(letters.map(({ seat }) => seat).sort()).toEqual([0, 1]);
  });

  test("answers only under its own name, and takes replies only from its own page", async () => {
    const body = { letter: 0, text: "join" };
    expect(await ask(club.url, "/table", { host: "elsewhere.example" })).toBe(403);
    expect(await ask(club.url, "/reply", { body, origin: "http://elsewhere.example" })).toBe(403);
    expect(await ask(club.url, "/reply", { body })).toBe(403);
    expect((await table()).letters[0].answers).toEqual([]);
    const origin = new URL(club.url).origin;
    expect(await ask(club.url, "/reply", { body: { letter: 99, text: "join" }, origin })).toBe(400);
    expect(await ask(club.url, "/reply", { body, origin })).toBe(200);
  });

  test.each(["/site/../.env", "/site/..%2f.env", "/../../package.json"])("does not serve %s", async (path) => {
    expect(await ask(club.url, path)).toBe(404);
  });

  test.each([
    [["--players", "1"], "takes 2 to 12 players"],
    [["--rules", "chess"], "no rules called"],
    [["--port", "many"], "--port takes a number"],
  ])("says what is wrong with %j, and leaves nothing behind", async (flags, message) => {
    const temporary = scratch();
    const { code, err } = await start(temporary, ["try", ...flags], { TMPDIR: temporary }).done;
    expect([code, fs.readdirSync(temporary)]).toEqual([1, []]);
    expect(err).toContain(message);
  });

  test("says when its port is taken", async () => {
    await expect(rehearse("--port", new URL(club.url).port)).rejects.toThrow("cannot be used (EADDRINUSE)");
  });

  test("throws its club away on Ctrl-C", async () => {
    expect(fs.readdirSync(club.temporary)).toHaveLength(1);
    expect((await club.stop()).code).toBe(0);
    expect(fs.readdirSync(club.temporary)).toEqual([]);
  });
});

describe.skipIf(lacks("chromium"))("in Chromium", () => {
  let club;
  let browser;
  beforeAll(async () => {
    [club, browser] = await Promise.all([rehearse("--players", "2"), launchBrowser()]);
  });
  afterAll(() => Promise.all([club?.stop(), browser?.close()]));

  test("two seats play a Moment through their letters, and the site shows it", async () => {
    const page = await browser.newPage({ viewport: { width: 1300, height: 850 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const [letter, site] = [page.frameLocator("#letter"), page.frameLocator("#site")];
    const box = page.getByLabel("Your reply");

    /** Does something that shows another letter, and waits until it is there. */
    async function turning(action) {
      await page
        .locator("#letter")
        .evaluate((frame) => frame.addEventListener("load", () => (frame.title += "."), { once: true }));
      const before = await page.locator("#letter").getAttribute("title");
      await action();
      await page.locator(`#letter[title="${before}."]`).waitFor();
    }
    const sitAs = (name) => turning(() => page.getByRole("navigation").getByRole("button", { name }).first().click());
    const send = () => turning(() => page.getByRole("button", { name: /^Send as/ }).click());
    async function write(name, ...lines) {
      await sitAs(name);
      await box.fill(lines.join("\n"));
      await send();
    }
    async function tap(name, ...words) {
      await sitAs(name);
      await letter.locator("a[href^='mailto:']").first().click();
      for (const [at, typed] of words.entries()) {
        if (at > 0) await page.keyboard.press("Tab");
        await page.keyboard.insertText(typed);
      }
      await send();
    }

    await page.goto(club.url);
    await letter.getByText("Dear Ann").waitFor();
    await tap(
      "Ann",
      "Mina winds the clock.",
      "Mina",
      "Nobody asks me to stay",
      "I sold the orchard twice",
      "I am my own heir",
    );
    await write(
      "Ben",
      "Osric counts the spoons.",
      "",
      "character: Osric",
      "vulnerability: I trust ledgers",
      "relationship: Her cousin",
      "secret: I burned the second will",
      "secret: I fear the larder",
    );

    await page.getByRole("button", { name: /^Unopened/ }).click();
    await letter
      .getByText(/Osric.s Secret/)
      .first()
      .waitFor();
    await tap("Ben");
    await tap("Ann");

    await write("Ben", "The cellar door stands open.", "", "frame: The cellar");
    await write("Ann", "sieze: I reach the bottom step");
    await letter.getByText(/Did you mean/).waitFor();
    await write("Ann", "seize: I reach the bottom step", "trait: Steady", "from: vulnerability", "spend: 2");
    await write("Ben", "consequence: The candle goes out");

    await sitAs("Ann");
    await turning(() => page.getByRole("button", { name: "Next deadline" }).click());
    expect(await page.getByLabel("Letters").locator("option").first().textContent()).toMatch(/reminder/i);
    await letter.locator("a[href^='mailto:']").first().click();
    expect(await box.inputValue()).toMatch(/^assign: A1 \d, C1 \d/m);
    await box.fill(/^assign: .*/m.exec(await box.inputValue())[0]);
    await send();
    // A 6 or a 1 brings a bonus outcome, which must be worded before the Moment can close.
    for (let bonus = 0; bonus < 2 && (await letter.getByText("The Moment closes").count()) === 0; bonus++)
      await tap(/to move/, "The stairs go further", "And further");
    await letter.getByText("The Moment closes").waitFor();

    await site.getByText("The candle goes out").first().waitFor();
    await page.getByText("what anyone can read").waitFor();
    expect(await site.locator("body").evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await site.locator("body").textContent()).not.toMatch(/orchard|own heir|second will|larder/);

    await page.setViewportSize({ width: 375, height: 667 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await page.getByRole("button", { name: "The site" }).click();
    expect([await page.locator("#site").isVisible(), await box.isVisible()]).toEqual([true, false]);
    expect(errors).toEqual([]);
  });
});
