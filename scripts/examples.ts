// Plays each demo script afresh, and keeps its game file under games/. Run it with `npx tsx scripts/examples.ts`.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playScript, scripts } from "../processor/commands/demo.ts";
import { HOME } from "../processor/package.ts";
import { gamePath } from "../processor/store/paths.ts";

for (const script of scripts()) {
  const dir = mkdtempSync(join(tmpdir(), "nightpost-example-"));
  await playScript(dir, script);
  cpSync(join(dir, gamePath(script.game)), join(HOME, gamePath(script.game)));
  rmSync(dir, { recursive: true });
  console.log(gamePath(script.game));
}
