// How often replies are understood as they were meant, each played in a real game.
import { readFileSync } from "node:fs";
import { rehearse } from "../../engine/table/playing/play.ts";
import { folded } from "../../engine/table/words/phrases.ts";
import { SITUATIONS } from "./situations.ts";

export const linesOf = (file) =>
  readFileSync(new URL(`../../${file}`, import.meta.url), "utf8")
    .split("\n")
    .filter(Boolean);

/** Where prose is asked for, in each game. */
const SCENES = ["active-in-scene", "guide-in-scene", "player-move", "gm-tells-outcome"];

/** The lines that did not go where they should. Story is right only as a whole passage, and talk only if nothing of it is public. */
export function missedProse(lines, kind) {
  const scenes = SCENES.map((name) => SITUATIONS[name]());
  return lines.filter((line, at) => {
    const { table, who } = scenes[at % scenes.length];
    const { game, chance, now } = table;
    const seat = table.seat(who);
    const { name, character } = table.status().players.findLast((one, other) => other !== seat && one.character);
    const text = line.replaceAll("{player}", name).replaceAll("{character}", character.split(" ")[0]);
    const { entry } = rehearse(game, chance, { seat, text, at: now, answering: { seen: game.log.length - 1 } });
    const events = entry?.events ?? [];
    if (kind === "story") return !events.some((event) => event.type === "PassageWritten" && event.text === text.trim());
    return events.some(({ type }) => !["WentAway", "Paused"].includes(type));
  });
}

/** What a reply does, less its table talk, and less case and punctuation. */
function effectOf(situation, text) {
  const { table, who } = SITUATIONS[situation]();
  const before = table.game.log.length;
  if (table.try(who, text).refused) return "refused";
  const events = table.game.log.slice(before).flatMap(({ events, sealed }) => [...events, ...(sealed?.events ?? [])]);
  return folded(JSON.stringify(events.filter(({ type }) => type !== "Talked")));
}

/** `means` is the same reply in exact orders, or as prose that is said to be story. */
export const missedAnswers = (lines) =>
  lines
    .map((line) => JSON.parse(line))
    .filter(({ situation, reply, means }) => effectOf(situation, reply) !== effectOf(situation, `${means}\n\nanyway`));
