import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EXAMPLE_KEY } from "../../processor/commands/demo.ts";
import { verifyGame } from "../../processor/commands/verify.ts";
import { HOME } from "../../processor/package.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { gamePath } from "../../processor/store/paths.ts";
import { ENDINGS, expectEnding } from "./endings.ts";

describe.each(Object.keys(ENDINGS))("the example %s", (id) => {
  const open = (key?) => GameFile.open(HOME, id, { key }).game;

  test("comes to the same ending with its key and without", () => {
    expectEnding(open());
    expect([open(EXAMPLE_KEY).table, open(EXAMPLE_KEY).state]).toEqual([open().table, open().state]);
  });

  test("holds what was never revealed, but only under its key", () => {
    const text = readFileSync(join(HOME, gamePath(id)), "utf8");
    expect(text).toMatch(/^format: 2$/m);
    for (const words of ENDINGS[id].kept) {
      expect(JSON.stringify(open(EXAMPLE_KEY).folds)).toContain(words);
      expect(text + JSON.stringify(open().folds)).not.toContain(words);
    }
  });

  test("passes `verify`", () => {
    expect(verifyGame({ dir: HOME, env: {} }, id)).toContain(`and ${ENDINGS[id].draws} draws check out`);
  });
});

test("the example key is the one that games/README.md gives", () => {
  expect(readFileSync(join(HOME, "games", "README.md"), "utf8")).toContain(`NIGHTPOST_KEY=${EXAMPLE_KEY}\n`);
});
