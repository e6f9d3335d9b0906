// A turn: fetch, read, decide, append, commit, push, send, build.
import { type Arrival, type Fetched, MailFault, type Transport } from "../../mailer/transports/transport.ts";
import { openClub } from "../club/club.ts";
import { updateSite } from "../club/site.ts";
import { describeError } from "../fault.ts";
import { DAY, HOUR, type Run } from "./run.ts";
import type { Summary } from "./summary.ts";
import { type TransactionOptions, transact } from "./transaction.ts";

export interface TurnOptions extends TransactionOptions {
  /** False leaves the site as it is. */
  site?: boolean;
}

/** GitHub switches off the schedule of a repository that has had no commit for 60 days. */
const KEEP_ALIVE = 30 * DAY;
/** Strangers' mail is cheaper to look at again than to commit for, up to a point. */
const MOST_PASSED_OVER = 50;

export async function turn(dir: string, options: TurnOptions = {}): Promise<Summary> {
  let acknowledge = () => {};
  const summary = await transact(dir, options, {
    message: "Take a turn",
    async run(run, transport) {
      const cursors = JSON.stringify(run.post.club.cursors);
      const mail = await readPost(run, transport);
      acknowledge = () => mail?.fetched.acknowledge([...mail.waiting.keys()]);
      // A reply that could not be fetched or applied might be the very one that a clock is waiting for.
      const withheld = JSON.stringify(run.post.club.withheld);
      if (mail && !isMissingMail(run, mail.fetched.withheld)) await passTime(run, new Set(mail.waiting.values()));
      if (run.games.size > 0) {
        const { oweNews } = await import("./letters/news.ts");
        for (const game of run.games.values()) oweNews(run, game);
      }
      const playing = [...run.post.games.values()].some(({ finished }) => !finished);
      const moved = JSON.stringify(run.post.club.cursors) !== cursors;
      return (
        (playing && run.now - run.post.club.committed >= KEEP_ALIVE) ||
        JSON.stringify(run.post.club.withheld) !== withheld ||
        (moved && mail !== undefined && (mail.fetched.arrivals.length >= MOST_PASSED_OVER || mail.waiting.size > 0))
      );
    },
    stored: () => acknowledge(),
  });
  if (options.site === false) return summary;
  try {
    const { built, problems } = await updateSite(openClub(dir, options.env), options);
    summary.built = built;
    summary.problems.push(...problems);
  } catch (error) {
    summary.problems.push(`The site was not built. ${describeError(error)}`);
  }
  return summary;
}

/** Nothing if the fetch was not complete. What was applied before it failed stands, and is known again next time. */
async function readPost(
  run: Run,
  transport: Transport,
): Promise<{ fetched: Fetched; waiting: Map<Arrival, string> } | undefined> {
  try {
    const fetched = await transport.fetch(run.post.club.cursors);
    const sorted =
      fetched.arrivals.length > 0 ? await (await import("./replies/sorting.ts")).sortMail(run, fetched.arrivals) : [];
    const waiting =
      sorted.length > 0 ? await (await import("./replies/intake.ts")).takeIn(run, fetched, sorted) : new Map();
    run.post.club.cursors = fetched.cursors([...waiting.keys()]);
    return { fetched, waiting };
  } catch (error) {
    if (!(error instanceof MailFault)) throw error;
    run.report("The mail could not be fetched, so no deadline was applied.", error);
    return undefined;
  }
}

/** What the server withholds may be a reply, so deadlines wait for it, but only for an hour. */
function isMissingMail(run: Run, names: string[]): boolean {
  const { club } = run.post;
  const since = names.map((name) => [name, Math.min(run.now, club.withheld?.[name] ?? run.now)] as const);
  club.withheld = names.length > 0 ? Object.fromEntries(since) : undefined;
  const fresh = since.some(([, time]) => run.now - time < HOUR);
  if (fresh)
    run.problem(
      "The mail server would not hand over the mail in full. The rest was played, but no deadline was applied. The next turn tries again.",
    );
  else if (names.length > 0)
    run.remark("The mail server still withholds some mail, and play goes on without it. `nightpost doctor` says more.");
  return fresh;
}

async function passTime(run: Run, except: Set<string>): Promise<void> {
  for (const [id, { due }] of run.post.games) {
    const game = due !== null && due <= run.now && !except.has(id) && run.has(id) && (await run.open(id));
    if (!game) continue;
    const { meetDeadlines } = await import("./clocks.ts");
    try {
      meetDeadlines(run, game);
    } catch (error) {
      run.report(`A deadline in ${id} must wait.`, error);
    }
  }
}
