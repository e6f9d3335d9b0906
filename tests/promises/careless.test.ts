// Whole games through the turn, with replies delayed, crossed, repeated and sent to old letters.
// CARELESS=20 npx vitest run tests/promises/careless plays more of them.

import { describe, expect, test } from "vitest";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { Post } from "../../processor/store/mail/post.ts";
import { TestClub } from "../support/club.ts";
import { readyTexts } from "../support/letter-bot.ts";
import { fillBlanks, pick, seededRandom } from "../support/random-players.ts";

const PLAYERS = ["Ann", "Ben", "Cat"];
const SEEDS = Array.from({ length: Number(process.env.CARELESS ?? 1) }, (_, at) => at + 1);
/** Every piece of prose has a word of its own, by which it is followed. */
const TAG = /\b(?:story|talk|hush|sealed)\d+x\b/g;
const tagsIn = (text) => text.match(TAG) ?? [];
const isPrivate = ({ subject }) => subject.startsWith("Private");

class Players {
  /** Each reply that has been written, and is on its way or has arrived. */
  replies = [];
  tags = 0;
  answered = new Set();

  constructor(club, random) {
    Object.assign(this, { club, random });
  }

  tag(kind) {
    return `${kind}${++this.tags}x`;
  }

  /** A ready reply with its blanks filled, and now and then a slip. Players want the story to end. */
  answerTo(letter) {
    const { random } = this;
    const offers = readyTexts(letter);
    const ending = offers.find((text) => /^(ready|finish|end-scene)$|^(session|scene):/m.test(text));
    const offer =
      (!letter.subject.includes("mend") && random(3) > 0 && ending) || pick(random, offers) || "[write something]";
    const tagged = offer
      .replace(/^\[write [^\]]*\]$/m, (gap) => `${gap} ${this.tag(/^whisper:/m.test(offer) ? "hush" : "story")}.`)
      .replace(/^(secret|hidden-trait): .*/gm, (line) => `${line} ${this.tag("sealed")}`);
    return fillBlanks(tagged, random) + (random(12) === 0 ? "\n\nmail: perhaps" : "");
  }

  aside(who) {
    const to = pick(
      this.random,
      PLAYERS.filter((other) => other !== who),
    );
    return this.random(2) ? `ooc: ${this.tag("talk")}` : `Come closer, ${this.tag("hush")}.\n\nwhisper: ${to}`;
  }

  async write(who, day) {
    const { random, club } = this;
    const letters = await club.letters(who);
    const asking = letters.slice(-3).filter((one) => /your move|invited/i.test(one.subject) && !this.answered.has(one));
    const post = (letter, text) => {
      const reply = { who, letter, text, arrives: day + (random(5) === 0 ? 1 + random(4) : 0) };
      this.replies.push(reply);
      if (random(8) === 0)
        this.replies.push({ ...reply, arrives: day + random(6), again: random(2) ? "text" : "message" });
    };
    for (const letter of asking) this.answered.add(letter);
    if (asking.length > 0) post(asking.at(-1), this.answerTo(asking.at(-1)));
    const old = pick(
      random,
      letters.filter((one) => !isPrivate(one)),
    );
    if (random(15) === 0) post(old, this.answerTo(old).replace(/^(leave|finish)$/m, "status"));
    if (random(10) === 0) post(pick(random, letters), this.aside(who));
  }

  async deliver(day) {
    for (const reply of this.replies.filter(({ arrives }) => arrives === day)) {
      const first = this.replies.find(({ text, raw }) => text === reply.text && raw && reply.again === "message");
      if (first?.letter === reply.letter) this.club.deliver(first.raw);
      else reply.raw = await this.club.reply(reply.who, reply.text, { letter: reply.letter });
    }
  }
}

/** How many replies the turn's letters to this seat gave an account of. */
function accountedFor(club, key, seat) {
  const letters = Post.open(club.dir, key).games.get("story").recent;
  const sent = letters.filter((letter) => letter.seat === seat && letter.at === club.now);
  return sent.flatMap(({ contents }) => [contents.receipts, contents.receipt, contents.earlier].flat().filter(Boolean))
    .length;
}

describe.each(["annalise", "al-amarja"])("a careless game of %s", (rules) => {
  test.each(SEEDS)(
    "gives each reply one fate, tells its writer, and lets nothing private out: seed %i",
    async (seed) => {
      const club = await TestClub.create({ settings: { "send-limit": "100000" } });
      club.wait({ days: 0 });
      await club.newGame({ rules, gameKey: `careless ${seed}` });
      const key = /=(.*)/.exec(club.read(".env"))[1];
      let refused = 0;
      const players = new Players(club, seededRandom(seed));
      for (let day = 0; !club.status().finished || players.replies.some(({ arrives }) => arrives >= day); day++) {
        expect(day).toBeLessThan(900);
        for (const who of club.status().finished ? [] : PLAYERS) await players.write(who, day);
        await players.deliver(day);
        club.wait({ hours: 12 });
        refused += (await club.turn()).refused;
        for (const [seat, who] of PLAYERS.entries()) {
          const wrote = players.replies.filter((one) => one.who === who && one.arrives === day && one.raw);
          expect(accountedFor(club, key, seat), `${who} on day ${day}`).toBe(wrote.length);
        }
      }

      const { game } = GameFile.open(club.dir, "story", { key, whole: true });
      const entries = Array.from({ length: game.log.length }, (_, at) => game.entry(at));
      const events = entries.flatMap(({ events, sealed }) => [...events, ...(sealed?.events ?? [])]);
      const delivered = events.filter(({ type }) => /^(Passage(Written|Amended)|Talked|Whispered)$/.test(type));
      const mail = Object.fromEntries(await Promise.all(PLAYERS.map(async (who) => [who, await club.letters(who)])));
      const holding = (who, tag) => mail[who].filter(({ text }) => tagsIn(text).includes(tag));
      const open = new Set(tagsIn(club.everythingPublic()));

      for (const { who, text } of players.replies.filter(({ again }) => !again)) {
        for (const tag of tagsIn(text)) {
          const others = PLAYERS.filter((other) => other !== who);
          const readers = others.filter((other) => holding(other, tag).length > 0);
          if (tag.startsWith("sealed")) {
            const revealed = events.some(
              (event) => /Revealed$/.test(event.type) && JSON.stringify(event).includes(tag),
            );
            const given = (other) =>
              events.some(
                (event) => event.readers?.includes(PLAYERS.indexOf(other)) && JSON.stringify(event).includes(tag),
              );
            if (revealed) continue;
            expect([tag, open.has(tag), readers.filter((other) => !given(other))]).toEqual([tag, false, []]);
            expect(others.flatMap((other) => holding(other, tag)).filter((letter) => !isPrivate(letter))).toEqual([]);
            continue;
          }
          const [event, ...twice] = delivered.filter(({ text }) => tagsIn(text).includes(tag));
          expect([tag, twice]).toEqual([tag, []]);
          if (!event)
            expect([tag, holding(who, tag).length > 0, readers, open.has(tag)]).toEqual([tag, true, [], false]);
          else expect([tag, readers]).toEqual([tag, event.type === "Whispered" ? [PLAYERS[event.to]] : others]);
          if (!tag.startsWith("story")) expect([tag, open.has(tag)]).toEqual([tag, false]);
          if (event && tag.startsWith("hush")) expect(text).toContain(`whisper: ${PLAYERS[event.to]}`);
        }
      }
      expect(Math.min(delivered.length, refused)).toBeGreaterThan(3);
      await club.must(["verify"]);
    },
  );
});
