// Orders about letters rather than the game.

import type { Acting } from "../contract.ts";
import { playerAt, seatsTaken } from "../log/state.ts";
import { ignore } from "../playing/verdict.ts";
import { choice, optional, text } from "../reading/fields.ts";
import { blank } from "../words/phrases.ts";
import { Addressed, MailChosen, SignatureSet, Talked, TalkPublished } from "./events.ts";
import { anotherPlayer, order } from "./seats.ts";

export function talk(t: Acting, said: string): void {
  t.seal(seatsTaken(t.table), Talked({ seat: t.seat, text: said }));
}

/** For an order whose work is done by the letter as a whole. */
const nothingMore = () => {};

const join = order({
  id: "join",
  word: "join",
  help: "Accepts the invitation, as any order does, or takes back a `leave`.",
  example: "join",
  spoken: { asked: /\b(?:join|count me in|i'?m in|sign me up|love to|up for it|i accept)\b/i, says: "yes" },
  repeatable: true,
  aside: true,
  decide: nothingMore,
  offers: (t) => (playerAt(t.table, t.seat).joined ? [] : [{ label: "Accept the invitation", text: "join" }]),
});

const help = order({
  id: "help",
  word: "help",
  value: optional(text("an order's word", 60)),
  help: "Lists the orders that you can send now, or explains one.",
  example: "help: undo",
  spoken: {
    anywhere: [
      /^help,? (?:pls|i'?m (?:lost|stuck|confused))\b/i,
      /^help(?: please(?:,|$)|$)/i,
      /^(?:how does this (?:all )?work|what (?:can|do|should) i (?:send|type)|what are (?:my options|the (?:orders|commands))|(?:send|show|list)(?: me)? (?:the )?(?:orders|commands|options))\b/i,
    ],
  },
  repeatable: true,
  aside: true,
  unpublished: true,
  decide: nothingMore,
});

const status = order({
  id: "status",
  word: "status",
  help: "Sends your sheet and the table, and in a private letter your Secret.",
  example: "status",
  spoken: {
    anywhere: [
      /^(?:send|show)(?: to)? me (?:the )?(?:current )?(?:status|sheets?|table)\b/i,
      /^(?:(?:re)?send|show|see|get|have|remind|what(?:'?s| is))\b.{0,12}\bmy (?:status|(?:character )?sheet|secret(?: again)?$)/i,
    ],
  },
  repeatable: true,
  aside: true,
  decide: nothingMore,
});

const ooc = order({
  id: "ooc",
  word: "ooc",
  value: text("what you want to say", 5000),
  help: "Table talk. It is mailed to the players, and is never on the site.",
  example: "ooc: I loved that last scene",
  aside: true,
  unpublished: true,
  decide: talk,
  offers: () => [{ label: "Say something at the table", text: `ooc: ${blank("your table talk")}` }],
});

export const whisper = order({
  id: "whisper",
  word: "whisper",
  value: anotherPlayer(),
  help: "Sends this letter's prose to one player alone.",
  example: "whisper: Ben",
  aside: true,
  directsProse: true,
  decide: nothingMore,
});

const undo = order({
  id: "undo",
  word: "undo",
  help: "Takes back your last letter, if nobody has acted since and it rolled no dice. The table is told.",
  example: "undo",
  spoken: {
    anywhere: [/^(?:undo|take back|scratch|retract) (?:that|my last(?: \w+)?)(?:$|,)|^take (?:that|it) back$/i],
  },
  aside: true,
  decide: nothingMore,
});

const anyway = order({
  id: "anyway",
  word: "anyway",
  help: "Publishes prose that was stopped, with the orders that came with it.",
  example: "anyway",
  aside: true,
  decide: nothingMore,
});

const story = order({
  id: "story",
  word: "story",
  help: "Publishes what was last taken for your table talk. Under prose, it says that all of that is story.",
  example: "story",
  fits: /^$/,
  spoken: { anywhere: [/^(?:no,? )?(?:that|it|this) (?:was|is) (?:meant (?:as|to be|for the) |part of the )?story$/i] },
  aside: true,
  decide(t) {
    if (t.prose && t.prose.text === t.sealed.postboxes[t.seat]?.guessed?.text)
      t.seal([t.seat], TalkPublished({ seat: t.seat }));
  },
});

const signature = order({
  id: "signature",
  word: "signature",
  value: text("the words that your signature starts with", 200),
  help: "From now on, cuts your letters at the line that starts with these words.",
  example: "signature: Kind regards",
  repeatable: true,
  aside: true,
  unpublished: true,
  decide: (t, start) => t.seal([t.seat], SignatureSet({ seat: t.seat, text: start })),
});

const confirm = order({
  id: "confirm",
  word: "confirm",
  help: "In answer to the letter that asks whether a reply was yours, says that it was. The reply is then played.",
  example: "confirm",
  spoken: { asked: /^(?:it|that)(?: was|'?s| is) (?:me|mine)\b/i, says: "yes" },
  repeatable: true,
  aside: true,
  decide(t) {
    if (!t.newAddress) return ignore("It counts only in answer to the letter that asked you to confirm.");
    t.seal([t.seat], Addressed({ seat: t.seat, address: t.newAddress, replaces: false }));
    t.showsHidden();
  },
});

const mail = order({
  id: "mail",
  word: "mail",
  value: choice("all", "turn"),
  help: "With `turn`, you get a letter only when something is asked of you. With `all`, whenever the story moves.",
  example: "mail: turn",
  spoken: {
    anywhere: [
      /\b(?:(?:only|just) (?:e-?mail|mail|write|send)\w*|(?:e-?mail|mail|write)(?: to)? me(?: only)?)\b.{0,12}\b(?:when|if|on)\b.*\b(?:my (?:turn|go|move)|i'?m up|need something)\b|^(?:e-?mail|write|send) when\b.*\b(?:my (?:turn|go)|i'?m up|need something)\b/i,
    ],
    more: () => ({ value: "turn" }),
  },
  repeatable: true,
  aside: true,
  decide: (t, wanted) => t.seal([t.seat], MailChosen({ seat: t.seat, mail: wanted })),
});

export const talkOrders = [join, help, status, ooc, whisper, undo, anyway, story, signature, confirm, mail];
