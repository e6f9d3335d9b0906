// `nightpost new` on a terminal asks for what its flags left out.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ruleSetNamed, ruleSets } from "../../engine/rule-sets.ts";
import { MOST_SEATS } from "../../engine/table/begin.ts";
import { DEFAULT_PACE, parsePace } from "../../engine/table/pace.ts";
import { folded, listed } from "../../engine/table/phrases.ts";
import { addressOf, type Club, keyOf, mailboxOf } from "../club.ts";
import { checkGameName, type NewGame, parsePlayer } from "../new-game.ts";
import { gamePath } from "../store/paths.ts";
import { asking, askText, askYes, choose, intro, outro } from "./ask.ts";

const shortName = (title: string) =>
  title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .match(/[a-z0-9]+/g)
    ?.slice(0, 5)
    .join("-");

function problemIn(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Nothing if the host decides against it. */
export function askGame(club: Club, given: Partial<NewGame>): Promise<NewGame | undefined> {
  // Nobody should type in a table of players only to learn that nothing can be sent.
  keyOf(club);
  mailboxOf(club);
  intro("A new game");
  return asking("Stopped. Nobody was invited.", async () => {
    const rules =
      given.rules ?? (await choose("Which game?", Object.fromEntries(ruleSets.map(({ id, title }) => [id, title]))));
    const title =
      given.title ?? (given.id ? undefined : await askText("The story's title", { usual: "The Salt House" }));
    const check = (id: string) =>
      problemIn(() => checkGameName(id))?.concat(" Use lower-case letters, digits and hyphens.") ??
      (existsSync(join(club.dir, gamePath(id))) ? "There is already a game of that name." : undefined);
    const id =
      given.id ??
      (await askText("A short name, for its folder and its page", { usual: shortName(title ?? ""), check }));
    const players = given.players ?? (await askPlayers(club, ruleSetNamed(rules.toLowerCase())?.fewestSeats ?? 1));
    const set = [...(given.set ?? [])];
    if (!given.players && !set.some((one) => /^\s*pace\s*=/i.test(one))) {
      const check = (pace: string) => (parsePace(pace) ? undefined : "Write a time such as 36h, 3d or 1w.");
      set.push(
        `pace=${await askText("How long has a player to reply, before a reminder?", { usual: DEFAULT_PACE, check })}`,
      );
    }
    const names = players.map((player, seat) => parsePlayer(player, seat).name);
    const agreed = await askYes(`Invite ${listed(names)} now?`);
    outro(agreed ? "Inviting them…" : "Nobody was invited.");
    return agreed ? { ...given, id, rules, title, players, set } : undefined;
  });
}

async function askPlayers(club: Club, fewest: number): Promise<string[]> {
  const players: string[] = [];
  const check = (typed: string) => {
    if (!typed) return players.length < fewest ? `This game takes at least ${fewest} players.` : undefined;
    if (problemIn(() => parsePlayer(typed, players.length)))
      return "Write a name and an address, like Ann ann@example.org";
    const { name, address } = parsePlayer(typed, players.length);
    if (address === addressOf(club)) return "The club's own address cannot hold a seat.";
    const twin = players
      .map(parsePlayer)
      .find((other) => other.address === address || folded(other.name) === folded(name));
    return twin && `${twin.name} already has that name or address.`;
  };
  while (players.length < MOST_SEATS) {
    const seat = players.length;
    const hint =
      seat === 0 ? " (the host), like Ann ann@example.org" : seat < fewest ? "" : ", or Enter if that is everyone";
    const player = await askText(`Player ${seat + 1}${hint}`, { check });
    if (!player) break;
    players.push(player);
  }
  return players;
}
