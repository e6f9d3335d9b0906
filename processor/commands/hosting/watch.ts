// `nightpost watch`: a turn whenever mail arrives or a deadline falls due.
import { listen } from "../../../mailer/transports/listen.ts";
import { type Club, keyOf } from "../../club/club.ts";
import { checkMailbox, mailboxOf } from "../../club/mailbox.ts";
import { describeError } from "../../fault.ts";
import { Post } from "../../store/mail/post.ts";
import { turn } from "../../turn/index.ts";
import { newSummary, type Summary, tellSummary } from "../../turn/summary.ts";

/** A turn comes at least this often: another checkout may have begun a game, and a server may stay silent. */
const LONGEST_REST = 5 * 60_000;
const FIRST_RETRY = 2_000;

const stamped = (text: string) => `${new Date().toISOString().slice(0, 19)}Z ${text}`;

/** Runs until the signal, and then finishes the turn under way. */
export async function watch(club: Club, { site }: { site: boolean }, stop: AbortSignal): Promise<void> {
  // No amount of trying again mends a wrong key or a missing password.
  const post = Post.open(club.dir, keyOf(club));
  checkMailbox(club, post);
  const mailbox = mailboxOf(club, post);
  const bell = new Bell();
  stop.addEventListener("abort", bell.ring);

  let lost: string | undefined;
  const listening = listen(
    mailbox,
    {
      mail: bell.ring,
      ready() {
        console.log(stamped(lost ? "Watching the mailbox again." : "Watching the mailbox. Ctrl-C stops."));
        lost = undefined;
        bell.ring();
      },
      lost(fault) {
        if (lost !== fault.message) console.error(stamped(`${describeError(fault)} Still trying.`));
        lost = fault.message;
      },
    },
    stop,
  );

  let retry = FIRST_RETRY;
  let known: string[] = [];
  await bell.wait(FIRST_RETRY);
  while (!stop.aborted) {
    const began = Date.now();
    const summary = await turn(club.dir, { site }).catch((error) => ({
      ...newSummary(),
      problems: [describeError(error)],
    }));
    tellNews(summary, known);
    known = [...summary.problems, ...summary.remarks];
    // Work that was due before this turn and is still due is stuck, and must not make the loop spin.
    const stuck = summary.nextDue <= began;
    const failed = stuck || summary.problems.length > 0;
    const untilDue = stuck ? LONGEST_REST : summary.nextDue - Date.now();
    await bell.wait(Math.min(untilDue, failed ? retry : LONGEST_REST));
    retry = failed ? Math.min(retry * 4, LONGEST_REST) : FIRST_RETRY;
  }
  await listening;
  console.log(stamped("Stopped."));
}

/** Says nothing of an idle turn, or of what was said last time. */
function tellNews(summary: Summary, known: string[]): void {
  const isNew = (line: string) => !known.includes(line);
  const remarks = summary.remarks.filter(isNew);
  if (summary.committed || summary.built || remarks.length > 0)
    console.log(stamped(tellSummary({ ...summary, remarks })));
  for (const problem of summary.problems.filter(isNew)) console.error(stamped(problem));
}

/** A ring while nobody waits is kept, so mail that comes during a turn gets the next one. */
class Bell {
  private rung = false;
  private wake = () => {};

  readonly ring = () => {
    this.rung = true;
    this.wake();
  };

  async wait(longest: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    if (!this.rung) {
      await new Promise<void>((wake) => {
        this.wake = wake;
        timer = setTimeout(wake, Math.max(0, longest));
      });
    }
    clearTimeout(timer);
    this.rung = false;
  }
}

/** The first Ctrl-C or SIGTERM asks for a clean stop. A second of the same kind ends the process at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  return stop.signal;
}
