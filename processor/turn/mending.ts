// What a turn puts right before it begins: a clock that was wrong, and a mail state that is older than its games.
import { keyOf } from "../club/club.ts";
import type { GameFile } from "../store/games/game-file.ts";
import type { ClubMail, GameMail } from "../store/mail/mail-state.ts";
import { gameIds } from "../store/paths.ts";
import { NEVER } from "./letters/outbox.ts";
import { DAY, HOUR, type Run } from "./run.ts";

/** Machines' clocks differ by less than this. */
const SLACK = HOUR;

/** Brings each time that has not yet come back to now, and says whether there was any. */
export function rewind(club: ClubMail, games: Iterable<GameMail>, now: number): boolean {
  let found = false;
  const back = (time: number, ahead = 0) => {
    if (time === NEVER || time <= now + ahead + SLACK) return time;
    found = true;
    return now;
  };
  const past = (sent: Record<number, number>) =>
    Object.fromEntries(Object.entries(sent).filter(([hour]) => back(Number(hour) * HOUR) === Number(hour) * HOUR));
  club.committed = back(club.committed);
  club.sent = past(club.sent);
  club.barredUntil &&= back(club.barredUntil, DAY);
  for (const mail of games) {
    mail.sent = past(mail.sent);
    for (const owed of mail.owed) owed.notBefore &&= back(owed.notBefore, DAY);
    for (const letter of mail.recent) letter.at = back(letter.at);
    for (const { clock } of mail.seats) {
      if (!clock?.since || back(clock.since) === clock.since) continue;
      clock.since = now;
      mail.due = now;
    }
  }
  return found;
}

/** The club's own games that the mail state does not know, oldest first. Games that it only publishes are not among them. */
export async function orphansOf(dir: string, key: string, known: Map<string, unknown>): Promise<GameFile[]> {
  const unknown = gameIds(dir).filter((id) => !known.has(id));
  if (unknown.length === 0) return [];
  const { GameFile } = await import("../store/games/game-file.ts");
  const files = unknown.flatMap((id) => (GameFile.isOf(dir, id, key) ? GameFile.open(dir, id, { key }) : []));
  const begun = (file: GameFile) => file.game.entry(0).at ?? "";
  return files.sort((a, b) => begun(a).localeCompare(begun(b)));
}

/** Says whether anything was mended. */
export async function mend(run: Run): Promise<boolean> {
  const rewound = rewind(run.post.club, run.post.games.values(), run.now);
  if (rewound) run.remark("An earlier turn's clock was ahead. The deadlines that it set now run from this one.");
  const orphans = await orphansOf(run.club.dir, keyOf(run.club), run.post.games);
  for (const file of orphans) {
    (await import("./letters/seats.ts")).adopt(run, run.add(file));
    run.remark(`The mail state did not know ${file.id}, and has been caught up with it.`);
  }
  return rewound || orphans.length > 0;
}
