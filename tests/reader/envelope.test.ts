import { describe, expect, test } from "vitest";
import { readEnvelope } from "../../mailer/read/envelope.ts";
import { readMail } from "../../mailer/read/index.ts";
import { KEY } from "./mail.ts";

const envelope = (...headers) => readEnvelope(Buffer.from(headers.join("\r\n")));

describe("keys and senders", () => {
  test.each([
    `Subject: AW: Test [${KEY}]`,
    `Subject: =?utf-8?Q?Test_=5B${KEY.slice(0, 9)}?=\r\n =?utf-8?Q?${KEY.slice(9)}=5D?=`,
    `In-Reply-To: <${KEY}@example.org>`,
    `References: <a@example.org>\r\n <${KEY}@example.org>`,
    `To: Club <club+${KEY.toUpperCase()}@example.org>`,
  ])("%j", async (header) => expect((await envelope(header)).keys).toEqual([KEY]));

  test("the body is not looked at", async () => {
    expect(await envelope("From: Ann <Ann@Example.org>", "Message-ID: <1@x>", "", `Subject: [${KEY}]`)).toEqual({
      from: "ann@example.org",
      messageId: "<1@x>",
      keys: [],
      automatic: false,
      forged: false,
      unsubscribes: false,
    });
  });

  test.each([
    ["From: a@example.org, b@example.org", undefined],
    ["From: a@example.org\r\nFrom: b@example.org", undefined],
    ['From: "ann@example.org" <eve@example.org>', "eve@example.org"],
    ["Subject: no sender", undefined],
  ])("%j is from %s", async (header, from) => expect((await envelope(header)).from).toBe(from));
});

describe("automatic mail", () => {
  test.each([
    "Auto-Submitted: auto-replied",
    "Return-Path: <>",
    "Content-Type: multipart/report; report-type=disposition-notification",
    "From: MAILER-DAEMON@example.org",
    "From: postmaster@example.org",
    "From: no-reply@example.org",
    "Precedence: auto_reply",
    "X-Autoreply: yes",
    "Subject: Automatic reply: Your move",
    "Subject: Undeliverable: Your move",
  ])("%j", async (header) => expect((await envelope(header)).automatic).toBe(true));

  test.each([
    "Auto-Submitted: no",
    "X-Auto-Response-Suppress: All",
    "Subject: Re: Out of office: a mystery",
    "Subject: Out of Office Hours",
    "From: The Postmaster <ann@example.org>",
    "From: postmaster@example.org\r\nSubject: Re: Your move",
    "Constructor: x",
  ])("not %j", async (header) => expect((await envelope(header)).automatic).toBe(false));
});

describe("bounces", () => {
  const returned = `Message-ID: <${KEY}@example.org>\nSubject: Your move`;
  const report = (action) =>
    `Content-Type: multipart/report; boundary=b\n\n--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nAction: ${action}\n--b\nContent-Type: text/rfc822-headers\nContent-Transfer-Encoding: base64\n\n${btoa(returned)}\n--b--`;

  test.each([
    ["a failure", report("failed"), [KEY]],
    ["a failure in plain text", `From: MAILER-DAEMON@example.org\nSubject: failure notice\n\n${returned}`, [KEY]],
    ["a delay", report("delayed"), []],
    ["a delay in plain text", `From: MAILER-DAEMON@example.org\nSubject: Warning: delayed\n\n${returned}`, []],
    ["an absence", `Return-Path: <>\nFrom: ann@example.org\nSubject: Away [${KEY}]\n\n${returned}`, []],
    ["a player's story", `From: ann@example.org\n\nAction: failed\n${returned}`, []],
  ])("%s", async (_, source, keys) => expect((await readMail(Buffer.from(source))).bounced).toEqual(keys));
});
