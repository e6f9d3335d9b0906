import { casual, GB } from "chrono-node/en";
import { type Refusal, refuse } from "../playing/verdict.ts";
import { quoted } from "../words/phrases.ts";

const DAY = 86_400_000;

const longDay = (time: number) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** The last day of an absence that ends at this time. */
export const lastDay = (until: string) => longDay(Date.parse(until) - 1);

type Parts = ReturnType<typeof GB.parse>[number]["start"];

const dayOf = (parts: Parts) => Date.UTC(parts.get("year") ?? 0, (parts.get("month") ?? 1) - 1, parts.get("day") ?? 1);

/** Spells out what the library would not read: a fortnight, "14.3.", and a day with no month. */
function spelledOut(typed: string, today: Date): string {
  // In British order, "Jan 15" would be a month of 2015.
  const plain = typed
    .replace(
      /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)([a-z]*)\.? (\d\d?)\.?$/i,
      (all, month, rest, day, at) => (/\d\D{0,6}$/.test(typed.slice(0, at)) ? all : `${day} ${month}${rest}`),
    )
    .replace(/\b(?:a )?fortnight\b/i, "2 weeks")
    .replace(/(?<![\d.])(\d\d?)\.(\d\d?)\.?$/, "$1/$2");
  const [, before = "", day] = /^(\D*?)(?:the )?(\d\d?)(?:st|nd|rd|th)\.?$/i.exec(plain) ?? [];
  if (!day || GB.parse(plain).some(({ start }) => start.isCertain("month"))) return plain;
  const month = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + (Number(day) < today.getUTCDate() ? 1 : 0));
  return before + longDay(month).replace(/^1/, day);
}

/** The other day that these parts could have been meant for, if there is one. */
function otherReading(parts: Parts, today: number): number | undefined {
  const day = dayOf(parts);
  const date = new Date(day);
  const weekday = parts.isCertain("weekday") ? (parts.get("weekday") ?? 0) : date.getUTCDay();
  if (weekday !== date.getUTCDay()) return day + (((weekday - date.getUTCDay() + 10) % 7) - 3) * DAY;
  if (parts.isCertain("day") || parts.isCertain("year")) return undefined;
  if (parts.isCertain("month")) return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0);
  return day === today && parts.isCertain("weekday") ? day + 7 * DAY : undefined;
}

/** The end, in UTC, of the day that someone wrote. "3/4" is asked about, since it is two dates. */
export function readDate(typed: string, now: string): string | Refusal {
  const instant = new Date(now);
  const today = Math.floor(instant.getTime() / DAY) * DAY;
  const words = spelledOut(typed, instant);
  const [british, american] = [GB, casual].map((reader) =>
    reader.parse(words, { instant, timezone: 0 }, { forwardDate: true }).at(-1),
  );
  const found = british ?? american;
  if (!found) return refuse("not-a-date", `${quoted(typed)} is not a date that could be read. Try one like 14 March.`);

  const last = found.end ?? found.start;
  const day = dayOf(last);
  const inAmerica = dayOf(american?.end ?? american?.start ?? last);
  const other = inAmerica === day ? otherReading(last, today) : inAmerica;
  if (other !== undefined && other !== day) {
    const [sooner, later] = [Math.min(day, other), Math.max(day, other)].map(longDay);
    return refuse("ambiguous", `${quoted(typed)} could be ${sooner} or ${later}. Say which.`, `away: ${sooner}`);
  }
  if ((found.end || /^(?:from|starting)\b/i.test(words)) && isLater(found.start, today)) {
    const why = `An absence starts when you send it. Send this on ${longDay(dayOf(found.start))}, or give only its last day to be away from now.`;
    return refuse("not-yet", why);
  }
  if (day < today || hasJustGone(last, today)) {
    return refuse("past", `${quoted(typed)} has gone by. Give the last day of your absence, with its year if need be.`);
  }
  return new Date(/\bback\b/i.test(words) && day > today ? day : day + DAY).toISOString();
}

/** What is left of the words once their dates are taken out, since April may be a player too. */
export const besidesDate = (typed: string) =>
  GB.parse(typed).reduce((rest, { text }) => rest.replace(text, " "), typed);

/** With no year given, last week's date is read as next year's. */
const hasJustGone = (parts: Parts, today: number) => !parts.isCertain("year") && dayOf(parts) > today + 330 * DAY;

const isLater = (parts: Parts, today: number) => dayOf(parts) > today + DAY && !hasJustGone(parts, today);
