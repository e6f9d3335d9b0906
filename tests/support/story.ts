// A three-player game of Annalise with planted Secrets, and the check that none of them gets out.
import { expect } from "vitest";
import { addressOf } from "./club.ts";

export const PLAYERS = ["Ann", "Ben", "Cat"];
const CHARACTERS = { Ann: "Ilse Varga", Ben: "Osric Thale", Cat: "Nuala Brandt" };

/** Each has one word that occurs nowhere else, so that a search for that word finds any trace of it. */
export const SECRETS = {
  Ann: ["I buried the quillwort ledger under the weir", "I answer to the name Zephyrine after dark"],
  Ben: ["I sold the marrowglass that kept us safe", "I taught the jackdaws to say Oubliette"],
  Cat: ["I have never once cast a gloamshadow", "I keep my twin's tooth in a thimblewax box"],
};
const TELLTALES = ["quillwort", "Zephyrine", "marrowglass", "Oubliette", "gloamshadow", "thimblewax"];
export const WHISPER = "Meet me by the saltlantern.";
export const TALK = "Back after the pangolin lecture";

/** Plays to the first framed scene: Ann is active and Ben guides. */
export async function playToFirstScene(club) {
  await club.newGame();
  for (const who of PLAYERS) {
    const secrets = SECRETS[who].map((secret) => `secret: ${secret}`).join("\n");
    const sheet = `character: ${CHARACTERS[who]}\nvulnerability: Nobody waits up for me\nrelationship: We lodge together`;
    await club.reply(who, `${CHARACTERS[who]} trims ${who}'s lamp and listens to the tide.\n\n${sheet}\n\n${secrets}`);
  }
  await club.turn();
  await club.reply("Ann", "claim: Ben's lamp\ncoins: vulnerability 9, secret 4");
  await club.reply("Ben", "claim: Cat's lamp\ncoins: vulnerability 7, secret 6");
  await club.reply("Cat", "claim: Ann's lamp\ncoins: vulnerability 6, secret 7");
  await club.turn();
  await club.say("Ben", "The causeway is under water.\n\nframe: High Tide");
  return club;
}

export const SEIZE =
  "Ilse wades in.\n\nseize: I reach the far shore\ntrait: Sure of foot\nfrom: vulnerability\nspend: 2";

const holding = (text, words) => words.filter((word) => text.toLowerCase().includes(word.toLowerCase()));

/** The telltale of the Secret that a player was dealt. */
export async function dealtTo(club, who) {
  const first = (await club.letters(who)).find(({ subject }) => subject.startsWith("Private"));
  return holding(first?.text ?? "", TELLTALES)[0];
}

/** Nothing sealed is in git, on the site, in anything printed, or in a letter to the wrong player. */
export async function expectNoLeak(club, { revealed = [] } = {}) {
  const hidden = TELLTALES.filter((word) => !revealed.includes(word));
  const key = /NIGHTPOST_KEY=(.*)/.exec(club.read(".env"))[1];
  const sealed = [...hidden, ...PLAYERS.map(addressOf), "saltlantern", "pangolin", key, club.server?.password ?? key];
  const open = club.everythingPublic();
  expect(holding(open, sealed)).toEqual([]);
  expect(open.match(/np-[a-z0-9]{28}/g)).toBeNull();

  for (const who of PLAYERS) {
    const known = [await dealtTo(club, who), ...holding(SECRETS[who].join(), TELLTALES)];
    const strangers = PLAYERS.filter((other) => other !== who).map(addressOf);
    for (const { subject, text, html } of await club.letters(who)) {
      const allowed = subject.startsWith("Private") ? [...known, ...(who === "Ben" ? [] : ["saltlantern"])] : [];
      const found = holding(subject + text + html, [...hidden, ...strangers, "saltlantern"]);
      expect(
        found.filter((word) => !allowed.includes(word)),
        `to ${who}: ${subject}`,
      ).toEqual([]);
    }
  }
}
