// What programs add is left out, and story that looks like it is not.
import { describe, expect, test } from "vitest";
import { readMail } from "../../mailer/read/index.ts";
import { CLUB, eml, KEY, readHtml, readText } from "./mail.ts";

const hints = { club: CLUB, name: "Ann Reed" };
const PROSE = "Mina bars the door.";
const TYPED = `${PROSE}\n\nclaim: the iron bar`;
const HTML = `${PROSE}<br><br>claim: the iron bar`;
const LETTER = "[Nightpost]\n\nWhat do you do?\n\n[/Nightpost]";
const QUOTE = `On 4 Jan 2027, at 12:00, Marsh Post <club@example.org> wrote:\n${LETTER.replace(/^/gm, "> ")}`;
const DISCLAIMER =
  "This e-mail is confidential and intended solely for the addressee. If\nyou have received it in error, notify the sender and delete it.";

const textOf = async (body) => (await readText(body, hints)).text;
const parts = (type, ...some) =>
  readMail(eml(`${some.map((one) => `--b\n${one}\n`).join("")}--b--`, { type: `${type}; boundary=b` }), hints);

describe("a signature that the program marks", () => {
  test.each([
    '<div class="gmail_signature">',
    '<div data-smartmail="gmail_signature">',
    '<div id="Signature">',
    '<div id="ms-outlook-mobile-signature">',
    '<div class="moz-signature">',
    '<div class="protonmail_signature_block">',
    '<span id="x_Signature">',
  ])("%s is cut, and its writer can be told", async (tag) => {
    const { text, guesses } = await readHtml(`${HTML}${tag}Tide tables drawn to order.<br>Ask for a quote.`);
    expect([text, guesses.map(({ note }) => note)]).toEqual([TYPED, [expect.stringContaining("2 lines")]]);
  });

  test.each([
    [`${HTML}<br>Tide Office`, TYPED],
    [PROSE, PROSE],
  ])("keeps what was typed inside it: %j", async (inside, text) => {
    expect((await readHtml(`<div id="Signature">${inside}</div>`)).text).toBe(text);
  });
});

describe("under prose or an order", () => {
  test.each([
    DISCLAIMER,
    `________\nDisclaimer\n\n${DISCLAIMER}\n\nPlease consider the environment before printing this email.`,
    "Diese E-Mail ist vertraulich. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender.",
    "Ce message et ses pièces jointes sont confidentiels et réservés à leur destinataire.",
    "This email has been checked for viruses by AVG antivirus software.\nwww.avg.com",
    "Virus-free. www.avast.com",
    "_______________\nmarsh mailing list\nmarsh@example.org",
    "--\nTide Office\nHarbour Row\n\nweb: www.example.org",
    "Ann Reed\nHead of Tides, Marsh & Sons Ltd.\n4 Harbour Row",
    "Kind regards,\nAnn\n\nT: 020 7946 0000",
    `Ann Reed | Tide Office | ann@example.org\n\n${DISCLAIMER}\n\nSent from my iPad`,
    "Στάλθηκε από το iPhone μου",
    "أُرسلت من الـ iPhone",
    "Được gửi từ iPhone của tôi",
    "Dikirim dari iPhone saya",
    "Lähetetty iPhonesta",
    "გამოგზავნილია ჩემი iPhone-დან",
    "begin 644 chart.gif\n#0V%T\n`\nend",
    `${"R0lGODlh".repeat(9)}\n`.repeat(4),
    "[cid:image001.png@01D0.5A]",
  ])("%j is cut", async (added) => {
    for (const own of [PROSE, TYPED]) {
      for (const gap of ["\n", "\n\n"]) expect(await textOf(own + gap + added)).toBe(own);
    }
  });

  test.each([
    "This message is confidential, Holmes. Delete it, and tell no one.",
    `She opens it:\n\n${DISCLAIMER}`,
    `"${DISCLAIMER}"`,
    `${DISCLAIMER}\n\nanyway`,
    "Sorry, my last email had a virus in its attachment, so delete it.",
    "ooc: this email may have a virus in the attachment",
    "The card says:\n\nDr Seward\nwww.asylum.example",
    "Ann Reed, who never slept, rose.",
    "Ann\nran\nand ran",
    "--\nWhitby\n1893-05-03",
    "mina drops her iPhone",
    "Она роняет iPhone.",
    "begin 1893 again\nwith the lamp",
    "Love,\nAnn",
  ])("%j is the writer's", async (end) => expect(await textOf(`${PROSE}\n\n${end}`)).toBe(`${PROSE}\n\n${end}`));
});

test.each([
  "CAUTION: This email originated outside the company. Do not click links\nunless you recognise the sender.\n",
  "[EXTERNAL EMAIL]\n\n",
  "You don't often get email from club@example.org. Learn why this is important\n\n",
  "ACHTUNG: Diese E-Mail stammt von einem externen Absender.\n____\n\n",
])("a gateway's %j is cut from the top", async (banner) => {
  expect(await textOf(`${banner}${TYPED}\n\n${QUOTE}`)).toBe(TYPED);
  expect(await textOf(`${banner}${QUOTE}\n\n${TYPED}`)).toBe(TYPED);
});

