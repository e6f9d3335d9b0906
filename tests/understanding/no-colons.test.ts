// Players who never type a colon, by real letters. Each reply follows from what the letter before it says.
import { expect, test } from "vitest";
import { TestClub } from "../support/club.ts";

/** Checks that the player's newest letter holds these words, and answers it. */
function playing(club) {
  return async (who, asked, text) => {
    const letter = await club.newest(who);
    expect(letter.text.replace(/\s+/g, " "), letter.text).toContain(asked);
    expect(text).not.toContain(":");
    await club.say(who, text, { letter });
  };
}

test("Annalise: set-up, a scene and a Moment", async () => {
  const club = await TestClub.create();
  const say = playing(club);
  await club.newGame({ players: 2 });
  const forms = "send a reply's number, then a line for each [blank]";

  await say(
    "Ann",
    forms,
    "1\nIlse trims the brass lamp and listens to the tide.\nIlse Varga\nNobody waits up for me\nI buried the quillwort ledger\nI answer to Zephyrine after dark",
  );
  await say("Ann", "Is this right? Answer yes or no.", "yes");
  await say("Ben", "Who is your character?", "1 Osric walks the sea wall with his black dog.");
  await say("Ben", "It still needs their name", "Osric Thale");
  await say(
    "Ben",
    "It still needs why they are vulnerable",
    "He owes everyone\nHe lodges with Ilse\nI sold the marrowglass\nI taught the jackdaws to say Oubliette",
  );
  await say("Ben", "Is this right?", "Yep, that's right");
  await say("Ann", "divide", "even is fine");
  await say("Ben", "divide", "8 on vulnerability and 5 on the secret");
  await say(
    "Ben",
    "Where are they, and what is wrong?",
    "Sorry for the delay, work was mad!\n\nThe causeway is under water, and a bell rings out on the flats.",
  );
  await say("Ann", "What does Ilse Varga do?", "I'd love to claim the black dog!");
  await say("Ann", "Reply 1: Seize a Moment", "1\nIlse wades in.\nI reach the far shore\nSure of foot");
  await say("Ben", "What could go wrong", "the lamp goes out");
  for (let letters = 0; club.status().moment && letters < 8; letters++) {
    const [who] = club.status().waitingOn;
    const { text } = await club.newest(who);
    await say(
      who,
      "?",
      text.includes("Do the dice stand?")
        ? "yes"
        : /earns another|brings another|Word the bonus|Name the Consequence/.test(text)
          ? "the fog lifts"
          : "1",
    );
  }
  await say("Ben", "Ilse Varga", "ok thats the end of the scene, next");

  await club.turn({ site: true });
  expect(club.status()).toMatchObject({ moment: null, active: "Ben" });
  expect(club.read("_site/story/story/index.html")).toContain("Ilse wades in.");
  expect(club.everythingPublic()).not.toMatch(/quillwort|Zephyrine|marrowglass|Oubliette|work was mad/);
});

test("Al Amarja Today: set-up, a scene and an attempt", async () => {
  const club = await TestClub.create();
  const say = playing(club);
  await club.newGame({ players: 2, rules: "al-amarja" });

  await say(
    "Ben",
    "Who is your character?",
    "1\nOdile Ferrant\nA retired forger\nCannot leave a form unfinished\nPaper outlives people\nSpeaks nine languages\nShe is the quillwort heiress",
  );
  await say("Ben", "Is this right?", "yes");
  await say(
    "Ann",
    "Reply 1: Open the first scene",
    "1\nThe ferry docks a day before it sails, and the customs shed is full of gulls.\nEarly Arrival",
  );
  await say("Ben", "What does Odile Ferrant do?", "Do I get past the customs desk?");
  await say("Ann", "Do you allow it", "Sure, go for it");
  await say("Ben", "Which answer will you take?", "the free one please");
  await say("Ann", "What comes of it?", "The clerk stamps her hand instead of her passport.");

  await club.turn({ site: true });
  expect(club.read("_site/story/story/index.html")).toMatch(
    /Early Arrival[\s\S]*Do I get past the customs desk[\s\S]*The clerk stamps/,
  );
  expect(club.everythingPublic()).not.toContain("quillwort");
});
