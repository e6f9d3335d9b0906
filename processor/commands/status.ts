// The public state of a game, for a person at a terminal.

import type { Section } from "../../engine/table/contract.ts";
import type { Game } from "../../engine/table/log/game.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import { listed, plural } from "../../engine/table/words/phrases.ts";
import { statusOf } from "../../engine/table/words/status.ts";
import type { Club } from "../club/club.ts";
import { describeError } from "../fault.ts";
import { GameFile } from "../store/games/game-file.ts";
import { gameIds } from "../store/paths.ts";
import { complain, printable, progress } from "../terminal.ts";

function summaryOf(game: Game): string {
  const { title, game: id, phase, passages, waitingOn, paused } = statusOf(game);
  const waiting = waitingOn.length > 0 ? `, waiting on ${listed(waitingOn)}` : "";
  return `${id}: ${title} (${game.rules.title}, ${phase}), ${plural(passages, "passage")}${waiting}${paused ? ", paused" : ""}`;
}

const linesOf = ({ title, rows }: Section) => [
  `  ${title}`,
  ...rows.map(
    ({ label, text, coins, die }) =>
      `    ${label}${coins === undefined ? "" : ` ${coins}`}${die ? ` [${die}]` : ""}${text ? `: ${text}` : ""}`,
  ),
];

function detailOf(game: Game): string {
  const sheets = game.rules.sheets(game).map(({ name, seats, sections }) => {
    const players = listed(seats.map((seat) => nameAt(game.table, seat)));
    return [`${name}${players ? ` (${players})` : ""}`, ...sections.flatMap(linesOf)].join("\n");
  });
  const board = game.rules.board(game).flatMap(linesOf);
  return [summaryOf(game), ...sheets, ...(board.length > 0 ? [["On the table", ...board].join("\n")] : [])].join(
    "\n\n",
  );
}

export function printStatus({ dir }: Club, id: string | undefined, json: boolean): void {
  const print = (value: unknown, words: () => string) =>
    console.log(json ? JSON.stringify(value, null, 2) : printable(words()));
  if (id) {
    const { game } = GameFile.open(dir, id, { progress });
    print(statusOf(game), () => detailOf(game));
    return;
  }
  const games = gameIds(dir).flatMap((one) => {
    try {
      return GameFile.open(dir, one, { progress }).game;
    } catch (error) {
      complain(describeError(error));
      return [];
    }
  });
  print(games.map(statusOf), () => games.map(summaryOf).join("\n") || "No games yet. Start one with `nightpost new`.");
}
