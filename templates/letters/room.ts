// Keeping a letter small. Gmail clips a message near 100 KB, and with it the question and the closing marker.
import { aside, type Block } from "./blocks.ts";

/** What a letter's blocks may weigh, leaving room within 80 KB for its headers, page and line breaks. */
export const ROOM = 70_000;

/** Bytes in the mail, at worst: quoted-printable spends three on `=` and on each byte that is not ASCII. */
function bytesOf(text: string): number {
  const plain = text.replace(/[^ -<>-~]/g, "").length;
  return plain + 3 * (new TextEncoder().encode(text).length - plain);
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
