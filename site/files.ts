// The package's own files, and the listing of a folder.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manual } from "./pages/guide.ts";

/** Every file below a folder, in order, with forward slashes. Links are listed and not followed. */
export function filesIn(folder: string, below = ""): string[] {
  if (!existsSync(join(folder, below))) return [];
  return readdirSync(join(folder, below), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesIn(folder, `${below}${entry.name}/`) : below + entry.name))
    .sort();
}

export function manual(dist: string, name: string): Manual | undefined {
  const file = join(dist, "manual", `${name}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}
