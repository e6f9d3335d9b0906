// The site's scripts in Chromium, on the large game. Each page shows that it is at work while it is.
import { join } from "node:path";
import { links } from "../engine/table/words/links.ts";
import { launchBrowser, serveFolder } from "../tests/support/browser.ts";
import { passage } from "./clubs.ts";
import { within } from "./measure.ts";

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function* pageRows({ clubOf }) {
  const club = await clubOf(10_000);
  await club.time(["build"]);
  const [server, browser] = await Promise.all([serveFolder(join(club.club.dir, "_site")), launchBrowser()]);
  try {
    const page = await browser.newPage();
    // A browser's first page pays for its own start.
    await page.goto(server.url);
    const prose = page.getByLabel("Your prose");
    const shows = (words) => page.locator("#outlook[aria-busy=false]", { hasText: words }).waitFor();
    const steps = {
      "The composer opens, 10,000 passages": async () => {
        await page.goto(server.url + links.composer("story", { seat: 0, to: "club@example.org", subject: "Re" }));
        await prose.waitFor();
      },
      "It checks prose": async () => {
        await prose.fill(passage());
        await shows(/in order|refused/);
      },
      "It checks a first Claim against every passage": async () => {
        await page.getByLabel("Add an order").selectOption("claim");
        await page.locator("[name=claim]").fill("a thing that nobody narrated");
        await shows("nobody narrated");
      },
    };
    for (const [work, step] of Object.entries(steps)) yield within(work, await timed(step), 1000);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
