import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { writeLetter } from "../../mailer/write/index.ts";
import { lacks } from "../../scripts/programs.ts";
import { launchBrowser } from "../support/browser.ts";
import { CONSEQUENCES, framed, SEIZE } from "../support/openings.ts";

function everyKind() {
  const table = framed().dice(5, 4, 3, 2);
  const receipt = table.try("Ann", "She knocks.\n\nsieze: the day");
  const receipts = [table.send("Ann", `A${"a".repeat(200)}h!`, "", ...SEIZE, "assign: A1", "help", "line: spiders")];
  table.send("Ben", "Come to the crypt.", "", "whisper: Ann", ...CONSEQUENCES);
  const kinds = ["invitation", "routine", "private", "whisper", "refusal", "confirm"];
  const contents = { from: 0, to: table.game.log.length, receipts, receipt, notices: [], whisperer: 1 };
  const stationery = { seat: 0, key: "np-a", replyTo: "club@example.org", site: "https://example.org/", explained: [] };
  return kinds.flatMap(
    (kind) =>
      writeLetter(table.game, { ...contents, kind, address: "ann@example.net", doubt: "address" }, stationery).parts,
  );
}

describe.skipIf(lacks("chromium"))("in Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  test.each(["light", "dark"])(
    "every kind of letter fits a small phone and has enough contrast, %s",
    async (colorScheme) => {
      const page = await browser.newPage({ colorScheme, viewport: { width: 320, height: 600 } });
      for (const { html } of everyKind()) {
        await page.setContent(html);
        await page.evaluate(axe.source);
        const { violations, passes } = await page.evaluate(() => window.axe.run({ runOnly: ["color-contrast"] }));
        expect([violations, passes.length]).toEqual([[], 1]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
    },
  );
});
