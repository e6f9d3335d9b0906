// What the table's own orders do.
import type { Open } from "../contract.ts";
import { tableEvent as event, sealedTableEvent as sealedEvent } from "../log/declare.ts";
import type { Seat } from "../log/entry.ts";
import { is } from "../log/shapes.ts";
import { changePlayer as change, nameAt, playerAt, type SealedTable, type Table } from "../log/state.ts";
import { must } from "../playing/verdict.ts";
import { lastDay } from "../reading/dates.ts";
import { because, sentence } from "../words/phrases.ts";

const seat = is.seat;
const who = (t: Open, one: Seat) => nameAt(t.table, one);
const postbox = (sealed: SealedTable, one: Seat) => must(sealed.postboxes[one], "seat");

export const Joined = event(
  "Joined",
  { seat },
  {
    fold: (table, e) => change(table, e.seat, { joined: true }),
    tell: (e, t) => `${who(t, e.seat)} joins the table.`,
    offstage: true,
  },
);

export const PassStood = event(
  "PassStood",
  { seat, scope: is.nullable(is.text) },
  {
    fold: (table, e) => change(table, e.seat, { passes: e.scope }),
  },
);

export const WentAway = event(
  "WentAway",
  { seat, until: is.nullable(is.text) },
  {
    fold: (table, e) => change(table, e.seat, { away: { until: e.until }, overdue: null }),
    tell: (e, t) =>
      `${who(t, e.seat)} is away until ${e.until ? lastDay(e.until) : "they write"}, and play goes on without them.`,
    offstage: true,
  },
);

export const CameBack = event(
  "CameBack",
  { seat },
  {
    fold: (table, e) => change(table, e.seat, { away: null }),
    tell: (e, t) => `${who(t, e.seat)} is back.`,
    offstage: true,
  },
);

export const Left = event(
  "Left",
  { seat },
  {
    fold: (table, e) => change(table, e.seat, { left: true, away: null, overdue: null }),
    tell: (e, t) => `${who(t, e.seat)} has left the game.`,
    offstage: true,
  },
);

export const Rejoined = event(
  "Rejoined",
  { seat },
  {
    fold: (table, e) => change(table, e.seat, { left: false }),
    tell: (e, t) => `${who(t, e.seat)} returns to the table.`,
    offstage: true,
  },
);

const setPaused = (paused: boolean) => (table: Table) => {
  table.paused = paused;
  for (const player of table.players) player.overdue = null;
};

export const Paused = event(
  "Paused",
  { seat },
  {
    fold: setPaused(true),
    tell: (e, t) => `${who(t, e.seat)} pauses the game. No clock runs until someone sends \`resume\`.`,
    offstage: true,
  },
);

export const Resumed = event(
  "Resumed",
  { seat },
  {
    fold: setPaused(false),
    tell: (e, t) => `${who(t, e.seat)} resumes the game, and every clock starts afresh.`,
    offstage: true,
  },
);

export const SeatGiven = event(
  "SeatGiven",
  { seat, name: is.text, was: is.text, entry: is.count },
  {
    fold(table, e) {
      const formerly = [...(playerAt(table, e.seat).formerly ?? []), { name: e.was, until: e.entry }];
      change(table, e.seat, {
        formerly,
        name: e.name,
        joined: false,
        left: false,
        away: null,
        passes: null,
        overdue: null,
      });
    },
    tell: ({ name, was }) => (name === was ? `The host invites ${name} afresh.` : `${name} takes over ${was}'s seat.`),
    offstage: true,
  },
);

export const Corrected = event(
  "Corrected",
  { seat, what: is.text, was: is.int, value: is.int, why: is.optional(is.text) },
  {
    tell: ({ what, was, value, why }) => `The host corrects ${what} from ${was} to ${value}${because(why)}`,
  },
);

export const Addressed = sealedEvent(
  "Addressed",
  { seat, address: is.text, replaces: is.yesOrNo },
  {
    fold(sealed, e) {
      const { addresses, tenure } = postbox(sealed, e.seat);
      if (e.replaces)
        sealed.postboxes[e.seat] = { addresses: [e.address], tenure: tenure + 1, signature: null, mail: "all" };
      else if (!addresses.includes(e.address)) addresses.unshift(e.address);
    },
  },
);

export const Talked = sealedEvent(
  "Talked",
  // `guessed` is its own entry, if its writer did not say that it was talk.
  { seat, text: is.text, guessed: is.optional(is.count) },
  {
    fold({ postboxes }, { seat, text, guessed }) {
      if (guessed !== undefined) must(postboxes[seat], "postbox").guessed = { text, entry: guessed };
    },
    tell: (e) => ({ kind: "talk", seat: e.seat, text: e.text }),
  },
);

export const TalkPublished = sealedEvent(
  "TalkPublished",
  { seat },
  { fold: ({ postboxes }, e) => void delete postboxes[e.seat]?.guessed },
);

export const Whispered = sealedEvent(
  "Whispered",
  { seat, to: seat, text: is.text },
  {
    tell: (e, t) => (e.seat === t.seat ? undefined : { kind: "whisper", seat: e.seat, text: e.text }),
  },
);

const LIMITS = {
  line: "drew a Line, so this stays out of the story",
  veil: "raised a Veil, so this happens only off the page",
};

export const LimitSet = sealedEvent(
  "LimitSet",
  { kind: is.oneOf("line", "veil"), text: is.text },
  {
    fold: (sealed, { kind, text }) => sealed.limits.push({ kind, text }),
    tell: ({ kind, text }) => ({ kind: "safety", text: `Someone ${LIMITS[kind]}: ${sentence(text)}` }),
  },
);

export const SignatureSet = sealedEvent(
  "SignatureSet",
  { seat, text: is.text },
  {
    fold(sealed, e) {
      postbox(sealed, e.seat).signature = e.text;
    },
  },
);

export const MailChosen = sealedEvent(
  "MailChosen",
  { seat, mail: is.oneOf("all", "turn") },
  {
    fold(sealed, e) {
      postbox(sealed, e.seat).mail = e.mail;
    },
  },
);

export const orderEvents = [
  Joined,
  PassStood,
  WentAway,
  CameBack,
  Left,
  Rejoined,
  Paused,
  Resumed,
  SeatGiven,
  Corrected,
  Addressed,
  Talked,
  TalkPublished,
  Whispered,
  LimitSet,
  SignatureSet,
  MailChosen,
];
