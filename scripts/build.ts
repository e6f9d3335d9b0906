// Compiles the command into dist/. Each lazy import becomes a chunk, so a command loads only what it uses.
// Libraries are compiled in, since finding their hundreds of files takes Node longer than an idle turn's work.
// Only package.json's `dependencies`, which load files of their own, are left to npm.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { filesIn } from "../site/files.ts";
import { BROWSERS, buildAssets } from "./assets.ts";
import { licencesOf } from "./licences.ts";
import { buildManual } from "./manual.ts";

/** Snapshots and caches are trusted only by the code that made them. */
const hash = createHash("sha256").update(readFileSync("package-lock.json"));
for (const folder of ["engine", "mailer", "processor", "site", "templates", "docs", "scripts"]) {
  for (const file of filesIn(folder)) hash.update(readFileSync(`${folder}/${file}`));
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { nightpost: "processor/cli.ts", rules: "engine/index.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies),
  // CommonJS libraries ask for Node's own modules by `require`.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  define: { "process.env.NIGHTPOST_BUILD": JSON.stringify(hash.digest("hex").slice(0, 16)) },
  logLevel: "warning",
});
writeFileSync("dist/licences.txt", licencesOf(metafile));

// npm leaves the lock file out of a package, and a new club needs it to install these very versions.
const { packages }: { packages: Record<string, { dev?: true }> } = JSON.parse(
  readFileSync("package-lock.json", "utf8"),
);
const needed = Object.entries(packages).filter(([path, { dev }]) => path && !dev);
const withoutRegistry = needed.map(([path, entry]) => [path, { ...entry, resolved: undefined }]);
writeFileSync("dist/locked.json", JSON.stringify(Object.fromEntries(withoutRegistry)));
await build({
  entryPoints: { try: "processor/rehearsal/page.ts" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: BROWSERS,
});
await buildAssets("dist/assets");
buildManual("dist/manual");
