// Compiles the command into dist/. Each lazy import becomes a chunk, so a command loads only what it uses.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildAssets } from "./assets.js";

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

// npm leaves the lock file out of a package, and a new club needs it to install these very versions.
const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
const needed = Object.entries(packages).filter(([path, { dev }]) => path && !dev);
const withoutRegistry = needed.map(([path, entry]) => [path, { ...entry, resolved: undefined }]);
writeFileSync("dist/locked.json", JSON.stringify(Object.fromEntries(withoutRegistry)));
await buildAssets("dist/assets");
