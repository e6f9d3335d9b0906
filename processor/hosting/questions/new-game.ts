// `nightpost new` on a terminal asks for what its flags left out.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ruleSetNamed, ruleSets } from "../../../engine/rule-sets.ts";
import { DEFAULT_PACE, parsePace } from "../../../engine/table/asks/pace.ts";
import type { RuleSet } from "../../../engine/table/contract.ts";
import { beginGame, type Founding, MOST_SEATS } from "../../../engine/table/playing/begin.ts";
import { Refusal } from "../../../engine/table/playing/verdict.ts";
import { folded, listed } from "../../../engine/table/words/phrases.ts";
import { addressOf, type Club, keyOf } from "../../club/club.ts";
import { mailboxOf } from "../../club/mailbox.ts";
import { checkGameName, type NewGame, parsePlayer } from "../../club/new-game.ts";
import { readScenario, scenarioNames } from "../../club/scenarios.ts";
import { chanceOf } from "../../store/games/chance.ts";
import { Post } from "../../store/mail/post.ts";
import { gamePath } from "../../store/paths.ts";
import { newKey } from "../../store/seal.ts";
import { catchUp } from "../commit.ts";
import { asking, askText, askYes, choose, intro, outro, problemIn } from "./ask.ts";

const shortName = (title: string) =>
  title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .match(/[a-z0-9]+/g)
    ?.slice(0, 5)
    .join("-");

/** Nothing if the host decides against it. */
export async function askGame(club: Club, given: Partial<NewGame>): Promise<NewGame | undefined> {
  // Nobody should type in a table of players only to learn that nothing can be sent.
  await catchUp(club.dir);
  Post.open(club.dir, keyOf(club));
  mailboxOf(club);
  intro("A new game");
  return asking("Stopped. Nobody was invited.", async () => {
    const rules =
      given.rules ?? (await choose("Which game?", Object.fromEntries(ruleSets.map(({ id, title }) => [id, title]))));
    const ruleSet = ruleSetNamed(rules.toLowerCase());
    const players = given.players ?? (await askPlayers(club, ruleSet?.fewestSeats ?? 1));
    const seats = players.map(parsePlayer);
    const hasStart = given.scenario ?? given.sequelOf ?? given.set;
    const start = ruleSet && !hasStart ? await askScenario(ruleSet, seats) : undefined;
    const title = given.title ?? (given.id ? undefined : await askTitle(start?.title));
    const id = given.id ?? (await askShortName(club, title));
    const set = [...(given.set ?? [])];
    if (!given.players && !set.some((one) => /^\s*pace\s*=/i.test(one))) set.push(`pace=${await askPace()}`);
    const agreed = await askYes(`Invite ${listed(seats.map(({ name }) => name))} now?`);
    outro(agreed ? "Inviting them…" : "Nobody was invited.");
    return agreed ? { ...given, id, rules, title, players, set, scenario: start?.name ?? given.scenario } : undefined;
  });
}

/** Offers only those with which these players could begin. */
async function askScenario(rules: RuleSet, players: Founding["players"]) {
  const table = { game: "trial", title: "Trial", players, settings: {}, at: new Date().toISOString() };
  const fitting = scenarioNames()
    .filter((name) => !problemIn(() => readScenario(rules, name)))
    .map((name) => ({ name, ...readScenario(rules, name) }))
    .filter(({ scenario }) => !(beginGame(rules, chanceOf(newKey()), { ...table, scenario }) instanceof Refusal));
  if (fitting.length === 0) return undefined;
  const chosen = await choose("Start from a scenario? `nightpost scenarios` describes them, with content notes.", {
    "": "No: we will make it all up",
    ...Object.fromEntries(fitting.map(({ name, title }) => [name, title ?? name])),
  });
  return fitting.find(({ name }) => name === chosen);
}

const askTitle = (usual?: string) =>
  askText("The story's title", { usual, check: (title) => (title ? undefined : "Give it one, like The Salt House.") });

function askShortName({ dir }: Club, title = ""): Promise<string> {
  const check = (id: string) =>
    problemIn(() => checkGameName(id))?.concat(" Use lower-case letters, digits and hyphens.") ??
    (existsSync(join(dir, gamePath(id))) ? "There is already a game of that name." : undefined);
  return askText("A short name, for its folder and its page", { usual: shortName(title), check });
}

const askPace = () =>
  askText("How long has a player to reply, before a reminder?", {
    usual: DEFAULT_PACE,
    check: (pace) => (parsePace(pace) ? undefined : "Write a time such as 36h, 3d or 1w."),
  });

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
    const first = " (the host, and the GM if the game has one), like Ann ann@example.org";
    const hint = seat === 0 ? first : seat < fewest ? "" : ", or Enter if that is everyone";
    const player = await askText(`Player ${seat + 1}${hint}`, { check });
    if (!player) break;
    players.push(player);
  }
  return players;
}
