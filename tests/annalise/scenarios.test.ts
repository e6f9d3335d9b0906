import { describe, expect, test } from "vitest";
import { scenarioNames } from "../../processor/club/scenarios.ts";
import { newGame, picked, scenarioNamed, secretsBy } from "../support/annalise.ts";

// The book's figures, in its own notation. Each line is a name, the coins, and the starting Claims.
const PRINTED = {
  auspicious: `
    David Merrylees | Vulnerability 4 (Analytic Mind 5), Secret 3 (Fearsome Temper 3) | The ship's rigging; the loyalty of the men
    Caroline Anne Wellesley | Vulnerability 2 (Can Always Get Help 5), Secret 4 (Control the Conversation 6) | A dark secret; blood running down the deck
    Punit Sengupta | Vulnerability 4 (Sneaking About 4), Secret 4 (Prodigious Strength 3) | Stern authority; sharks
    Thomas Billingham | Vulnerability 3 (Emergency Surgery 5), Secret 4 (Everybody's Friend 5) | Longing for home; stormy weather`,
  "dracula-reloaded": `
    Lucy Westenra | Vulnerability 3 (Rebellious Streak 3) (Attractive Presence 4), Secret 4 (? 3) (? 3) | Open windows; abandoned chapel
    Mina Murray | Vulnerability 3 (Waste Not, Want Not 4) (Always Accommodating 3), Secret 3 (? 3) (? 3) | Virginal white; cloud in front of the sun
    Dr. Edward Seward | Vulnerability 3 (Perfectionist 3) (Air of Superiority 4), Secret 4 (? 3) (? 3) | Van Helsing (the black bat); prison bars
    R. M. Renfield | Vulnerability 3 (Good Liar 4) (Genteel Air 3), Secret 4 (? 3) (? 3) | Microscope; mirror`,
  "zenas-quantum": `
    Banner | Vulnerability 3 (Philosophical Disposition 3), Secret 4 (Righteous Demeanor 5) | Super strength; skyscraper
    Kitsune | Vulnerability 4 (Much Beloved 6), Secret 3 (Lingering Guilt 2) | Fox; demoralizing quips
    Archon | Vulnerability 4 (Lone Wolf 5), Secret 3 (Private Knowledge 5) | Utility belt; imposing glare
    The Steel Cyclone | Vulnerability 3 (Quick Thinking 4), Secret 4 (Everybody's Friend 3) | Lucky shot; time stands still`,
  crossroads: `
    Jenny Stevens | Vulnerability 3 (Eager To Please 4) (Afraid of Men 3), Secret 4 (? 3) | Alcohol; blushing
    Ruby Goodwin | Vulnerability 3 (Motherly Instincts 4) (Outspoken 3), Secret 4 (? 3) | Children; midnight walks in the empty streets
    Colin Ellis | Vulnerability 3 (Reckless 4) (Day Dreamer 3), Secret 4 (? 3) | Sibling rivalry; utility knife
    Reverend James Wingfield | Vulnerability 3 (Pragmatist 4) (Seen It All 3), Secret 4 (? 3) | The Holy Bible; the shadows of doubt`,
  "viva-la-revolution": `
    Anton | Vulnerability 3 (Calculating 4), Secret 3 (Violent 4) | Dark goggles; programs for programs; the smooth slice of monofilament
    Sun | Vulnerability 4 (Demolitions 4), Secret 3 (Super Spy 3) | Bag of explosives; neon lights; dark back alley
    Razz | Vulnerability 4 (Paranoid 3), Secret 3 (Seductive Bio-tech 4) | The echo of cheering in the distance; the cracking of bones; stolen kisses
    Jenna | Vulnerability 3 (Tough as Nails 3), Secret 4 (Inhumanly Beautiful 3) | Metallics; sharp glass; visual illusion-making imaging system`,
  "shadow-of-the-mountain": `
    Lucius Terentius Asperius | Vulnerability 4 (Indignant 3), Secret 3 (Friends In High Places 4) | Claudia (Lucius's adult, unmarried daughter, come to Pompeii to take care of him); smoke
    Aula Sempronia | Vulnerability 4 (Manipulative 3), Secret 3 (Brave 4) | The slopes of Mt. Vesuvius; the sound of footsteps
    Publia Modia Cato | Vulnerability 3 (Generous 4), Secret 4 (Fatalistic 3) | Married to Marcus Cato; the library
    Glaukos | Vulnerability 3 (Respectful of his betters 4), Secret 4 (Sleight of hand 3) | Children; alcohol`,
};

