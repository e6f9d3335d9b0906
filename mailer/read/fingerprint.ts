// A letter that we sent, remembered as the length and hash of each sentence. Only letters and digits count, so
// wrapping, quote marks and emphasis change nothing.
import { REPLY_KEY } from "../../engine/table/reading/guards.ts";

export interface Chunk {
  length: number;
  hash: number;
}

const MOST_CHUNKS = 80;
/** A chunk is written in seven characters of base 36: two for its length and five for its hash. */
const LONGEST = 36 ** 2 - 1;
const HASHES = 36 ** 5;

export const SENTENCE_END = /(?<=[.!?…。][*_"'”’)]{0,3})\s/;

/** Left out is what the two parts show differently: the addresses of links, and the numbers of ready replies and dice. */
export const lettersOf = (text: string) =>
  text
    .replace(/(?:https?:\/\/|mailto:)[^\s>]*|\b(?:link for )?reply \d:|\[die (?=\d)/gi, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

/** FNV-1a. */
export function hashOf(letters: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < letters.length; at++) hash = Math.imul(hash ^ letters.charCodeAt(at), 0x01000193);
  return (hash >>> 0) % HASHES;
}

/** Joins neighbours until each is at least so long, or as long as a chunk can be. */
function joined(sentences: string[], least: number): string[] {
  const chunks: string[] = [];
  for (const sentence of sentences) {
    const last = chunks.at(-1);
    if (last && last.length < least && last.length + sentence.length <= LONGEST) chunks[chunks.length - 1] += sentence;
    else chunks.push(sentence);
  }
  return chunks;
}

const written = (number: number, width: number) => number.toString(36).padStart(width, "0");

/** A fingerprint opens with a hash of its letter's reply key. */
export const isOfKey = (print: string, key: string) => print.startsWith(written(hashOf(key), 5));

export function fingerprint({ subject, text }: { subject: string; text: string }): string {
  const sentences = text
    .split(/\n[ \t\r]*\n/)
    .flatMap((paragraph) => paragraph.split(SENTENCE_END))
    .flatMap((sentence) => lettersOf(sentence).match(new RegExp(`.{1,${LONGEST}}`, "g")) ?? []);
  let chunks = sentences;
  for (let least = 16; chunks.length > MOST_CHUNKS && least < LONGEST; least *= 1.5) chunks = joined(sentences, least);
  // Of a very long letter, the end is kept: that is where the question and the sheet are.
  const kept = chunks.slice(-MOST_CHUNKS).map((chunk) => written(chunk.length, 2) + written(hashOf(chunk), 5));
  return written(hashOf(subject.match(REPLY_KEY)?.at(-1) ?? ""), 5) + kept.join("");
}

export const chunksOf = (print: string): Chunk[] =>
  (print.slice(5).match(/.{7}/g) ?? []).map((chunk) => ({
    length: Number.parseInt(chunk.slice(0, 2), 36),
    hash: Number.parseInt(chunk.slice(2), 36),
  }));
