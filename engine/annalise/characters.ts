// Discovering Characters: introductions, and dividing the coins.
import type { Seat } from "../table/events.ts";
import { counts, optional, text } from "../table/fields.ts";
import { lines } from "../table/order.ts";
import { anotherPlayer } from "../table/orders/declare.ts";
import { blank, folded, listed } from "../table/phrases.ts";
import { SUPPLY } from "../table/state.ts";
import { refuse } from "../table/verdict.ts";
import { isProtagonist } from "./claims.ts";
import { type Acting, type Annalise, type Ask, type Open, order } from "./kinds.ts";
import { secretLines, secretsOwed } from "./secrets.ts";
import { CORES, characterAt, lacking, mySheet, pileOf, placeAt, refTo } from "./sheet.ts";

const COINS = 13;
const LEAST = 3;
const RESERVES = 3;

const character = order({
  word: "character",
  value: text("your character's name", 80),
  details: {
    vulnerability: optional(text("why they are vulnerable")),
    relationship: optional(text("what ties them to another character")),
    with: optional(anotherPlayer<Annalise>()),
  },
  help: "Introduces your character. The letter's prose is their first scene. Sent again, it adds what was missing.",
  example:
    "character: Mina Hale\nvulnerability: Nobody has ever asked me to stay\nrelationship: I am governess to his daughter\nwith: Ben",
  opens: true,
  when: (t) =>
    characterAt(t, t.seat)?.divided || t.state.phase === "aftermath"
      ? refuse("introduced", "The introductions are over.")
      : undefined,
  decide(t, typed, details) {
    const old = characterAt(t, t.seat);
    const name = old && ` ${folded(old.name)} `.includes(` ${folded(typed)} `) ? old.name : typed;
    if (t.state.characters.some((other) => other !== old && folded(other.name) === folded(name))) {
      return refuse("name-taken", `Another player's character is called ${name}.`);
    }
    if (t.prose && !(old && placeAt(t, t.seat).narrated))
      t.emit({ type: "ChapterBegun", part: "Discovering Characters", title: name });
    t.emit({ type: "Introduced", seat: t.seat, character: { id: old?.id ?? t.mint("character"), name }, ...details });
    for (const { id, text, owner } of old?.name === name ? [] : t.state.claims) {
      if (owner === null || !(isProtagonist(text, name) || isProtagonist(text.split(",")[0] ?? "", name))) continue;
      t.emit({
        type: "Objected",
        by: t.seat,
        author: owner,
        target: id,
        name: text,
        gentle: true,
        why: `${name} is now a player's character`,
      });
    }
  },
  offers(t) {
    const lacks = lacking(t, t.seat);
    const name = characterAt(t, t.seat)?.name;
    const others = t.state.characters.filter((other) => other.keeper !== t.seat);
    const sheet = lines(
      lacks.scene && `${blank("a short scene that shows who they are")}\n`,
      `character: ${name ?? blank("their name")}`,
      lacks.vulnerability && `vulnerability: ${blank("why they are vulnerable")}`,
      lacks.relationship &&
        `relationship: ${blank(
          `their tie to ${listed(
            others.map((other) => other.name),
            "or",
          )
            .replace(/[[\]]/g, "")
            .slice(0, 80)}`,
        )}`,
    );
    const label = name ? `Finish introducing ${name}` : "Introduce your character";
    const secrets = secretLines(t, t.seat);
    const whole = {
      label: `${label}, with your Secrets`,
      text: `${sheet}\n\n${secrets}`,
      note: "The Secrets are sealed. Keep them last.",
    };
    return lacks.any ? [...(secrets ? [whole] : []), { label, text: sheet }] : [];
  },
});

function divide(t: Acting, vulnerability: number): void {
  const sheet = mySheet(t);
  const parts = { vulnerability, secret: COINS - vulnerability, reserves: RESERVES };
  t.emit({ type: "CoinsDivided", character: refTo(sheet), ...parts });
  for (const part of [...CORES, "reserves"] as const) t.move(SUPPLY, pileOf(sheet, part), parts[part]);
}

const division = (vulnerability: number) => `coins: vulnerability ${vulnerability}, secret ${COINS - vulnerability}`;

const coins = order({
  word: "coins",
  value: counts("Vulnerability or Secret", () => CORES.map((core) => ({ thing: core, name: core }))),
  help: `Divides ${COINS} coins between your Vulnerability and your Secret, at least ${LEAST} on each, and accepts your Secret.`,
  example: division(9),
  when(t) {
    const sheet = characterAt(t, t.seat);
    if (!sheet?.dealt) return refuse("not-dealt", "You divide your coins once you have been dealt a Secret.");
    return sheet.divided ? refuse("divided", "You have already divided your coins.") : undefined;
  },
  decide(t, given) {
    const [vulnerability, secret] = CORES.map((core) => given.find(({ thing }) => thing === core)?.count);
    const first = vulnerability ?? COINS - (secret ?? 0);
    const second = secret ?? COINS - first;
    if (first + second !== COINS || Math.min(first, second) < LEAST) {
      const why = `The two must add up to ${COINS}, with at least ${LEAST} on each. Yours are ${first} and ${second}.`;
      return refuse("division", why, division(Math.min(Math.max(first, LEAST), COINS - LEAST)));
    }
    divide(t, first);
  },
  offers: () => [
    { label: "Divide them evenly", text: division(7) },
    {
      label: "Well guarded",
      text: division(9),
      note: "The Vampire will be slow to gain a Hold, but your Secret may come out early.",
    },
    { label: "A deep Secret", text: division(4), note: "Your Secret will keep, but the Vampire may soon gain a Hold." },
  ],
});

export const characterOrders = [character, coins];

/** The next thing that a seat must do to complete its sheet, if it can do anything yet. */
export function setUpAsk(t: Open, seat: Seat): Ask | undefined {
  const sheet = characterAt(t, seat);
  const lacks = lacking(t, seat);
  if (lacks.any) {
    const missing = listed(
      [
        lacks.scene && "a short scene",
        lacks.vulnerability && "a Vulnerability",
        lacks.relationship && "a tie to another character",
      ].filter((part) => part !== false),
    );
    const question = sheet
      ? `${sheet.name} still needs ${missing}. What will you add?`
      : `Who is your character? Give a name, ${missing}.`;
    return {
      id: sheet ? "introduce-more" : "introduce",
      seat,
      headline: "introduce your character",
      question,
      orders: ["character", "claim"],
    };
  }
  if (!sheet || sheet.divided) return undefined;
  if (!sheet.dealt) {
    const question = "What Secrets would you like to see in this story? They go into a hat, and anyone may draw yours.";
    return secretsOwed(t, seat) > 0
      ? { id: "secrets", seat, headline: "write your Secrets", question, orders: ["secret", "claim"] }
      : undefined;
  }
  return {
    id: "coins",
    seat,
    headline: "divide your coins",
    question: `Your Secret is in a private letter. How will you divide ${COINS} coins between ${sheet.name}'s Vulnerability and Secret? If you would rather not play that Secret, send \`redraw\`.`,
    orders: ["coins"],
    fallback: { what: "their coins are divided evenly", step: (now) => divide(now, 7) },
  };
}
