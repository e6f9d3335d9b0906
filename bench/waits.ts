// How many waits a whole game of Annalise takes, played the short way and with one reply for each step of the book.
//
// A wait is one round of letters. All the letters of a round are written before any of them is read, so none can
// depend on another. One script is played both ways with the same dice, and must end with the same sheets.
//
// The game: four players, three scenes each in Laying the Foundations and one each in the Confrontation. A scene is
// framed, answered in prose that seizes a Moment with two Achievements and two Consequences, and then narrated by both
// its players. In every third Moment another player spends a Claim. `exchanges` adds free roleplay before each Moment.
//
// Where the count is in doubt, the doubt goes to the baseline. It too pays one wait for what all can send at once
// (Secrets, coins, `ready`, narration), and nothing for making Claims or for a step that has only one answer. The short way
// sends the narration of a scene in the same round as the framing of the next, since nothing waits for it.
import { isDeepStrictEqual } from "node:util";
import { annalise } from "../engine/annalise/index.ts";
import { Table } from "../tests/support/table.ts";

/** A game played in rounds of letters, each `[player, ...lines]`. */
export class Rounds {
  waits = 0;
  letters = 0;
  /** Letters that nothing waits for. They go at the head of the next round. */
  riders = [];

  constructor(readonly table) {}

  play(...letters) {
    const { table } = this;
    const { waitingOn } = table.status();
    if (!letters.some(([who]) => waitingOn.includes(who))) throw new Error(`The game waits on ${waitingOn}`);
    const seen = table.game.log.length - 1;
    for (const [who, ...lines] of [...this.riders.splice(0), ...letters]) {
      const { refused } = table.try(who, lines.filter(Boolean).join("\n\n"), { seen });
      if (refused) throw new Error(`${who} was refused: ${refused.why}`);
      this.letters += 1;
    }
    this.waits += 1;
  }

  /** One reply a wait. */
  inTurn(...letters) {
    for (const letter of letters) this.play(letter);
  }
}

const PLAYERS = ["Ann", "Ben", "Cat", "Dev"];
const SCENES = 16;
const everyone = (...lines) => PLAYERS.map((who) => [who, ...lines]);

function setUp(rounds, short) {
  const introduce = (who) => [
    who,
    `A stranger comes in, carrying the ${who} heirloom.`,
    `character: Stranger ${who}\nvulnerability: Grief\nrelationship: Cousins`,
  ];
  const secrets = (who) => `secret: I drowned the ${who} twins\nsecret: I burned the ${who} mill`;
  const claim = (seat) => `claim: the ${PLAYERS[(seat + 1) % 4]} heirloom`;
  const coins = "coins: vulnerability 7, secret 6";
  if (short) {
    rounds.play(...PLAYERS.map((who) => [...introduce(who), secrets(who)]));
    rounds.riders.push(...PLAYERS.map((who, seat) => [who, claim(seat)]));
  } else {
    rounds.inTurn(...PLAYERS.map(introduce));
    rounds.play(...PLAYERS.map((who, seat) => [who, claim(seat), secrets(who)]));
  }
  rounds.play(...everyone(coins));
}

/** What a player who is waited for in a Moment sends, once its dice are placed. */
function answerOf(table, who, { spender, claim, narration }) {
  const { outcomes } = table.status().moment;
  const { orders } = table.prompt(who).ask;
  const bonus = ["achievement", "consequence"].find((kind) => orders[0] === kind);
  const unworded = outcomes.filter(({ label, text }) => text === null && label[0].toLowerCase() === bonus?.[0]);
  if (bonus) return [who, ...unworded.map(({ label }) => `${bonus}: A turn of fortune, ${label}`)];
  if (orders.includes("close")) return [who, narration, "close"];
  const { value } = outcomes[0];
  return who === spender
    ? [who, `use: ${claim}\nset: A1 ${value > 1 ? value - 1 : 2}\nhow: It is suddenly there`]
    : [who, "pass"];
}

function playScene(rounds, short, number, exchanges) {
  const { table } = rounds;
  const { active, guide, phase } = table.status();
  const audience = PLAYERS.filter((who) => who !== active && who !== guide);
  const founding = phase === "foundations";
  const spender = number % 3 === 2 ? audience[0] : undefined;
  const claim = founding ? `omen number ${number}` : `the ${PLAYERS[(PLAYERS.indexOf(spender) + 1) % 4]} heirloom`;

  rounds.play([guide, `A raven lands on the sill, and taps ${number} times.`]);
  if (spender && founding) rounds.riders.push([spender, `claim: ${claim}`]);
  if (short) rounds.riders.push(...audience.filter((who) => who !== spender).map((who) => [who, "pass: scene"]));
  for (let beat = 0; beat < exchanges; beat++) rounds.inTurn([active, "They look closer."], [guide, "It looks back."]);

  const trait = founding ? `trait: Knack number ${number}\nfrom: vulnerability\nspend: 2` : "trait: secret";
  const seize = [active, "They act.", `seize: The first hope\n${trait}`, number >= 8 && "ready"];
  const hope = "achievement: The second hope";
  const fears = ["consequence: The first fear", "consequence: The second fear"];
  // Prose after the last scene would be taken for the Aftermath, so that one ends only when it has been narrated.
  const endsAhead = short && number < SCENES - 1;
  if (short) {
    rounds.play([...seize, hope, "assign: A1", "pass"]);
    rounds.play([guide, ...fears, "pass", endsAhead && "end-scene"]);
  } else {
    rounds.inTurn([...seize, "roll: later"], [guide, fears[0]], [active, hope], [guide, fears[1]]);
    rounds.inTurn([active, "roll"], [active, "assign: A1"]);
  }

  let narrated = false;
  while (table.status().moment) {
    const waited = table.status().waitingOn.slice(0, short ? undefined : 1);
    const letters = waited.map((who) => answerOf(table, who, { spender, claim, narration: "So it goes for them." }));
    narrated ||= letters.some((letter) => letter.includes("close"));
    rounds.play(...letters);
  }
  const endings = [...(narrated ? [] : [[active, "So it goes for them."]]), [guide, "And the night closes in."]];
  if (endsAhead) return rounds.riders.push(...endings);
  endings.at(-1).push("end-scene");
  rounds.play(...endings);
}

function playGame(short, seed, exchanges) {
  const rounds = new Rounds(new Table(annalise, { players: 4, seed }));
  setUp(rounds, short);
  for (let number = 0; number < SCENES; number++) {
    if (rounds.table.status().phase === "consolidation") rounds.play(...everyone("ready"));
    playScene(rounds, short, number, exchanges);
  }
  rounds.inTurn(...everyone("And that was the end of them.", "ready"));
  return rounds;
}

/**
 * Waits, and letters written by the players, for one game played both ways. `share` is the short way's of the waits.
 * Free roleplay costs the same either way, so each exchange raises it. Dice that leave the script make this throw.
 */
export function countWaits({ seed = 1, exchanges = 0 } = {}) {
  const [short, baseline] = [true, false].map((way) => playGame(way, seed, exchanges));
  const ending = short.table.status();
  if (!ending.finished || !isDeepStrictEqual(ending, baseline.table.status())) {
    throw new Error("The two ways did not play the same game");
  }
  const figures = ({ waits, letters }) => ({ waits, letters });
  return { short: figures(short), baseline: figures(baseline), share: short.waits / baseline.waits };
}
