import { describe, expect, test } from "vitest";
import { fingerprint } from "../../mailer/read/fingerprint.ts";
import { CLUB, KEY, readHtml, readText, STORY } from "./mail.ts";

const SAYS = "On Mon, 4 Jan 2027 at 12:00, Marsh Post <club@example.org> wrote:";
const HEADERS = `From: Marsh Post\nSent: Monday, January 4, 2027 12:00 PM\nTo: Ann\nSubject: Your move [${KEY}]`;
const LETTER =
  "[Nightpost]\n\nYou can never reveal that you drowned the ferryman and kept his boat. Nobody else has been told of it.\n\n[/Nightpost]";
const QUOTE = LETTER.replace(/^/gm, "> ");
const hints = { club: CLUB, sent: [fingerprint({ subject: KEY, text: LETTER })] };
const textOf = async (body, given = hints) => (await readText(body, given)).text;

describe("the head of a quote is known by its shape", () => {
  test.each([
    "Le lun. 4 janv. 2027 à 12:00, Marsh Post <club@example.org> a\nécrit :",
    "Marsh Post und alle ihre Freunde am Moor <club@example.org> schrieb am Mo.,\n4. Jan. 2027, 12:00:",
    "пн, 4 янв. 2027 г. в 12:00, Marsh Post <\nclub@example.org>:",
    "2027年1月4日(月) 12:00 Marsh Post <club@example.org\n>:",
    "在 2027年1月4日，下午12:00，Marsh Post <club@example.org> 写道：",
    "On Mon, 4 Jan 2027 at 12:00, Marsh\nPost <club@example.org> wrote:",
    "2027/1/4 Marsh Post <club@example.org>",
    "Quoting Marsh Post <club@example.org>:",
    "---- On Mon, 04 Jan 2027 12:00:00 +0000 club@example.org wrote ----",
    "-------- Message d'origine --------\nDe : Marsh Post <club@example.org>\nDate : 04/01/2027 12:00\nÀ : Ann\nObjet : Test",
    "---------- Forwarded message ---------\nFrom: Marsh Post <club@example.org>\nDate: Mon, 4 Jan 2027\nSubject: Test",
    "*Från:* Marsh Post [mailto:\nclub@example.org]\n*Skickat:* den 4 januari 2027 12:00\n*Till:* Ann",
    HEADERS,
    HEADERS.replaceAll("\n", "\n\n"),
  ])("%j", async (head) => {
    for (const quote of [QUOTE, LETTER, "> drowned the ferry", "drowned the ferry"]) {
      expect(await textOf(`Mina waits.\n\n${head}\n\n${quote}`)).toBe("Mina waits.");
      expect(await textOf(`Mina waits.\n\n${head}\n\n${quote}`, {})).toBe("Mina waits.");
    }
  });

  test.each([
    "Away: 14 March 2027",
    "Seat: Ben\nTo: Cleo <cleo@example.org>",
    "Ooc: back at 10:30, 4/1/2027",
    "Claim: a key",
  ])("%j is no part of the head below it", async (order) => {
    for (const gap of ["\n", "\n\n"]) {
      expect(await textOf(`${order}${gap}${HEADERS}\n\n${LETTER}`)).toBe(order);
      expect(await textOf(`${order}${gap}${SAYS}\n${QUOTE}`)).toBe(order);
    }
  });

  test.each([
    "---- On Sun, 03 Jan 2027 10:02:00 +0000 Bob <bob@example.org> wrote ----",
    "Am 03.01.2027 10:02 schrieb Bob:",
  ])("%j, above a quote with no marks and no club to know it by", async (head) =>
    expect(await textOf(`Mina waits.\n\n${head}\nold words`, {})).toBe("Mina waits."),
  );

  test("one that runs on from the writer's last word", async () => {
    expect(await textOf(`claim: a key ${SAYS}\n${QUOTE}`)).toBe("claim: a key");
  });

  test("a server's warning may stand between it and our letter", async () => {
    expect(await textOf(`pass\n\n${HEADERS}\n\nCAUTION: external sender\n\n${LETTER}`)).toBe("pass");
  });
});

