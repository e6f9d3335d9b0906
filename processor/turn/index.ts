// A turn: fetch, read, decide, append, commit, push, send, build.
import { type Arrival, type Fetched, MailFault, type Transport } from "../../mailer/transports/transport.ts";
import { updateSite } from "../build.ts";
import { openClub } from "../club.ts";
import { describeError } from "../fault.ts";
import type { Account } from "./account.ts";
import { DAY, type Desk, HOUR } from "./desk.ts";
import { type SittingOptions, sit } from "./sitting.ts";

export interface TurnOptions extends SittingOptions {
  /** False leaves the site as it is. */
  site?: boolean;
}

/** GitHub switches off the schedule of a repository that has had no commit for 60 days. */
const KEEP_ALIVE = 30 * DAY;
/** Strangers' mail is cheaper to look at again than to commit for, up to a point. */
const MOST_PASSED_OVER = 50;

export async function turn(dir: string, options: TurnOptions = {}): Promise<Account> {
  let acknowledge = () => {};
  const account = await sit(dir, options, {
    message: "Take a turn",
    async run(desk, transport) {
      const cursors = JSON.stringify(desk.post.club.cursors);
      const mail = await readPost(desk, transport);
      acknowledge = () => mail?.fetched.acknowledge([...mail.waiting.keys()]);
      // A reply that could not be fetched or applied might be the very one that a clock is waiting for.
      const withheld = JSON.stringify(desk.post.club.withheld);
      if (mail && !isMissingMail(desk, mail.fetched.withheld)) await passTime(desk, new Set(mail.waiting.values()));
      if (desk.games.size > 0) {
        const { oweNews } = await import("./news.ts");
        for (const game of desk.games.values()) oweNews(desk, game);
      }
      const playing = [...desk.post.games.values()].some(({ finished }) => !finished);
      const moved = JSON.stringify(desk.post.club.cursors) !== cursors;
      return (
        (playing && desk.now - desk.post.club.committed >= KEEP_ALIVE) ||
        JSON.stringify(desk.post.club.withheld) !== withheld ||
        (moved && mail !== undefined && (mail.fetched.arrivals.length >= MOST_PASSED_OVER || mail.waiting.size > 0))
      );
    },
    stored: () => acknowledge(),
  });
  if (options.site === false) return account;
  try {
    const { built, problems } = await updateSite(openClub(dir, options.env), options);
    account.built = built;
    account.problems.push(...problems);
  } catch (error) {
    account.problems.push(`The site was not built. ${describeError(error)}`);
  }
  return account;
}

/** Nothing if the fetch was not complete. What was applied before it failed stands, and is known again next time. */
async function readPost(
  desk: Desk,
  transport: Transport,
): Promise<{ fetched: Fetched; waiting: Map<Arrival, string> } | undefined> {
  try {
    const fetched = await transport.fetch(desk.post.club.cursors);
    const pieces =
      fetched.arrivals.length > 0 ? await (await import("./sorting.ts")).sortMail(desk, fetched.arrivals) : [];
    const waiting = pieces.length > 0 ? await (await import("./intake.ts")).takeIn(desk, fetched, pieces) : new Map();
    desk.post.club.cursors = fetched.cursors([...waiting.keys()]);
    return { fetched, waiting };
  } catch (error) {
    if (!(error instanceof MailFault)) throw error;
    desk.report("The mail could not be fetched, so no deadline was applied.", error);
    return undefined;
  }
}

/** What the server withholds may be a reply, so deadlines wait for it, but only for an hour. */
function isMissingMail(desk: Desk, names: string[]): boolean {
  const { club } = desk.post;
  const since = names.map((name) => [name, Math.min(desk.now, club.withheld?.[name] ?? desk.now)] as const);
  club.withheld = names.length > 0 ? Object.fromEntries(since) : undefined;
  const fresh = since.some(([, time]) => desk.now - time < HOUR);
  if (fresh)
    desk.problem(
      "The mail server would not hand over the mail in full. The rest was played, but no deadline was applied. The next turn tries again.",
    );
  else if (names.length > 0)
    desk.remark(
      "The mail server still withholds some mail, and play goes on without it. `nightpost doctor` says more.",
    );
  return fresh;
}

async function passTime(desk: Desk, except: Set<string>): Promise<void> {
  for (const [id, { due }] of desk.post.games) {
    const game = due !== null && due <= desk.now && !except.has(id) && desk.has(id) && (await desk.open(id));
    if (!game) continue;
    const { meetDeadlines } = await import("./clocks.ts");
    try {
      meetDeadlines(desk, game);
    } catch (error) {
      desk.report(`A deadline in ${id} must wait.`, error);
    }
  }
}
