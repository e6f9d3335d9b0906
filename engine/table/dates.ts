import { casual, GB } from "chrono-node/en";
import { quoted } from "./phrases.ts";
import { type Refusal, refuse } from "./verdict.ts";

const DAY = 86_400_000;

const longDay = (time: number) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** The last day of an absence that ends at this time. */
export const lastDay = (until: string) => longDay(Date.parse(until) - 1);

/** The end, in UTC, of the day that someone wrote. "3/4" is asked about, since it is two dates. */
export function readDate(typed: string, now: string): string | Refusal {
  const instant = new Date(now);
  const [one, other] = [GB, casual].map((reader) => {
    const found = reader.parse(typed, { instant, timezone: 0 }, { forwardDate: true }).at(-1);
    const date = found?.end ?? found?.start;
    return date && Date.UTC(date.get("year") ?? 0, (date.get("month") ?? 1) - 1, date.get("day") ?? 1);
  });
  const day = one ?? other;
  if (day === undefined)
    return refuse("not-a-date", `${quoted(typed)} is not a date that could be read. Try one like 14 March.`);
  if (other !== undefined && other !== day) {
    const why = `${quoted(typed)} could be ${longDay(day)} or ${longDay(other)}. Write the month as a word.`;
    return refuse("ambiguous", why, `away: ${longDay(Math.min(day, other))}`);
  }
  if (day + DAY <= instant.getTime())
    return refuse("past", `${longDay(day)} has gone by. Give the last day of your absence.`);
  return new Date(day + DAY).toISOString();
}
