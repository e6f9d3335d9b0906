// What has happened since a player's last letter.

import type { Told } from "../../../engine/table/contract.ts";
import { nameAt, namedAt } from "../../../engine/table/log/state.ts";
import { links } from "../../../engine/table/words/links.ts";
import { tellEntry } from "../../../engine/table/words/tell.ts";
import { type Context, type Range, siteLink } from "../context.ts";
import { aside, type Block, chapter, heading, prose, step } from "../layout/blocks.ts";
import { beginningOf, weightOf, wholeOf } from "../layout/room.ts";

type Shape = (text: string) => Block;

/** Secrets, whispers and safety orders have letters of their own. */
function shapeOf(context: Context, told: Told, entry: number): Shape | undefined {
  const who = (seat: number) => nameAt(namedAt(context.game.table, entry), seat);
  if (told.kind === "step") return step;
  if (told.kind === "chapter") return (title) => chapter(told.part, title);
  if (told.kind === "talk") return (text) => prose(`${who(told.seat)} · table talk`, text);
  if (told.kind !== "passage") return undefined;
  return (text) => prose(`${who(told.seat)} · passage ${told.number}${told.amended ? ", rewritten" : ""}`, text);
}

function restIs(context: Context): Block[] {
  const { game } = context.game.setup;
  const what = "More has happened than letters can hold, so this is only the latest.";
  if (!context.site) return [aside(`${what} Your host has the whole story, in games/${game}/game.yaml.`)];
  return [aside(what), ...siteLink(context, "Read it on the site", links.story(game))];
}

/**
 * Walks back from the end of the range until the room is full. No passage is cut, and the newest is always there.
 * With `allTalk`, it goes on for the table talk, which is nowhere else to be read.
 */
export function story(context: Context, { from, to }: Range, room: number, allTalk: boolean): Block[] {
  const newestFirst: Block[][] = [];
  const passages = new Set<number>();
  let left = room;
  for (let entry = to - 1; entry >= from && (left >= 0 || allTalk); entry--) {
    for (const told of tellEntry(context.game, entry, context.seat).reverse()) {
      const shape = shapeOf(context, told, entry);
      const passage = told.kind === "passage" ? told.number : 0;
      const wanted = allTalk && told.kind === "talk";
      if (!shape || (left < 0 && !wanted) || passages.has(passage)) continue;
      const blocks = wholeOf(told.kind === "chapter" ? told.title : told.text, shape);
      const first = passage > 0 && passages.size === 0;
      if (!wanted) left = first ? Math.max(0, left - weightOf(blocks)) : left - weightOf(blocks);
      if (left >= 0 || wanted) newestFirst.push(blocks);
      if (passage) passages.add(passage);
    }
  }
  return [...(left < 0 ? restIs(context) : []), ...newestFirst.reverse().flat()];
}

/** The newest passage, for a letter that asks something and has no news to go with it. */
export function whereWeWere(context: Context): Block[] {
  const { passages } = context.game;
  const number = passages.newest() ?? 0;
  const [passage, mark] = [passages.get(number), passages.mark(number)];
  const shape = passage && mark && shapeOf(context, { kind: "passage", ...passage, amended: false }, mark.entry);
  return passage && shape ? [heading("Where the story stands"), beginningOf(passage.text, 12_000, shape)] : [];
}
