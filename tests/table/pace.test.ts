// Random games on a simulated clock, in which players fall silent, go away and leave at any step.
import { describe, expect, test } from "vitest";
import { ruleSets } from "../../engine/rule-sets.ts";
import { waitingOn } from "../../engine/table/asks/asks.ts";
import { expire, nextStep, timedAsks, welcomeBack } from "../../engine/table/asks/pace.ts";
import { isPresent, seatsTaken } from "../../engine/table/log/state.ts";
import { fillBlanks, pick, seededRandom } from "../support/random-players.ts";
import { Table } from "../support/table.ts";

const DAY = 86_400_000;

class Calendar {
  /** By seat: the day until which they ignore their mail, and the clock of what they are asked. */
  silentUntil = [];
  clocks = [];
  sent = [];
  day = 0;

  constructor(rules, seed) {
    this.table = new Table(rules, { players: 4, seed });
    this.game = this.table.game;
    this.random = seededRandom(seed);
    this.start = Date.parse(this.table.now);
    // Two players stay to the end, though they too may lapse.
    this.loyal = [seed % 4, (seed + 1 + this.random(3)) % 4];
  }

  isSilent = (seat) => (this.silentUntil[seat] ?? 0) > this.day;

  send(seat, text) {
    this.sent.push(text);
    this.table.send(seat, text);
  }

  misfortune() {
    const { random } = this;
    const seat = pick(random, seatsTaken(this.game.table));
    const forGood = !this.loyal.includes(seat) && random(3) === 0;
    if (this.isSilent(seat)) return;
    if (random(2) === 0) this.silentUntil[seat] = forGood ? Infinity : this.day + 1 + random(15);
    else this.send(seat, forGood ? "leave" : `away: ${1 + random(10)} days`);
  }

  answer(seat) {
    const prompt = this.table.prompt(seat);
    const wanted = waitingOn(this.game).includes(seat) || prompt?.ask.orders.includes("skip");
    if (!wanted || this.isSilent(seat) || !isPresent(this.game.table, seat)) return;
    // A host hands a seat on rather than end the game for want of a player.
    const replies = prompt.replies.filter(({ text }) => prompt.ask.id !== "mend" || text !== "finish");
    this.send(seat, fillBlanks(pick(this.random, replies).text, this.random));
    if (prompt.ask.id === "mend")
      this.silentUntil = this.silentUntil.map((day, at) => (this.game.table.players[at].joined ? day : 0));
    this.clocks[seat] = undefined;
  }

  tick(seat) {
    const ask = timedAsks(this.game).find((one) => one.seat === seat);
    if (ask?.id !== this.clocks[seat]?.id) this.clocks[seat] = ask && { id: ask.id, since: this.day, reminded: 0 };
    const clock = this.clocks[seat];
    if (!clock) return;
    const { step, after } = nextStep(this.game.setup, ask, clock.reminded);
    if ((this.day - clock.since) * DAY < after) return;
    if (step === "remind") return Object.assign(clock, { since: this.day, reminded: clock.reminded + 1 });
    const entry = expire(this.game, this.table.chance, this.table.now, ask);
    expect(entry.events[0]).toMatchObject({ type: expect.stringMatching(/Defaulted|FellOverdue/), seat });
    expect(timedAsks(this.game).filter((one) => one.seat === seat && one.id === ask.id)).toEqual([]);
  }

  passDay() {
    this.day += 1;
    this.table.now = new Date(this.start + this.day * DAY).toISOString();
    if (this.random(8) === 0) this.misfortune();
    for (const seat of seatsTaken(this.game.table)) {
      if (!this.isSilent(seat) && this.game.table.players[seat].away?.until === null) this.send(seat, "back");
      this.answer(seat);
    }
    welcomeBack(this.game, this.table.chance, this.table.now);
    for (const seat of seatsTaken(this.game.table)) this.tick(seat);
  }
}

describe.each(ruleSets)("$title", (rules) => {
  test.each(Array.from({ length: Number(process.env.RANDOM_GAMES ?? 6) }, (_, at) => at + 1))(
    "reaches its end, with no prose invented (seed %i)",
    (seed) => {
      const calendar = new Calendar(rules, seed);
      const { game } = calendar;
      while (!game.table.finished && calendar.day < 6000) {
        expect(waitingOn(game)).not.toEqual([]);
        calendar.passDay();
      }
      expect(game.table.finished).toBe(true);
      const sent = calendar.sent.join("\n");
      const passages = calendar.table.told().filter(({ kind }) => kind === "passage");
      expect(passages.filter(({ text }) => !sent.includes(text))).toEqual([]);
    },
  );
});
