// The format of game.yaml and its volumes: a header, then a list of entries. docs/game-file.md describes it.

import { load } from "js-yaml";
import { Document, isSeq, Scalar, visit } from "yaml";
import * as z from "zod/mini";
import type { Event } from "../../../engine/table/log/entry.ts";
import { is } from "../../../engine/table/log/shapes.ts";

export const ENTRIES = "entries:\n";
/** Prose is always indented, so this can only be the start of an entry. */
export const ENTRY_START = "- entry: ";

export const Header = z.looseObject({
  format: z.number(),
  game: z.string(),
  title: z.string(),
  rules: z.string(),
  players: z.array(z.string()),
  settings: z.record(z.string(), z.string()),
  sequelOf: z.optional(z.string()),
  /** The game's keys, sealed under the club's. */
  key: z.string(),
  /** How many closed volumes come before this file's entries, and the hash of the last. */
  volumes: z.optional(is.count),
  previous: z.optional(z.string()),
});

const origin = { seat: z.optional(is.seat), at: z.optional(z.string()), scene: z.optional(z.string()), final: is.flag };
const events = z.array(z.looseObject({ type: z.string() }));

/** What an entry's `sealed` opens into. */
export const SealedPart = z.strictObject({
  ...origin,
  events: z.array(z.looseObject({ type: z.string(), readers: z.array(is.seat) })),
});

export const StoredEntry = z.strictObject({
  entry: z.number(),
  /** The versions that its events were written under: the table's, and the rule set's. */
  v: z.optional(z.tuple([is.count, is.count])),
  ...origin,
  /** A keyed hash of the message that made it. */
  reply: z.optional(z.string()),
  /** Likewise of its text and the letter that it answered. */
  words: z.optional(z.string()),
  events: z.optional(events),
  sealed: z.optional(z.string()),
});

export type Header = z.infer<typeof Header>;
export type StoredEntry = z.infer<typeof StoredEntry>;

const STYLE = { lineWidth: 0, indentSeq: false, flowCollectionPadding: false, doubleQuotedAsJSON: true };

/** What YAML allows only as an escape (YAML 1.2, 5.1), and the `yaml` package would write as it is. */
const UNPRINTABLE = /[\x7f-\x9f\ufeff\ufffe\uffff]/g;

/** One line for each event, except that a passage stands as a block of text. */
function format(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, map) {
      const text = map.has("passage") && map.get("text", true);
      if (text instanceof Scalar && /^\S/.test(String(text.value))) text.type = "BLOCK_LITERAL";
      else map.flow = map.has("type");
    },
    Pair(_, { key, value }) {
      if (String(key) === "v" && isSeq(value)) value.flow = true;
    },
    Scalar(_, scalar) {
      const text = String(scalar.value);
      if (text.search(UNPRINTABLE) >= 0 || (!scalar.type && /[\n\r]/.test(text))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document
    .toString(STYLE)
    .replace(UNPRINTABLE, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export const formatHeader = (header: Header) => format(header) + ENTRIES;

export const headerOf = (text: string) => parseAs(Header, text.slice(0, text.indexOf(`\n${ENTRIES}`) + 1));

export const formatEntry = (entry: Omit<StoredEntry, "events"> & { events?: Event[] }) => format([entry]);

/**
 * Nothing if the text is not YAML of that shape. The parser's own errors quote the source, so they are dropped.
 * Two YAML libraries are needed: docs/performance.md has the figures.
 */
export function parseAs<T>(schema: z.ZodMiniType<T>, text: string): T | undefined {
  try {
    return schema.safeParse(load(text, { maxAliases: 0 })).data;
  } catch {
    return undefined;
  }
}