/** A sheet in that notation. With `dealt`, the names of its Secret Traits depend on the draw, and show as "?". */
function asPrinted(sheet, dealt) {
  const springing = (from) =>
    sheet.traits
      .filter(({ core }) => core === from)
      .map(({ name, coins }) => ` (${dealt && from === "secret" ? "?" : name} ${coins})`)
      .join("");
  const coins = `Vulnerability ${sheet.vulnerability}${springing("vulnerability")}, Secret ${sheet.secret}${springing("secret")}`;
  return `${sheet.character} | ${coins} | ${sheet.claims.map(({ name }) => name).join("; ")}`;
}

test.each(Object.keys(PRINTED))("the cast of %s start with the book's Traits, Claims and coins", (scenario) => {
  const table = picked(scenario, { players: 4 });
  if (scenario === "crossroads") table.everyone("secret-trait: Watchful");
  const { players } = table.status();
  const sheets = players.map((sheet) => asPrinted(sheet, PRINTED[scenario].includes("?")));
  expect(sheets).toEqual(PRINTED[scenario].trim().split(/\n\s+/));
  expect(players.map(({ reserves }) => reserves)).toEqual([2, 2, 2, 2]);
  expect(new Set(players.flatMap(({ claims }) => claims.map(({ coins }) => coins)))).toEqual(new Set([2]));
});

const TABLES = scenarioNames().flatMap((name) =>
  [2, 3, 4].filter((size) => size <= scenarioNamed(name).cast.length).map((size) => [name, size]),
);

test.each(TABLES)(
  "%s with %i who tap the first reply is framed in two waits, or three if hardcore",
  (scenario, players) => {
    const table = newGame({ scenario, players });
    let waits = 0;
    for (; !table.game.state.scene?.framed && waits < 5; waits++) {
      // All answer the letters that they have, before any of them sees another's answer.
      const replies = table.waitingOn().map((who) => [who, table.prompt(who).replies[0].text]);
      for (const [who, text] of replies)
        table.send(
          who,
          text.replace(/\[[^\]]*\]/g, (_, at) => `The ${who}ish bell tolls ${at} times`),
        );
    }
    expect(waits).toBe(scenario === "crossroads" ? 3 : 2);
    expect(table.status()).toMatchObject({ phase: "foundations", active: "Ann", guide: "Ben" });
  },
);

describe("two who pick the same character", () => {
  const afterAnn = (scenario = "auspicious", players = 3) => {
    const table = newGame({ scenario, players });
    table.send("Ann", `character: ${scenarioNamed(scenario).cast[0].name}`);
    return table;
  };

  test("the later is told who was first and who is free, and their prose is kept", () => {
    const table = afterAnn();
    const { refused } = table.try("Ben", "The deck is wet.\n\ncharacter: the captain");
    expect(refused.why).toMatch(/^Ann asked for David Merrylees just before you did\. Would you play Caroline/);

    table.try("Ben", refused.corrections[0].text, refused.answering);
    expect(table.status()).toMatchObject({ passages: 1, players: [{}, { character: "Caroline Anne Wellesley" }, {}] });
  });

  test("several who lose are each offered a different part", () => {
    const table = afterAnn("auspicious", 4);
    const mends = ["Ben", "Cat", "Dev"].map((who) => table.try(who, "character: captain").refused.corrections[0].text);
    expect(new Set(mends).size).toBe(3);
  });

  test("a second choice costs no wait", () => {
    const { notes } = afterAnn().send("Ben", "character: Captain or the Doctor");
    expect(notes).toEqual(["Ann asked for David Merrylees just before you did, so you play Thomas Billingham."]);
  });

  test("nor does the only part left", () => {
    const table = afterAnn("two-lights", 2);
    table.send("Ben", "character: Isbister");
    expect(table.status()).toMatchObject({ phase: "foundations", players: [{}, { character: "Thora Linklater" }] });
  });
});

