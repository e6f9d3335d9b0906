import { plural } from "../../engine/table/words/phrases.ts";

/** What a turn did. It holds counts and public names only, since logs may be public. */
export interface Summary {
  replies: number;
  refused: number;
  /** Strangers' mail, automatic mail and repeats. */
  ignored: number;
  deadlines: number;
  sent: number;
  /** Letters still owed. */
  unsent: number;
  committed: boolean;
  built: boolean;
  /** Worth a host's eye, though the turn went well. */
  remarks: string[];
  /** Any of these makes the exit code 1. */
  problems: string[];
  /** When there is next something to do without new mail, in milliseconds. Infinity if never. */
  nextDue: number;
}

export const newSummary = (): Summary => ({
  replies: 0,
  refused: 0,
  ignored: 0,
  deadlines: 0,
  sent: 0,
  unsent: 0,
  committed: false,
  built: false,
  remarks: [],
  problems: [],
  nextDue: Number.POSITIVE_INFINITY,
});

export function tellSummary(summary: Summary): string {
  const { replies, refused, ignored, deadlines, sent, unsent, built, remarks, problems } = summary;
  const done = [
    replies > 0 &&
      `Read ${replies} ${replies === 1 ? "reply" : "replies"}${refused > 0 ? ` (${refused} refused)` : ""}.`,
    ignored > 0 && `Passed over ${plural(ignored, "other message")}.`,
    deadlines > 0 && `Met ${plural(deadlines, "deadline")}.`,
    sent > 0 && `Sent ${plural(sent, "letter")}.`,
    unsent > 0 && `${plural(unsent, "letter")} will go later.`,
    built && "Built the site.",
  ].filter(Boolean);
  return [done.join(" ") || (problems.length > 0 ? "" : "Nothing to do."), ...remarks].filter(Boolean).join("\n");
}
