import { expect, test } from "vitest";
import { lastDay, readDate } from "../../engine/table/reading/dates.ts";

const MONDAY = "2027-01-04T12:00:00.000Z";

test.each([
  ["14 March", "14 March 2027"],
  ["Jan 15", "15 January 2027"],
  ["March 14th", "14 March 2027"],
  ["14/3", "14 March 2027"],
  ["3/14", "14 March 2027"],
  ["14.3.", "14 March 2027"],
  ["14.3.2027", "14 March 2027"],
  ["2027-03-14", "14 March 2027"],
  ["5/5", "5 May 2027"],
  ["end of March", "31 March 2027"],
  ["today", "4 January 2027"],
  ["till fri", "8 January 2027"],
  ["back on Friday", "7 January 2027"],
  ["next Friday", "15 January 2027"],
  ["Friday the 15th", "15 January 2027"],
  ["until the 14th", "14 January 2027"],
  ["2nd", "2 February 2027"],
  ["for two weeks", "18 January 2027"],
  ["a fortnight", "18 January 2027"],
  ["a month", "4 February 2027"],
  ["5 Jan - 9 Jan", "9 January 2027"],
  ["3 January 2028", "3 January 2028"],
])("%s ends with %s", (typed, day) => {
  expect(lastDay(readDate(typed, MONDAY))).toBe(day);
});

test.each([
  ["3/4", "4 March 2027 or 3 April 2027"],
  ["March", "1 March 2027 or 31 March 2027"],
  ["Monday", "4 January 2027 or 11 January 2027"],
  ["Thursday 15 January", "14 January 2027 or 15 January 2027"],
])("%s is asked about", (typed, days) => {
  expect(readDate(typed, MONDAY)).toMatchObject({ code: "ambiguous", why: expect.stringContaining(days) });
});

test.each([
  ["soon", "not-a-date"],
  ["31 February", "not-a-date"],
  ["14 March 2026", "past"],
  ["3 January", "past"],
  ["10-14 March", "not-yet"],
  ["from Friday", "not-yet"],
])("%s is refused as %s", (typed, code) => {
  expect(readDate(typed, MONDAY)).toMatchObject({ code });
});
