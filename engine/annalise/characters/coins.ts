// The coins that a character starts with.

import type { Count, Seat } from "../../index.ts";
import { counts, hold, loosely, nameAt, Refusal, refuse, SUPPLY } from "../../index.ts";
import { type Acting, type Ask, type Open, order } from "../kinds.ts";
import { barToRedraw, sourceFor } from "../secrets/hat.ts";
import { facilitates, isLong } from "../settings.ts";
import type { Core, Role } from "../shapes.ts";
import type { Character } from "../state.ts";
import { CoinsDivided } from "./events.ts";
import { CORES, characterAt, claimsOf, mySheet, PARTS_OF_SHEET, pileOf, refTo } from "./sheet.ts";

const COINS = 13;
const LEAST = 3;
const RESERVES = 3;
const LONG_GAME = 2;
export const EVENLY = 7;

export function startWith(t: Acting, sheet: Character, parts: Role["coins"], unnamedTrait = 0): void {
  t.emit(CoinsDivided({ character: refTo(sheet), ...parts, ...(unnamedTrait > 0 && { unnamedTrait }) }));
  for (const part of PARTS_OF_SHEET) t.move(SUPPLY, pileOf(sheet, part), parts[part]);
}

function divide(t: Acting, vulnerability: number): void {
  const more = isLong(t) ? LONG_GAME : 0;
  const secret = COINS - vulnerability;
  startWith(t, mySheet(t), { vulnerability: vulnerability + more, secret: secret + more, reserves: RESERVES + more });
}

export const division = (vulnerability: number) =>
  `coins: vulnerability ${vulnerability}, secret ${COINS - vulnerability}`;

/** The coins on Vulnerability. One number is enough, since the other Core Trait gets the rest. */
function vulnerabilityIn(given: Count<Core>[]): number | Refusal {
  const [vulnerability, secret] = CORES.map((core) => given.find(({ thing }) => thing === core)?.count);
  const first = vulnerability ?? COINS - (secret ?? 0);
  const second = secret ?? COINS - first;
  if (first + second === COINS && Math.min(first, second) >= LEAST) return first;
  const why = `The two must add up to ${COINS}, with at least ${LEAST} on each. Yours are ${first} and ${second}.`;
  return refuse("division", why, division(Math.min(Math.max(first, LEAST), COINS - LEAST)));
}

export const coins = order({
  id: "coins",
  word: "coins",
  value: counts("Vulnerability or Secret", () => loosely(CORES.map((core) => ({ thing: core, name: core })))),
  help: `Divides ${COINS} coins between your Vulnerability and your Secret, at least ${LEAST} on each, and accepts your Secret.`,
  example: division(9),
  when(t) {
    const sheet = characterAt(t, t.seat);
    if (t.state.scenario || facilitates(t, t.seat))
      return refuse("no-coins", "You have no coins to divide in this game.");
    if (sheet?.divided) return refuse("divided", `${sheet.name}'s coins are already divided.`);
    if (sheet && sheet.keeper !== t.seat)
      return refuse("not-keeper", `${nameAt(t.table, sheet.keeper)} holds the Secret, and divides the coins.`);
    if (sheet?.dealt) return undefined;
    return sourceFor(t, t.seat) === "hat"
      ? refuse("not-dealt", "You divide your coins once you have been dealt a Secret.")
      : hold("coins", "secret-dealt");
  },
  early(_, given) {
    const vulnerability = vulnerabilityIn(given);
    return vulnerability instanceof Refusal ? vulnerability : undefined;
  },
  decide(t, given) {
    const vulnerability = vulnerabilityIn(given);
    return vulnerability instanceof Refusal ? vulnerability : divide(t, vulnerability);
  },
  offers: () => [
    {
      label: "Divide them evenly",
      also: "even equal half middle split default 50 fifty halfsies",
      text: division(EVENLY),
    },
    {
      label: "Well guarded",
      also: "safe tough protected",
      text: division(9),
      note: "The Vampire will be slow to gain a Hold, but your Secret may come out early.",
    },
    {
      label: "A deep Secret",
      text: division(4),
      note: "Your Secret will keep, but the Vampire may soon gain a Hold.",
    },
  ],
});

export function coinsAsk(t: Open, seat: Seat, sheet: Character): Ask {
  const question = [
    `How will you divide ${COINS} coins between ${sheet.name}'s Vulnerability and the Secret that you were sent privately?`,
    isLong(t) && `In this long game, each then gets ${LONG_GAME} more.`,
    sheet.dealt === "hat" &&
      `If you would rather not play that Secret, ${barToRedraw(t, sheet) ? "ask someone to `trade`" : "send `redraw`, which works once"}.`,
    claimsOf(t, seat).length === 0 &&
      t.passages.newest((by) => by !== seat) &&
      "You have no Claims yet, so add a `claim:` line for anything that caught your eye in another player's passage.",
  ];
  return {
    id: "coins",
    seat,
    headline: "divide your coins",
    question: question.filter(Boolean).join(" "),
    orders: ["coins"],
    fallback: { what: "coins-even", step: (now) => divide(now, EVENLY) },
  };
}
