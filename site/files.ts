// The package's own files, and the listing of a folder.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hashOf } from "./cache.ts";
import type { Manual } from "./pages/guide.ts";

const PACKAGE = fileURLToPath(new URL("../", import.meta.url));
export const ASSETS = join(PACKAGE, "dist/assets");

/** Every file below a folder, in order, with forward slashes. Links are listed and not followed. */
export function filesIn(folder: string, below = ""): string[] {
  if (!existsSync(join(folder, below))) return [];
  return readdirSync(join(folder, below), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesIn(folder, `${below}${entry.name}/`) : below + entry.name))
    .sort();
}

export function manual(name: string): Manual | undefined {
  const file = join(PACKAGE, "dist/manual", `${name}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** Changes whenever the code or a file that goes into the site does. */
export function versionOfPackage(): string {
  const source = import.meta.url.endsWith(".ts") ? ["engine", "site", "templates"] : [];
  const files = ["dist", ...source].flatMap((folder) => filesIn(PACKAGE, `${folder}/`));
  return hashOf(...["package.json", ...files].map((file) => readFileSync(join(PACKAGE, file))));
}
