import { fingerprint } from "../../mailer/read/fingerprint.ts";
import { readMail } from "../../mailer/read/index.ts";
import { writeLetter } from "../../mailer/write/index.ts";

export const KEY = "np-abcdefghijklmnopqrstuvwxyz23";
export const CLUB = { name: "Marsh Post", address: "club@example.org" };
export const ANN = "ann@example.org";

export const eml = (body, { type = "text/plain", headers = "" } = {}) =>
  Buffer.from(`From: ${ANN}\nSubject: Re: Test [${KEY}]\n${headers}Content-Type: ${type}; charset=utf-8\n\n${body}`);

export const readText = (body, hints?) => readMail(eml(body), hints);
export const readHtml = (body, hints?) => readMail(eml(body, { type: "text/html" }), hints);

/** A letter as the turn would send it to the first seat, with the hints that the turn would then have. */
export function posted(table, contents, key = KEY) {
  const stationery = { seat: 0, key, replyTo: CLUB.address, site: "https://example.org/club/", explained: [] };
  const written = writeLetter(table.game, { from: 0, to: table.game.log.length, ...contents }, stationery).parts.at(-1);
  const letter = { ...written, messageId: `<${key}@example.org>`, from: CLUB, replyTo: CLUB.address };
  return { letter, hints: { club: CLUB, sent: [fingerprint(letter)] } };
}

export const ROUTINE = { kind: "routine", receipts: [], notices: [] };

/** Wrapping and doubled blank lines are the mail program's, and no loss. */
export const words = (text) => text.replace(/\s+/g, " ").trim();

export const STORY = `Mina opens the diary.

On the third night, Mina wrote:

> I hear him on the stairs.
> I do not get up.

From: Dr Seward
To: Miss Hale
Date: 3 May 1893, 8:35 pm
Subject: Your dismissal

Regards,
John Seward

---

On 3 May 1994 at 11:40 PM, Dr Nusbaum wrote:

> Come to the terminal.

* * *

--

----- Chapter Two -----

Sent from my sickbed, it ends.`;
