// A reply laid out as each mail program lays it out. The layouts are modelled on the programs' output, not made by them.
import { createHash } from "node:crypto";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
/** Rich editors keep leading and doubled spaces as non-breaking ones. */
const spaced = (line) => escaped(line).replace(/^ | (?= )/g, "&nbsp;");
const eachLine = (text, lay) => text.split("\n").map(lay).join("");
const divs = (text) => eachLine(text, (line) => `<div>${spaced(line) || "<br>"}</div>`);
const breaks = (text) => eachLine(text, (line) => `${spaced(line)}<br>\n`);
const wordParagraphs = (text) =>
  eachLine(text, (line) => `<p class=MsoNormal>${spaced(line) || "&nbsp;"}<o:p></o:p></p>\n`);

/** Breaks lines at spaces. `end` closes each broken line, and `prefix` opens every line. */
export function wrapped(text, width, { prefix = "", end = "" } = {}) {
  const lines = text.split("\n").flatMap((line) => {
    const rows = [];
    for (const word of line.trimEnd().split(" ")) {
      const fits = rows.length > 0 && (!rows.at(-1).trim() || prefix.length + rows.at(-1).length + word.length < width);
      if (fits) rows[rows.length - 1] += ` ${word}`;
      else rows.push(word);
    }
    return rows.map((row, at) => (row ? prefix + row : prefix.trim()) + (at < rows.length - 1 ? end : ""));
  });
  return lines.join("\n");
}

const marked = (text) => wrapped(text, 76, { prefix: "> " });
const gmailSays = ({ club }) => `On Mon, Jan 4, 2027 at 12:00 PM ${club.name} <${club.address}> wrote:`;
const appleSays = ({ club }) => `On 4 Jan 2027, at 12:00, ${club.name} <${club.address}> wrote:`;
const yahooSays = ({ club }) => `On Monday, January 4, 2027 at 12:00:00 PM GMT, ${club.name} <${club.address}> wrote:`;
const protonSays = ({ club }) => `On Monday, January 4th, 2027 at 12:00, ${club.name} <${club.address}> wrote:`;
const thunderbirdSays = ({ club }) => `On 04/01/2027 12:00, ${club.name} wrote:`;
const headers = (labels, date) => (scene) =>
  [`${scene.club.name} <${scene.club.address}>`, date, scene.from, scene.subject].map((value, at) => [
    labels[at],
    value,
  ]);
const english = headers(["From:", "Sent:", "To:", "Subject:"], "Monday, January 4, 2027 12:00 PM");
const german = headers(["Von:", "Gesendet:", "An:", "Betreff:"], "Montag, 4. Januar 2027 12:00");
const japanese = headers(["差出人:", "送信日時:", "宛先:", "件名:"], "2027年1月4日 12:00");
const plainHeaders = (fields) => fields.map((field) => field.join(" ")).join("\n");
const boldHeaders = (fields) => fields.map(([label, value]) => `<b>${label}</b> ${escaped(value)}`).join("<br>\n");
const cited = (html) => `<blockquote type="cite">${html}</blockquote>`;
const same = (text) => text;

/** Each part says how the program sets the writer's `own` words, the `head` of the quote, and the `quote`. */
const gmailText = { own: (text) => wrapped(text, 76), head: (scene) => wrapped(gmailSays(scene), 76), quote: marked };
const appleHtml = {
  own: divs,
  head: (scene) => `<div><br>${cited(`${escaped(appleSays(scene))}<br><br>`)}</div>`,
  quote: (html) => cited(`<div dir="ltr">\ufeff${html}</div>`),
};
const outlookText = (fields) => ({
  own: (text) => text.replaceAll("\n", "\n\n"),
  head: (scene) => `________________________________\n${plainHeaders(fields(scene))}`,
  quote: (text) => text.replaceAll("\n", "\n\n"),
});

const PROGRAMS = {
  gmail: {
    text: gmailText,
    html: {
      own: (text) => `<div dir="ltr">${divs(text)}</div><br>`,
      head: (scene) => `<div dir="ltr" class="gmail_attr">${escaped(gmailSays(scene))}<br></div>`,
      quote: (html) =>
        `<blockquote class="gmail_quote" style="margin:0px 0px 0px 0.8ex;border-left:1px solid rgb(204,204,204)">${html}</blockquote>`,
    },
  },
  "gmail-plain": { text: gmailText },
  apple: { text: { own: same, head: (scene) => `> ${appleSays(scene)}\n>`, quote: marked }, html: appleHtml },
  "apple-selected": { html: appleHtml, selects: true },
  ios: { html: appleHtml, signature: "Sent from my iPhone" },
  outlook: {
    text: outlookText(english),
    html: {
      own: (text) => wordParagraphs(`${text}\n`),
      head: (scene) =>
        `<div style="border:none;border-top:solid #E1E1E1 1.0pt"><p class=MsoNormal>${boldHeaders(english(scene))}</p></div>`,
      quote: (html) => `<div>${html}</div>`,
    },
  },
  "outlook-german": {
    html: {
      own: divs,
      head: (scene) => `<hr><div id="divRplyFwdMsg"><font>${boldHeaders(german(scene))}</font><div>&nbsp;</div></div>`,
      quote: (html) => `<div>${html}</div>`,
    },
    signature: "Gesendet von Outlook für Android",
  },
  "outlook-plain": { text: outlookText(japanese) },
  thunderbird: {
    text: {
      own: (text) => wrapped(text, 72, { end: " " }).replace(/^[ >]/gm, " $&"),
      head: thunderbirdSays,
      quote: (text) => wrapped(text, 72, { prefix: "> ", end: " " }),
    },
    flowed: true,
  },
  "thunderbird-html": {
    html: {
      own: breaks,
      head: (scene) => `<div class="moz-cite-prefix">${thunderbirdSays(scene)}<br>\n</div>\n`,
      quote: cited,
    },
  },
  yahoo: {
    // Its plain part runs lines together.
    text: { own: (text) => text.replace(/\n(?!\n)/g, ""), head: yahooSays, quote: (text) => text.replace(/\n+/g, " ") },
    html: {
      own: (text) => divs(`${text}\n`),
      head: (scene) => `<div class="yahoo_quoted"><div>\n  ${escaped(yahooSays(scene))}\n</div><div><br></div></div>`,
      quote: (html) => `<div id="yiv123">${html}</div>`,
    },
  },
  proton: {
    html: {
      own: divs,
      head: (scene) => `<div class="protonmail_quote">\n${escaped(protonSays(scene))}<br></div>`,
      quote: (html) => `<blockquote class="protonmail_quote" type="cite">${html}</blockquote>`,
    },
    signature: "Sent with Proton Mail secure email.",
  },
  mutt: {
    text: {
      own: (text) => wrapped(text, 72),
      head: ({ club }) => `On Mon, Jan 04, 2027 at 12:00:00PM +0000, ${club.name} wrote:`,
      quote: (text) => text.replace(/^/gm, "> "),
    },
    place: "below",
  },
  /** A ready reply's link: a new message, with the key in its subject alone. */
  mailto: { text: { own: same }, html: { own: divs }, fresh: true },
};

