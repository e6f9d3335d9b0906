import { createHash } from "node:crypto";
import type { Html } from "../../engine/table/words/html.ts";

const UNWRITABLE = /[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** XML has no way at all to write most control characters, so they go. Unlike HTML, it cannot hold a bare `]]>`. */
export const xml = ({ markup }: Html) =>
  `<?xml version="1.0" encoding="utf-8"?>\n${markup.replace(UNWRITABLE, "").replaceAll("]]>", "]]&gt;")}\n`;

/** A lasting identifier that does not depend on where the site is served. */
export function urnOf(...parts: (string | number)[]): string {
  const hex = createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  return `urn:uuid:${hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5")}`;
}

export const toTheSecond = (time: string) => new Date(time).toISOString().replace(/\.\d+/, "");
