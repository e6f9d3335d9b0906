// Keeping a letter small. Gmail clips a message near 100 KB, and with it the question and the closing marker.
import { aside, type Block } from "./blocks.ts";

/** What a letter's blocks may weigh, leaving room within 80 KB for its headers, page and line breaks. */
export const ROOM = 70_000;

/** Bytes in the mail. Quoted-printable spends three on `=` and on each byte that is not ASCII, and Base64 four on three. */
function bytesOf(text: string): number {
  const plain = text.replace(/[^ -<>-~]/g, "").length;
  const bytes = new TextEncoder().encode(text).length;
  return Math.min(plain + 3 * (bytes - plain), 1.4 * bytes);
}

export const weightOf = (blocks: Block[]) =>
  blocks.reduce((sum, block) => sum + bytesOf(block.text) + bytesOf(block.html.markup) + 6, 0);

/** As many of the blocks as fit, and then a word about the rest. */
export function within(room: number, blocks: Iterable<Block>, rest: string): Block[] {
  const kept: Block[] = [];
  let left = room;
  for (const block of blocks) {
    left -= weightOf([block]);
    if (left < 0) return [...kept, aside(rest)];
    kept.push(block);
  }
  return kept;
}

/** A block for as much of a text's beginning as fits. */
export function beginningOf(text: string, room: number, shape: (text: string) => Block): Block {
  for (let length = Math.min(text.length, Math.floor(room / 2)); ; length = Math.floor(length * 0.75)) {
    const block = shape(length === text.length ? text : `${text.slice(0, length).replace(/\s\S{0,30}$/, "")}…`);
    if (length <= 0 || weightOf([block]) <= room) return block;
  }
}

const HEAVIEST = 50_000;

/** The whole of a text, in as many blocks as it takes for each to fit a letter. */
export function wholeOf(text: string, shape: (text: string) => Block): Block[] {
  const block = text.length < HEAVIEST / 2 && shape(text);
  if (block && weightOf([block]) <= HEAVIEST) return [block];
  const half = text.slice(0, Math.ceil(text.length * 0.6)).replace(/\p{Surrogate}$/u, "");
  const breaks = ["\n\n", ". ", " "].map((mark) => half.lastIndexOf(mark) + mark.length);
  const cut = breaks.find((at) => at > half.length / 2) ?? half.length;
  return [text.slice(0, cut), text.slice(cut)].flatMap((part) => wholeOf(part.trim(), shape));
}

/** A letter too long for one message goes as several. The last is filled first, since it has the question. */
export function inParts(blocks: Block[]): Block[][] {
  const parts: Block[][] = [[]];
  let left = ROOM;
  for (const block of blocks.toReversed()) {
    const weight = weightOf([block]);
    if (weight > left && left < ROOM) {
      parts.unshift([]);
      left = ROOM;
    }
    parts[0]?.unshift(block);
    left -= weight;
  }
  return parts;
}
