import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../mailer/transports/listen.ts";
import { lacks } from "../../scripts/programs.ts";
import { trustInThisProcess } from "../support/certificate.ts";
import { startMailServer } from "../support/dovecot.ts";
import { reply } from "./mail.ts";

function listening(mailbox) {
  const heard = [];
  const stop = new AbortController();
  const listener = { ready: () => heard.push("ready"), mail: () => heard.push("mail"), lost: () => heard.push("lost") };
  const ended = listen(mailbox, listener, stop.signal);
  return {
    async hears(news) {
      await vi.waitFor(() => expect(heard).toContain(news), { timeout: 50_000 });
      heard.splice(0, heard.lastIndexOf(news) + 1);
    },
    stop: () => Promise.all([stop.abort(), ended]),
  };
}

test("a file put in the folder is noticed", async () => {
  const folder = mkdtempSync(join(tmpdir(), "nightpost-listen-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { hears, stop } = listening({ kind: "folder", folder });
  await hears("ready");
  writeFileSync(join(folder, "in", "1.eml"), reply("one"));
  await hears("mail");
  await stop();
});

describe.skipIf(lacks("dovecot"))("on a server", () => {
  test("mail is noticed in the inbox and in Junk, before and after a restart", async () => {
    onTestFinished(trustInThisProcess());
    const server = await startMailServer();
    onTestFinished(() => server.close());
    server.deliver(reply("old"), { folder: "Junk" });
    const { hears, stop } = listening(server.mailbox);
    await hears("ready");
    server.deliver(reply("one"));
    await hears("mail");

    await server.stop();
    await hears("lost");
    await server.start();
    await hears("ready");
    server.deliver(reply("two"), { folder: "Junk" });
    await hears("mail");
    await stop();
  });
});
