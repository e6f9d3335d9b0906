import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openTransport } from "../../mailer/transports/index.ts";
import { letter, reply, sourcesOf, subjects } from "./mail.ts";

async function post() {
  const club = mkdtempSync(join(tmpdir(), "nightpost-folder-"));
  onTestFinished(() => rmSync(club, { recursive: true }));
  const folder = join(club, "post");
  const open = () => openTransport({ kind: "folder", folder });
  await open();
  const put = (name, subject) => writeFileSync(join(folder, "in", name), reply(subject));
  return { folder, open, put, fetch: async () => (await open()).fetch({}) };
}

test("replies are read in name order, headers first, and left where they are", async () => {
  const { folder, put, fetch } = await post();
  put("10.eml", "ten");
  put("9.EML", "nine");
  put("notes.txt", "no mail");
  const fetched = await fetch();
  expect(subjects(fetched)).toEqual(["nine", "ten"]);
  expect(Buffer.from(fetched.arrivals[0].headers).toString()).not.toContain("The text");
  expect(await sourcesOf(fetched)).toEqual([reply("nine"), reply("ten")]);
  fetched.acknowledge([]);
  expect(readdirSync(join(folder, "in"))).toHaveLength(3);
});

test("a file comes again until it is acknowledged, and again when it changes", async () => {
  const { put, fetch } = await post();
  put("b.eml", "one");
  put("c.eml", "two");
  await fetch();
  const again = await fetch();
  again.acknowledge([again.arrivals[1]]);
  const third = await fetch();
  expect(subjects(third)).toEqual(["two"]);
  third.acknowledge([]);
  put("a.eml", "early name");
  put("b.eml", "won");
  expect(subjects(await fetch())).toEqual(["early name", "won"]);
});

test("a file that vanishes after its headers were read gives null", async () => {
  const { folder, put, fetch } = await post();
  put("a.eml", "gone");
  const fetched = await fetch();
  rmSync(join(folder, "in", "a.eml"));
  expect(await sourcesOf(fetched)).toEqual([null]);
});

test("letters sort in order of sending, under names that say nothing, and a repeat replaces its file", async () => {
  const { folder, open } = await post();
  await (await open()).send(letter("zed@example.org", "<k3y.1@example.org>"));
  await (await open()).send(letter("ann@example.org", "<k3y.2@example.org>"));
  await (await open()).send({ ...letter("zed@example.org", "<k3y.1@example.org>"), subject: "Once more" });
  const names = readdirSync(join(folder, "out")).sort();
  expect(names.join(" ")).toMatch(/^000001-[0-9a-f]+\.eml 000002-[0-9a-f]+\.eml$/);
  expect(readFileSync(join(folder, "out", names[0]), "utf8")).toMatch(/zed@example.org[\s\S]*Once more/);
});