describe("a sign-off under an order", () => {
  test.each(["Love, Ann", "Love,\nAnnie", "Thanks!\n\nAnn x", "- Ann", "Cheers", "Z pozdrowieniami,\nAnn Reed"])(
    "%j is left out",
    async (signOff) => {
      for (const order of ["secret: I sank the ferry", "seize: the oar\nspend: 2", "pass"]) {
        for (const gap of ["\n", "\n\n"]) expect(await textOf(order + gap + signOff)).toBe(order);
      }
    },
  );

  test("is left out where it runs on from the value", async () => {
    expect(await textOf("secret: I sank the ferry. Love, Ann")).toBe("secret: I sank the ferry.");
  });

  test.each([
    "guide:\nAnn",
    "veil:\n- spiders\n- love",
    "secret: I am in love with\nAnn",
    "secret: I have never told a soul on this side of the water that I once loved\nAnn",
    "whisper: Ben\nCome alone.\nLove, Ann",
    "pass\n\nLove is a cold room.",
    "pass\n\nRun, Ann!",
    "From: Mina\nTo: Lucy\nCome at once.\nYours,\nMina",
    "She knocks.\n\nAgain.\n\nLove, Mina",
    "secret: I signed it. Love, Mina",
  ])("%j has none", async (typed) => expect(await textOf(typed)).toBe(typed));
});

describe("above a quote", () => {
  test.each(["Hi all,", "Hello everyone!", "Moi kaikki,"])("%j does not hide the story below", async (greeting) => {
    const reading = await readText(`${greeting}\n\n${QUOTE}\n\n${TYPED}\n\n${DISCLAIMER}`, hints);
    expect(reading).toMatchObject({ text: TYPED, notes: [] });
  });

  test.each(["Hi all, sorry for the long wait.", "My reply is below."])("nor does %j", async (above) => {
    expect(await textOf(`${above}\n\n${QUOTE}\n\n${PROSE}`)).toBe(`${above}\n\n${PROSE}`);
  });

  test("a greeting does not let in a footer", async () => {
    expect(await textOf(`Hi all, I pass\n\n${QUOTE}\n\nMarsh & Sons are at www.example.org now.`)).toBe(
      "Hi all, I pass",
    );
  });

  test.each([
    `Marsh Post <club@example.org>\n04.01.2027 12:00\n\nAn\nann@example.org\nKopie\n\nThema\nThe Marsh: your move [${KEY}]`,
    `From Marsh Post <club@example.org>\nTo ann@example.org\nDate 4/1/2027 12:00\nSubject Your move [${KEY}]`,
    `From\nMarsh Post <club@example.org>\nDate\n4 Jan 2027 12:00\nSubject\nYour move [${KEY}]`,
  ])("headers with no colons are the quote's: %j", async (head) => {
    for (const quote of [LETTER, "What do you do?"])
      expect(await textOf(`${TYPED}\n\n${head}\n\n${quote}`)).toBe(TYPED);
  });
});

test("PGP's armour comes off, and its escapes", async () => {
  const signed = `-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n${PROSE}\n\n- - pass\n\n- -- \nAnn\n\n${QUOTE}\n-----BEGIN PGP SIGNATURE-----\n\nabcd\n-----END PGP SIGNATURE-----`;
  expect(await readText(signed, hints)).toMatchObject({ text: `${PROSE}\n\n- pass`, notes: [] });
});

test("direction marks hide no order", async () => {
  expect(await textOf("\u202bשלום\u202c\n\n\u2068ooc:\u2069\u061c late")).toBe("שלום\n\nooc: late");
});

describe("a part after the text", () => {
  test("is a relay's", async () => {
    const { text, guesses } = await parts("multipart/mixed", `\n${TYPED}`, "\nForwarded for you by Example Relay.");
    expect([text, guesses.length]).toEqual([TYPED, 1]);
  });

  test.each([
    ["follows a picture", ["\nShe draws it.", "Content-Type: image/png\n\nxx", `\n${PROSE}`]],
    ["has an order", ["\nShe draws it.", `\n${TYPED}`]],
    ["is all there is", ["\n[EXTERNAL]", `\n${PROSE}`]],
  ])("is the writer's if it %s", async (_, some) => {
    expect((await parts("multipart/mixed", ...some)).text).toContain(PROSE);
  });
});

describe("no reply", () => {
  test.each([
    () => parts("multipart/alternative", "\n🎉", "Content-Type: text/vnd.google.email-reaction+json\n\n{}"),
    () => readMail(eml("🎉", { headers: "Content-Disposition: reaction\n" })),
    () => readText(`[heart] Ann Reed reacted to your message:\n\n${QUOTE}`),
  ])("is a reaction (%#)", async (read) => {
    expect(await read()).toMatchObject({ text: "", noReply: expect.stringContaining("reaction") });
  });

  test.each([
    "I am out of the office until 9 May, with limited access to email.",
    "Ich bin bis 9. Mai nicht im Büro. In dringenden Fällen wenden Sie sich an die Zentrale.",
  ])("is %j", async (note) => expect((await readText(note)).noReply).toContain("absence note"));

  test.each([
    "I'm out of the office with no access to email until the 20th, go on without me!",
    "The doctor is out of the office.",
    "Mina reacted to your message with a laugh.",
    "👍",
  ])("is not %j", async (typed) => expect(await textOf(typed)).toBe(typed));
});

test.each([
  ["application/pkcs7-mime; smime-type=signed-data", "xx", "signed"],
  ["application/x-pkcs7-mime; smime-type=enveloped-data", "xx", "encrypted"],
  ["multipart/encrypted; boundary=b", "--b\nContent-Type: application/pgp-encrypted\n\nVersion: 1\n--b--", "encrypted"],
  ["text/plain", "-----BEGIN PGP MESSAGE-----\n\nabcd\n-----END PGP MESSAGE-----", "encrypted"],
  ["multipart/mixed; boundary=b", "--b\n\n\n--b\nContent-Type: application/ms-tnef\n\nxx\n--b--", "winmail.dat"],
])("%s is refused by name", async (type, body, cause) => {
  expect((await readMail(eml(body, { type }))).refused).toContain(cause);
});
