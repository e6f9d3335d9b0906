import { type Zippable, zipSync } from "fflate";
import type { Edition } from "../book/theme.ts";
import { epubFiles } from "./epub-files.ts";

/** A zip holds local times, so this is a local time: the same bytes in every zone. */
const NO_TIME = "2000-01-01T00:00:00";

export function epubOf(edition: Edition): Uint8Array {
  const files: Zippable = {};
  for (const [name, text] of epubFiles(edition))
    files[name] = [Buffer.from(text), { level: name === "mimetype" ? 0 : 1 }];
  return zipSync(files, { mtime: NO_TIME });
}