export const MAIL_PROGRAMS = Object.keys(PROGRAMS);

function mailbox(address) {
  if (typeof address !== "string") return address;
  const [, name = "", inner = address] = /^"?(.*?)"? ?<(.*)>$/.exec(address) ?? [];
  return { name, address: inner };
}

/** The quote in two, parted at the end of the paragraph that has these words. */
function parted(quote, kind, after) {
  const at = quote.indexOf(kind === "html" ? escaped(after) : after);
  if (at < 0) throw new Error(`The letter does not say "${after}"`);
  const end = (kind === "html" ? /<\/(?:p|div|h\d)>/ : /\n\n/).exec(quote.slice(at));
  const cut = at + end.index + end[0].length;
  return [quote.slice(0, cut).trimEnd(), quote.slice(cut)];
}

function body(layout, kind, scene) {
  const { own, head, quote } = layout[kind];
  const { letter, text, after, place = layout.place ?? "above" } = scene;
  const words = own([text, ...(layout.signature ? [layout.signature] : [])].join("\n\n"));
  if (layout.fresh) return words;
  const source = kind === "html" && letter.html ? letter.html.replace(/^.*<body[^>]*>|<\/body>.*$/gs, "") : undefined;
  const whole = source ?? (kind === "html" ? divs(letter.text) : letter.text.trimEnd());
  // Only the selected words are quoted, here from the middle of one sentence to the middle of another.
  const quoted = layout.selects ? divs(letter.text.slice(letter.text.length / 3, -letter.text.length / 3)) : whole;
  const joined = (...pieces) => pieces.join(kind === "html" ? "" : "\n\n");
  if (after) {
    const [first, second] = layout.selects ? [quoted, divs("…")] : parted(quoted, kind, after);
    return joined(head(scene), quote(first), own(text), quote(second));
  }
  return place === "above" ? joined(words, head(scene), quote(quoted)) : joined(head(scene), quote(quoted), words);
}

const base64 = (text) => Buffer.from(text).toString("base64");
const encodedWords = (text) =>
  /^[ -~]*$/.test(text) ? text : text.replace(/.{1,12}/gsu, (run) => `=?UTF-8?B?${base64(run)}?=\r\n `).trimEnd();
const bodyPart = (type, content) =>
  `Content-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(content.replaceAll("\n", "\r\n")).replace(/.{1,76}/g, "$&\r\n")}`;

let sent = 0;

/**
 * The .eml of a reply to `letter` ({subject, text, html, messageId, from, replyTo}), from the address `from`.
 * `place` is "above" or "below" the quote; `after` puts the text inside it, under the paragraph with those words.
 */
export function replyAs(program, { letter, from, text, place, after, messageId }) {
  const layout = PROGRAMS[program];
  const club = mailbox(letter.from);
  const scene = { letter, from, text, place, after, club, subject: letter.subject };
  const parts = ["text", "html"]
    .filter((kind) => layout[kind])
    .map((kind) => {
      const type = kind === "html" ? "text/html" : `text/plain${layout.flowed ? "; format=flowed" : ""}`;
      return bodyPart(type, body(layout, kind, scene));
    });
  const id = createHash("sha256").update(`${process.pid} ${sent++} ${letter.messageId} ${text}`).digest("hex");
  const lines = [
    `From: ${from}`,
    `To: ${mailbox([letter.replyTo ?? club].flat()[0]).address}`,
    `Subject: ${encodedWords(`Re: ${letter.subject}`)}`,
    "Date: Mon, 4 Jan 2027 13:00:00 +0000",
    `Message-ID: ${messageId ?? `<${id.slice(0, 24)}@example.org>`}`,
    ...(layout.fresh ? [] : [`In-Reply-To: ${letter.messageId}`, `References: ${letter.messageId}`]),
    "MIME-Version: 1.0",
    parts.length === 1
      ? parts[0]
      : `Content-Type: multipart/alternative; boundary="=_b"\r\n\r\n${parts.map((part) => `--=_b\r\n${part}`).join("")}--=_b--\r\n`,
  ];
  return Buffer.from(lines.join("\r\n"));
}
