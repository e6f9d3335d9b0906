// What has happened since a player's last letter.
import { nameAt, namedAt } from "../../engine/table/state.ts";
import { type Told, tellEntry } from "../../engine/table/tell.ts";
import { links } from "../links.ts";
import { aside, type Block, chapter, heading, notice, prose, step } from "./blocks.ts";
import { type Desk, type Range, siteLink } from "./desk.ts";
import { beginningOf, weightOf, within } from "./room.ts";
import { limits } from "./sheet.ts";

/** Entries that tell this reader nothing fill no room, so the walk back needs an end of its own. */
const MOST_ENTRIES = 500;
/** How far past the last of the story that fits it still looks for table talk. */
const ENTRIES_FOR_TALK = 30;
const SAFETY_ROOM = 8000;
const TALK_ROOM = 4000;
const LEAST_ROOM = 1000;

type Shape = (text: string) => Block;

/** Secrets and whispers have letters of their own, and Lines and Veils a place of their own. */
function shapeOf(desk: Desk, told: Told, entry: number): Shape | undefined {
  const who = (seat: number) => nameAt(namedAt(desk.game.table, entry), seat);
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

/** Gathers the story newest first, for as long as there is room. */
class CatchUp {
  readonly newestFirst: Block[] = [];
  readonly safety: string[] = [];
  full = false;
  private readonly passages = new Set<number>();

  constructor(
    private readonly desk: Desk,
    private left: number,
  ) {}

  read(entry: number): void {
    const { game, seat } = this.desk;
    const struck = game.entry(entry).events.some(({ type }) => type === "PassageStruck");
    for (const told of tellEntry(game, entry, seat).reverse()) {
      const text = told.kind === "chapter" ? told.title : told.text;
      const shape = shapeOf(this.desk, told, entry);
      if (struck || told.kind === "limit") this.safety.push(text);
      else if (shape && told.kind === "talk") this.addTalk(text, shape);
      else if (shape && !this.full) this.add(text, shape, told.kind === "passage" ? told.number : undefined);
    }
  }

  private keep(...blocks: Block[]): void {
    this.newestFirst.push(...blocks.reverse());
    this.left -= weightOf(blocks);
  }

  /** Table talk is on no site, so it may use room that the story may not. */
  private addTalk(text: string, shape: Shape): void {
    if (this.left > LEAST_ROOM) this.keep(beginningOf(text, this.left, shape));
    else this.full = true;
  }

  private add(text: string, shape: Shape, passage: number | undefined): void {
    if (passage && this.passages.has(passage)) return;
    const room = this.left - TALK_ROOM;
    const block = text.length < room ? shape(text) : undefined;
    if (block && weightOf([block]) <= room) {
      this.keep(block);
    } else if (passage && this.passages.size === 0 && room > LEAST_ROOM) {
      const rest = restIs(this.desk, "This passage is too long for a letter.", passage);
      this.keep(beginningOf(text, room * 0.8, shape), ...rest);
    } else {
      this.full = true;
    }
    if (passage) this.passages.add(passage);
  }
}

/** Walks back from the end of the range until the room is full, so that a long absence costs no more than a short one. */
export function story(desk: Desk, { from, to }: Range, room: number): Block[] {
  const told = new CatchUp(desk, room - SAFETY_ROOM);
  let earliest = Math.max(from, to - MOST_ENTRIES);
  for (let at = to - 1; at >= earliest; at--) {
    told.read(at);
    if (told.full) earliest = Math.max(earliest, at - ENTRIES_FOR_TALK);
  }
  const whole = !told.full && earliest === from;
  // Sorted, since the order of their coming could hint at who sent them.
  const care = [...told.safety.sort().map(notice), ...(whole ? [] : limits(desk))];
  return [
    ...(whole ? [] : restIs(desk, "More has happened than a letter can hold, so this is only the latest.", undefined)),
    ...told.newestFirst.reverse(),
    ...(care.length > 0 ? [heading("For everyone's comfort")] : []),
    ...within(SAFETY_ROOM - 1500, care, "There is more. `status` lists the Lines and Veils."),
  ];
}

/** The newest passage, for a letter that asks something and has no news to go with it. */
export function whereWeWere(desk: Desk): Block[] {
  const { passages } = desk.game;
  const number = passages.newest() ?? 0;
  const [passage, mark] = [passages.get(number), passages.mark(number)];
  const shape = passage && mark && shapeOf(desk, { kind: "passage", ...passage, amended: false }, mark.entry);
  return passage && shape ? [heading("Where the story stands"), beginningOf(passage.text, 12_000, shape)] : [];
}
