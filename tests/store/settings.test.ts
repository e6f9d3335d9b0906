import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "../../processor/club/settings.ts";
import { scratch } from "../support/club.ts";

const CLEAN =
  "name: The Night Club\naddress: club@example.org\nimap: imaps://mail.example.org:993\nsmtp: smtps://mail.example.org:465\nsend-limit: 1200\nsearch-engines: yes\n";

function read(content) {
  const dir = scratch();
  fs.writeFileSync(join(dir, "nightpost.yaml"), content);
  return readSettings(dir);
}

test.each([
  ["CRLF and a byte-order mark", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  [
    "other capitals and spaces in keys",
    CLEAN.replace("send-limit", "Send Limit").replace("search-engines: yes", "SEARCH_ENGINES: True"),
  ],
  ["curly quotes", CLEAN.replace("The Night Club", "“The Night Club”")],
  ["non-breaking spaces and tabs", CLEAN.replace("name: ", "name:\u00a0").replace("imap: ", "imap:\t")],
  ["a thousands separator, a comment and an empty key", `${CLEAN.replace("1200", "1,200 # Fastmail")}site:\n`],
])("nightpost.yaml with %s reads as the clean one", (_, content) => {
  expect(read(content)).toEqual(read(CLEAN));
  expect(read(content)).toMatchObject({ name: "The Night Club", "send-limit": 1200, "search-engines": true });
});

test.each([
  [CLEAN.replace("send-limit", "sendlimit"), /nightpost.yaml, line 5: .*Did you mean `send-limit`/],
  [CLEAN.replace("1200", "lots"), /line 5: `send-limit`: write a whole number/],
  [CLEAN.replace("imaps://", "pop3://"), /line 3: `imap`: write it like imaps:/],
  [CLEAN.replace(/smtp: .*\n/, ""), /`smtp` is missing/],
  [CLEAN.replace("The Night Club", "Club #9"), /line 1: a # starts a comment/],
  [CLEAN.replace("The Night Club", "Night: the club"), /line 1: .*straight double quotes/],
  [`${CLEAN}Name: Other\n`, /line 7: this key is given twice/],
  [`${CLEAN}oauth:\n\tclient-id: x\n`, /line 8: it is indented with a tab/],
  [`format: 3\n${CLEAN}`, /line 1: .*newer Nightpost/],
  [Buffer.from(`\ufeff${CLEAN}`, "utf16le"), /not UTF-8/],
])("a mistake in nightpost.yaml names the line and the mend: %#", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("a password in a server's address is refused without being repeated", () => {
  const attempt = () => read(CLEAN.replace("imaps://", "imaps://club:hunter2@"));
  expect(attempt).toThrow(/line 3: .*take the password out/);
  expect(attempt).not.toThrow(/hunter2/);
});