test("a player may change parts until the last has picked, and gets the new part's Secret", () => {
  const table = newGame({ scenario: "auspicious", players: 2 });
  table.send("Ann", "character: captain");
  table.send("Ann", "character: doctor");
  table.send("Ben", "character: captain");
  const { cast } = scenarioNamed("auspicious");
  expect([table.secretOf("Ann"), table.secretOf("Ben")]).toEqual([cast[3].secret.text, cast[0].secret.text]);
  expect(table.refusal("Ann", "character: lady")).toBe("introduced");
});

test("Dracula Reloaded deals each Secret with its own two Traits, one of which goes by the character", () => {
  const { secrets } = scenarioNamed("dracula-reloaded");
  const authority = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const table = picked("dracula-reloaded", { players: 4, seed });
    for (const [seat, { character, traits }] of table.status().players.entries()) {
      const [first, second, ...more] = traits.filter(({ core }) => core === "secret").map(({ name }) => name);
      const comeWith = secrets.find(({ text }) => text === table.secretOf(seat)).traits.map(({ name }) => name);
      expect([comeWith, more]).toEqual([expect.arrayContaining([first, second]), []]);
      if (first === "Harmlessly eccentric") authority.add(`${character}: ${second}`);
    }
  }
  expect([...authority].sort()).toEqual([
    "Dr. Edward Seward: Uncomfortable with authority",
    "Lucy Westenra: Comfortable with authority",
    "Mina Murray: Comfortable with authority",
    "R. M. Renfield: Uncomfortable with authority",
  ]);
});

test("Crossroads shows its cast only once the Secrets are in, and holds a pick sent sooner", () => {
  const table = newGame({ scenario: "crossroads", players: 2 });
  const confess = (seat) => secretsBy(seat).map((secret) => `secret: ${secret}`);
  expect(table.prompt("Ann").ask.id).toBe("secrets");
  expect(table.send("Ann", "character: Ruby", ...confess(0)).orders[0].outcome).toBe("held");
  table.send("Ben", ...confess(1));
  expect(table.sheet("Ann").character).toBe("Ruby Goodwin");
  expect(table.prompt("Ben").ask.id).toBe("pick");
});

test("a Secret Trait is named once, holds nobody up, and accepts the Secret", () => {
  const table = picked("dead-letters");
  expect(table.waitingOn()).toEqual(["Ben"]);
  table.send("Cat", "redraw");
  expect(table.refusal("Cat", "secret-trait: Secret")).toBe("trait-exists");
  table.send("Cat", "secret-trait: Light fingers");
  expect(table.traits("Cat")).toMatchObject({ "Light fingers": 3 });
  expect(table.refusal("Cat", "secret-trait: Heavy tread")).toBe("no-secret-trait");
  expect(table.refusal("Cat", "redraw")).toBe("no-swap");
});

test("the guide is offered the key scenes, with the parts that nobody took, and `ready` comes after a scene", () => {
  const table = picked("auspicious");
  const brief = JSON.stringify(table.prompt("Ben").ask.brief(table.game.seenBy(1)));
  for (const words of [...scenarioNamed("auspicious").cast[0]["key-scenes"], "Thomas Billingham", "Jarvis Trapp"])
    expect(brief).toContain(words);

  table.nextScene();
  expect(table.prompt("Ann").ask.orders).toContain("ready");
});

test.each(["dead-letters", "two-lights"])("%s has over twice as many Secrets as seats", (scenario) => {
  const { secrets, cast } = scenarioNamed(scenario);
  expect(secrets.length).toBeGreaterThan(2 * cast.length);
});
