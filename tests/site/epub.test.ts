import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram, lacks } from "../../scripts/programs.ts";
import { example, FOREIGN, hostileGame, NOVEL, Site } from "./sites.ts";

/** Debian's epubcheck is a bare jar, which not every kernel will start by itself. */
function epubcheck(file) {
  const program = realpathSync(findProgram("epubcheck"));
  const [command, ...args] = program.endsWith(".jar")
    ? ["java", "-XX:TieredStopAtLevel=1", "-jar", program]
    : [program];
  return execFileSync(command, [...args, file], { encoding: "utf8" });
}

describe.skipIf(lacks("epubcheck"))("the EPUB", () => {
  test.each([
    [NOVEL, () => example(NOVEL), "Every Michaelmas"],
    ["hostile", hostileGame, FOREIGN],
  ])("of %s passes epubcheck", async (id, game, words) => {
    const site = await new Site().build([game()]);
    expect(site.unpacked(`${id}/${id}.epub`)).toContain(words);
    const report = epubcheck(join(site.out, id, `${id}.epub`));
    expect(report).toContain("No errors or warnings detected");
  });
});
