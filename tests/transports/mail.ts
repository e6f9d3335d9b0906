export const reply = (subject) => `From: ann@example.org\r\nSubject: ${subject}\r\n\r\nThe text of ${subject}.\r\n`;

export const subjects = (fetched) =>
  fetched.arrivals.map(({ headers }) => /Subject: (.*)\r/.exec(Buffer.from(headers).toString())[1]);

export const letter = (to = "ann@example.org", messageId = "<k3y.1@example.org>") => ({
  from: { name: "The Club", address: "club@example.org" },
  to: { name: "Ann", address: to },
  subject: "Your move",
  text: "The lamp gutters.\n",
  html: "<p>The lamp gutters.</p>",
  messageId,
  references: [],
  date: new Date("2027-01-02T18:00:00Z"),
  headers: { "Auto-Submitted": "auto-generated" },
});

export async function sourcesOf(fetched, wanted = fetched.arrivals) {
  const texts = [];
  for await (const [, source] of fetched.sources(wanted)) texts.push(source && Buffer.from(source).toString());
  return texts;
}
