// A player who knows no rules and sees no game: only its own mail, and the ready replies in its newest letter.
import { fillBlanks, pick, seededRandom } from "./random-players.ts";

/** The indented text under each "Reply N:" of the plain part. */
export const readyTexts = ({ text }) =>
  [...text.matchAll(/^Reply \d: .*\n(?:.+\n)*\n((?:(?: {4}.*)?\n)+)/gm)].map(([, lines]) =>
    lines.replace(/^ {4}/gm, "").trim(),
  );

/** The `mailto:` links of the HTML part, as a mail program would open them. */
export const readyLinks = ({ html }) =>
  [...html.matchAll(/href="(mailto:[^"]*)"/g)].map(([, escaped]) => {
    const href = escaped.replaceAll("&amp;", "&");
    const { pathname, searchParams } = new URL(href);
    const text = searchParams.get("body").replaceAll("\r\n", "\n").trim();
    return { href, to: decodeURIComponent(pathname), subject: searchParams.get("subject"), text };
  });

const isMyMove = ({ subject }) => /your move/i.test(subject);

/** Sends one of a letter's ready replies with its blanks filled: by its link, or copied into a reply. */
function sendReadyReply(club, who, letter, random) {
  const link = random(2) === 0 && pick(random, readyLinks(letter));
  const text = fillBlanks(link ? link.text : pick(random, readyTexts(letter)), random);
  // Text copied from the plain part may bring its indent along.
  if (!link) return club.reply(who, random(2) === 0 ? text : text.replace(/^(?=.)/gm, "    "), { letter });
  const fresh = { to: link.to, subject: link.subject, text, inReplyTo: undefined, references: undefined };
  return club.reply(who, text, { letter, ...fresh });
}

/** One bot answers in each turn, so that none crosses another in the post. Gives the number of replies. */
export async function playByLetters(club, players, seed, most = 1500) {
  const random = seededRandom(seed);
  const answered = new Set();
  for (let replies = 0; replies < most; replies++) {
    const newest = await Promise.all(players.map(async (who) => ({ who, letter: await club.newest(who) })));
    if (newest.every(({ letter }) => letter.subject.startsWith("The end"))) return replies;
    const next = pick(
      random,
      newest.filter(({ letter }) => isMyMove(letter) && !answered.has(letter)),
    );
    if (!next) throw new Error(`Nobody's move:\n${newest.map(({ letter }) => letter.subject).join("\n")}`);
    answered.add(next.letter);
    await sendReadyReply(club, next.who, next.letter, random);
    if ((await club.turn()).refused > 0)
      throw new Error(`A ready reply was refused:\n${(await club.newest(next.who)).text}`);
  }
  throw new Error("The game never ends");
}
