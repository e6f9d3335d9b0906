// What has happened since a player's last letter.
import { nameAt } from "../../engine/table/state.ts";
import { type Told, tellEntry } from "../../engine/table/tell.ts";
import { links } from "../links.ts";
import { aside, type Block, chapter, heading, notice, prose, step } from "./blocks.ts";
import { type Desk, type Range, siteLink } from "./desk.ts";
import { beginningOf, weightOf, within } from "./room.ts";
import { limits } from "./sheet.ts";

/** Entries that tell this reader nothing fill no room, so the walk back needs an end of its own. */
const MOST_ENTRIES = 500;
const SAFETY_ROOM = 8000;

/** Secrets and whispers have letters of their own, and Lines and Veils a place of their own. */
function shapeOf(desk: Desk, told: Told): ((text: string) => Block) | undefined {
  const who = (seat: number) => nameAt(desk.game.table, seat);
  if (told.kind === "step") return step;
  if (told.kind === "chapter") return (title) => chapter(told.part, title);
  if (told.kind === "talk") return (text) => prose(`${who(told.seat)} · table talk`, text);
  if (told.kind !== "passage") return undefined;
  return (text) => prose(`${who(told.seat)} · passage ${told.number}${told.amended ? ", rewritten" : ""}`, text);
}

function restIs(desk: Desk, what: string, passage: number | undefined): Block[] {
  const { game } = desk.game.setup;
  if (!desk.site) return [aside(`${what} Your host has the whole story, in games/${game}/game.yaml.`)];
  return [
    aside(what),
    ...siteLink(desk, "Read it on the site", passage ? links.passage(game, passage) : links.story(game)),
  ];
}

/** Walks back from the end of the range until the room is full, so that a long absence costs no more than a short one. */
export function story(desk: Desk, { from, to }: Range, room: number): Block[] {
  const { game, seat } = desk;
  const newestFirst: Block[] = [];
  const safety: string[] = [];
  const passages = new Set<number>();
  let left = room - SAFETY_ROOM;
  let whole = to - from <= MOST_ENTRIES;

  walk: for (let at = to - 1; at >= Math.max(from, to - MOST_ENTRIES); at--) {
    const struck = game.entry(at).events.some(({ type }) => type === "PassageStruck");
    for (const told of tellEntry(game, at, seat).reverse()) {
      const text = told.kind === "chapter" ? told.title : told.text;
      const shape = struck ? undefined : shapeOf(desk, told);
      if (struck || told.kind === "limit") safety.push(text);
      if (!shape || (told.kind === "passage" && passages.has(told.number))) continue;
      const block = text.length < left ? shape(text) : undefined;
      if (block && weightOf([block]) <= left) {
        newestFirst.push(block);
        left -= weightOf([block]);
      } else if (told.kind === "passage" && passages.size === 0 && left > 8000) {
        const rest = restIs(desk, "This passage is too long for a letter.", told.number);
        const beginning = beginningOf(text, left * 0.8, shape);
        newestFirst.push(...rest.reverse(), beginning);
        left -= weightOf([beginning, ...rest]);
      } else {
        whole = false;
        break walk;
      }
      if (told.kind === "passage") passages.add(told.number);
    }
  }

  const earlier = whole
    ? []
    : restIs(desk, "More has happened than a letter can hold, so this is only the latest.", undefined);
  // Sorted, since the order of their coming could hint at who sent them.
  const news = safety.sort().map(notice);
  const care = [...news, ...(whole ? [] : limits(desk))];
  return [
    ...earlier,
    ...newestFirst.reverse(),
    ...(care.length > 0 ? [heading("For everyone's comfort")] : []),
    ...within(SAFETY_ROOM - 1500, care, "There is more. `status` lists the Lines and Veils."),
  ];
}

/** The newest passage, for a letter that asks something and has no news to go with it. */
export function whereWeWere(desk: Desk): Block[] {
  const passage = desk.game.passages.get(desk.game.passages.newest() ?? 0);
  const shape = passage && shapeOf(desk, { kind: "passage", ...passage, amended: false });
  return shape ? [heading("Where the story stands"), beginningOf(passage.text, 12_000, shape)] : [];
}
