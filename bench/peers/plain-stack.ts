// What one would write with the same packages and no care. With "site" it only builds the site.
import { execSync } from "node:child_process";
import fs from "node:fs";
import Eleventy from "@11ty/eleventy";
import { ImapFlow } from "imapflow";
import nodemailer from "nodemailer";
import * as pagefind from "pagefind";
import PostalMime from "postal-mime";
import rehypeStringify from "rehype-stringify";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import YAML from "yaml";

const [imap, smtp, user, pages, only] = process.argv.slice(2);
const login = (url) => ({
  host: new URL(url).hostname,
  port: Number(new URL(url).port),
  secure: true,
  auth: { user, pass: process.env.NIGHTPOST_PASSWORD },
});

const game = YAML.parse(fs.readFileSync("game.yaml", "utf8"));
const markdown = unified().use(remarkParse).use(remarkRehype).use(rehypeStringify);
const written = game.entries.flatMap((entry) => entry.events ?? []).filter((event) => event.type === "PassageWritten");
const passages = written.map((event) => String(markdown.processSync(event.text)));

if (!only) {
  const client = new ImapFlow({ ...login(imap), logger: false });
  await client.connect();
  await client.mailboxOpen("INBOX");
  const { text } = await PostalMime.parse((await client.fetchOne("*", { source: true })).source);
  await client.logout();
  fs.appendFileSync("game.yaml", YAML.stringify([{ events: [{ type: "PassageWritten", text: text.slice(0, 600) }] }]));
  execSync(
    "git add game.yaml && git -c user.name=a -c user.email=a@example.org commit -qm Turn && git push -q origin main",
  );
  const transport = nodemailer.createTransport(login(smtp));
  for (const name of ["a", "b", "c", "d"]) {
    await transport.sendMail({
      from: user,
      to: `${name}@example.net`,
      subject: "Your move",
      text,
      html: passages.at(-1),
    });
  }
}

fs.rmSync("pages", { recursive: true, force: true });
fs.mkdirSync("pages/_includes", { recursive: true });
fs.writeFileSync(
  "pages/_includes/page.njk",
  '<!doctype html><html lang="en"><title>{{ title }}</title><main><h1>{{ title }}</h1>{{ content | safe }}</main></html>',
);
const each = passages.length / Number(pages);
for (let page = 0; page < Number(pages); page++) {
  const body = passages.slice(Math.floor(page * each), Math.floor((page + 1) * each)).join("\n");
  fs.writeFileSync(`pages/${page}.html`, `---\nlayout: page.njk\ntitle: Scene ${page}\n---\n${body}`);
}
await new Eleventy("pages", "_site", { quietMode: true }).write();
const { index } = await pagefind.createIndex();
await index.addDirectory({ path: "_site" });
await index.writeFiles({ outputPath: "_site/pagefind" });
await pagefind.close();