describe("story is never eaten", () => {
  const email = "From: nusbaum@island.example\nSent: 3 May 1994 11:40\nTo: Mina\nSubject: Come\n\nCome at once.";

  test("with no quote at all", async () => {
    expect(await textOf(STORY)).toBe(STORY);
    expect(await textOf(email)).toBe(email);
    expect(await textOf("At the Marsh Post office she reads:\n\n> No letters today.")).toContain("No letters");
  });

  test("above a quote, or below one, with no hints", async () => {
    expect(await textOf(`${STORY}\n\n${email}\n\n${SAYS}\n${QUOTE}`, {})).toBe(`${STORY}\n\n${email}`);
    expect(await textOf(`${SAYS}\n${QUOTE}\n\n${STORY}`, {})).toBe(STORY);
  });

  test("the marker may be spoken of", async () => {
    expect(await textOf("ooc: what is [Nightpost] for?\n\npass")).toContain("pass");
  });

  test("a typed `>` between blockquotes is the writer's", async () => {
    const html = `${SAYS}<blockquote>[Nightpost]</blockquote>&gt; I hear him.<blockquote>[/Nightpost]</blockquote>`;
    expect((await readHtml(html)).text).toBe("> I hear him.");
  });
});

describe("nothing of ours comes out", () => {
  test("marked lines with no head and no marker are known by their words", async () => {
    expect(await textOf("> Nobody else has been\n> told of it.\n\npass")).toBe("pass");
  });

  test("nor the rest of a wrapped line that lost its mark", async () => {
    const combed = QUOTE.replace("boat. ", "boat.\n");
    expect(await textOf(`pass\n\n${SAYS}\n${combed}`)).toBe("pass");
    expect(await textOf(`pass\n\n${SAYS}\n${QUOTE.replace("Nobody else", "Nobody\nelse")}`, {})).toBe("pass");
  });

  test("nor a letter that was run into one line", async () => {
    expect(await textOf(`pass\n\n${SAYS} ${LETTER.replace(/\n+/g, " ")}`, {})).toBe("pass");
  });

  test("nor the writer's own earlier reply, with ours inside it", async () => {
    const own = "On Mon, 4 Jan 2027 at 13:00, Ann <ann@example.org> wrote:";
    expect(await textOf(`pass\n\n${own}\n\nclaim: a key\n\n${SAYS}\n\n${QUOTE}`)).toBe("pass");
  });
});

describe("above, between and below", () => {
  test("with text above, a footer below is left out, and the receipt says so", async () => {
    const reading = await readText(`pass\n\n${SAYS}\n${QUOTE}\n\nThis message is confidential.`);
    expect(reading).toMatchObject({ text: "pass", notes: [expect.stringContaining("below")] });
  });

  test("one who answers point by point is read to the end", async () => {
    expect(await textOf(`Two things.\n\n${SAYS}\n> Who?\nMina.\n\n> Where?\n\nclaim: the marsh`)).toBe(
      "Two things.\n\nMina.\n\nclaim: the marsh",
    );
  });

  test("text between the attribution and the quote", async () => {
    expect(await textOf(`${SAYS}\n\npass\n\n${QUOTE}`)).toBe("pass");
  });

  test("a phone's signature above is not text above", async () => {
    expect(await textOf(`\n\nSent from my iPhone\n\n${SAYS}\n${QUOTE}\n\npass`)).toBe("pass");
  });

  test("words typed on quoted lines do not run, and the receipt says so", async () => {
    const reading = await readText(`Hm.\n\n${SAYS}\n${QUOTE.replace("> \n", "> \n> pass\n")}`, hints);
    expect(reading).toMatchObject({ text: "Hm.", notes: [expect.stringContaining("inside")] });
  });
});
