// Orders that keep a game moving, or stop its clocks.

import { overdueSeats } from "../asks/asks.ts";
import type { Seated } from "../contract.ts";
import { endedSince } from "../log/matters.ts";
import { isPresent, nameAt, playerAt } from "../log/state.ts";
import { missedBy } from "../playing/acting.ts";
import { ignore, Refusal, refuse } from "../playing/verdict.ts";
import { besidesDate, readDate } from "../reading/dates.ts";
import { choice, optional, text } from "../reading/fields.ts";
import { folded } from "../words/phrases.ts";
import { CameBack, Left, PassStood, Paused, Resumed, WentAway } from "./events.ts";
import { anotherPlayer, order, seatNames } from "./seats.ts";

const optionalAsk = (t: Seated) =>
  t.rules.quorate(t) ? t.rules.asks(t).find((ask) => ask.seat === t.seat && ask.pass) : undefined;

const pass = order({
  id: "pass",
  word: "pass",
  value: optional(choice("scene", "always", "off")),
  help: "Declines what you may but need not do, now or when it comes. `pass: scene` and `pass: always` stand for other players' scenes, until `pass: off`.",
  example: "pass: scene",
  spoken: {
    anywhere: [
      /\b(?:don'?t wait (?:for|on) me|count me out|skip me|sit(?:ting)? out)\b.{0,16}\b(?:this|the) (scene)\b/i,
      /^pass(?:ing)?\b.*\b(?:rest of (?:the|this)|for (?:the|this)(?: whole)?) (scene)\b/i,
      /^(?:pass(?:ing)?(?: (?:on )?(?:this(?: time| round| one)?|for now))?|nothing (?:from me|to add))$/i,
    ],
    asked:
      /\bhold(?:ing)? off\b|\bpass(?:ing)?\b|\bskip\b|\bno claims?\b|\b(?:not|won'?t|shan'?t|don'?t)\b.{0,14}\b(?:us(?:e|ing)|claim|spend)|\bnothing (?:from|to|for|else)|\bsit(?:ting)? (?:this|it)\b.*\bout\b|\bnowt\b|\b(?:sav|keep|hold)\w* (?:on ?to )?(?:my|them|it)\b|\bleave (?:it|them|the dice)\b|\b(?:dice|they) (?:can |may )?stand|\bas (?:is|it is|they are)\b|\bwithout me\b/i,
    says: "no",
    more: (said) =>
      /\b(?:rest of|whole|all|for (?:the|this))\b.*\bscene\b/i.test(said) ? { value: "scene" } : undefined,
  },
  repeatable: true,
  decide(t, standing) {
    const over = ignore("It came after what it answered was over.");
    if (standing === "scene" && endedSince(t, "scene")) return over;
    if (standing) {
      const scope = { scene: t.rules.scene(t), always: "always", off: null }[standing];
      return t.emit(PassStood({ seat: t.seat, scope }));
    }
    if (missedBy(t, "pass")) return over;
    const ask = optionalAsk(t);
    if (ask) return ask.pass?.(t);
    return t.rules.passAhead?.(t) ?? ignore("There was nothing to pass on.");
  },
  offers: (t) => {
    const ask = optionalAsk(t);
    const note = "With `pass: scene` instead, nobody waits for you until the next scene.";
    return ask ? [{ label: "Pass", text: "pass", ...(ask.audience && { note }) }] : [];
  },
});

/** "I will be away" does not name Will. */
const tellingWords = (name: string) =>
  folded(name)
    .split(" ")
    .filter((word) => !/^(?:.|the|an|of|on|in|to|my|for|will|may)$/.test(word));

const away = order({
  id: "away",
  word: "away",
  value: text("the last day of your absence", 80),
  help: "Play goes on without you until that day is over, or you send `back`.",
  example: "away: 14 March",
  spoken: {
    only: (value) =>
      /\d|days?\b|week|month|fortnight|tomorrow|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)/i.test(
        value,
      ),
    anywhere: [
      /(?=.*\b(?:(?:without|w\/o) me|trip|travel|absent|as away|can'?t play)\b)^.*?\b(?:until|'?till?|thru|through) (?:after )?((?:the )?\w+(?: (?:of )?(?:\d+\w*|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|week)\w*))?)/i,
      /\b(?:away|travell?ing|on (?:holiday|vacation|leave|a trip)|off(?:[- ]?(?:line|grid))?|out(?: of \w+)?|abroad|gone|busy|swamped|camping|unavailable|in \w+|no (?:signal|internet|wifi)|(?:reply|play|write|around))\b[^,.!]{0,24}?\b(?:until|'?till?|through|thru|for(?= (?:\d|an? |two|three|ten|the next)))(?: the next)? ((?:(?! so | and | but | - | i\b| as | with | sorry| guys| for )[^,.!?(]){1,40})/i,
      /^(?:be )?(back (?:on|in) [^,.!?]{1,30})[,.!].*\bwithout me\b/i,
      /^(?:be )?away (\d[^,.!]{1,40})$/i,
    ],
  },
  repeatable: true,
  aside: true,
  decide(t, typed) {
    const until = readDate(typed, t.now);
    const words = ` ${folded(besidesDate(typed))} `;
    const other = seatNames(t).find(
      ({ thing, name, also = [] }) =>
        thing !== t.seat && [name, ...also].flatMap(tellingWords).some((word) => words.includes(` ${word} `)),
    );
    if (other) {
      const why = `\`away\` marks you away, not ${other.name}, who must send it themselves. If it is you who will be away, give only the date.`;
      return refuse("not-yours", why);
    }
    if (until instanceof Refusal) return until;
    t.emit(WentAway({ seat: t.seat, until }));
  },
});

const back = order({
  id: "back",
  word: "back",
  help: "Ends your absence, or takes back a `leave`.",
  example: "back",
  spoken: {
    only: (_, t) => playerAt(t.table, t.seat).away !== null,
    anywhere: [/^back(?: now| again| home| from [^,.]{1,30})?(?:$|[,!])/i],
    says: "yes",
  },
  repeatable: true,
  aside: true,
  decide(t) {
    if (playerAt(t.table, t.seat).away) t.emit(CameBack({ seat: t.seat }));
  },
  offers: (t) => (isPresent(t.table, t.seat) ? [] : [{ label: "Come back", text: "back" }]),
});

const pause = order({
  id: "pause",
  word: "pause",
  help: "Stops every clock, so that nobody is reminded or passed over. Letters still count.",
  example: "pause",
  spoken: {
    anywhere: [
      /^paus(?:e|ing)(?:,| the (?:game|clocks?)\b)|\b(?:stop|freeze) the clocks?\b/i,
      /^pause(?: (?:the|this) game| things| for| until| till?\b|$)|\b(?:game|things|this) on (?:hold|pause)\b|\bpause the game\b|\bhit pause\b/i,
    ],
  },
  repeatable: true,
  aside: true,
  when: (t) => (t.table.paused ? ignore("The game is already paused.") : undefined),
  decide: (t) => t.emit(Paused({ seat: t.seat })),
});

const resume = order({
  id: "resume",
  word: "resume",
  help: "Starts the clocks afresh after a `pause`.",
  example: "resume",
  spoken: { anywhere: [/^(?:resume|unpause|restart)(?: the game| play|$)/i], says: "yes" },
  repeatable: true,
  aside: true,
  when: (t) => (t.table.paused ? undefined : ignore("The game is not paused.")),
  decide: (t) => t.emit(Resumed({ seat: t.seat })),
  offers: () => [{ label: "Resume the game", text: "resume" }],
});

const skip = order({
  id: "skip",
  word: "skip",
  value: anotherPlayer(),
  help: "Goes on without a player who is overdue. They count as away until they write.",
  example: "skip: Ben",
  spoken: { anywhere: [/^(?:skip|(?:go|carry|move) on without) (?!me\b)(.+)/i], confirmed: true },
  decide(t, seat) {
    const name = nameAt(t.table, seat);
    if (!isPresent(t.table, seat)) return ignore(`${name} is already away.`);
    if (!overdueSeats(t).includes(seat))
      return refuse("not-overdue", `${name} is not overdue. You will be told if they come to be.`);
    t.emit(WentAway({ seat, until: null }));
  },
  offers: (t) =>
    overdueSeats(t)
      .filter((seat) => seat !== t.seat)
      .map((seat) => ({ label: `Go on without ${nameAt(t.table, seat)}`, text: `skip: ${nameAt(t.table, seat)}` })),
});

const leave = order({
  id: "leave",
  word: "leave",
  help: "Gives up your seat. One last letter says so, and play goes on. `join` brings you back, unless the seat has been handed on.",
  example: "leave",
  spoken: {
    anywhere: [
      /\b(?:drop(?:ping)? out of|leav(?:e|ing)|quit(?:ting)?) (?:the|this) game\b/i,
      /^(?:unsubscribe(?: me)?|count me out|(?:have to )?(?:drop(?:ping)?|bow(?:ing)?) out\b.*|(?:have to )?(?:leav(?:e|ing)|quit(?:ting)?) (?:the|this) game\b.*)$/i,
    ],
  },
  grave: true,
  repeatable: true,
  aside: true,
  when: (t) => (playerAt(t.table, t.seat).left ? ignore("You have already left.") : undefined),
  decide: (t) => t.emit(Left({ seat: t.seat })),
});

export const pacingOrders = [pass, away, back, pause, resume, skip, leave];
