// Compiles the command into dist/. Each lazy import becomes a chunk, so a command loads only what it uses.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

/** Snapshots and caches are trusted only by the code that made them. */
const hash = createHash("sha256");
for (const folder of ["engine", "processor", "site", "templates"]) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(ts|css)$/.test(file));
  for (const file of files.sort()) hash.update(readFileSync(`${folder}/${file}`));
}

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { nightpost: "processor/cli.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  define: { "process.env.NIGHTPOST_BUILD": JSON.stringify(hash.digest("hex").slice(0, 16)) },
  logLevel: "warning",
});
