import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { deviceLogin } from "../../mailer/transports/device-login.ts";
import { openTransport } from "../../mailer/transports/index.ts";
import { lacks } from "../../scripts/programs.ts";
import { trustInThisProcess } from "../support/certificate.ts";
import { startOAuthMail } from "../support/token-service.ts";
import { letter, subjects } from "./mail.ts";

describe.skipIf(lacks("dovecot"))("servers that demand XOAUTH2", () => {
  let service;
  let distrust;
  beforeEach(async () => {
    distrust = trustInThisProcess();
    service = await startOAuthMail();
  });
  afterEach(async () => {
    distrust();
    await service.close();
  });

  const application = () => ({ tokenUrl: `${service.url}/token`, clientId: service.clientId });
  async function open(changes = {}) {
    const { address, imap, smtp } = service.mail;
    const oauth = { ...application(), refreshTokens: [service.refreshToken], ...changes };
    const transport = await openTransport({ kind: "server", address, imap: { url: imap }, smtp: { url: smtp }, oauth });
    onTestFinished(() => transport.close());
    return transport;
  }

  test("one access token serves both reading and sending", async () => {
    const transport = await open();
    const cursors = await transport.start();
    await transport.send(letter(service.mail.address));
    expect(subjects(await transport.fetch(cursors))).toEqual(["Your move"]);
    expect(service.refreshes).toBe(1);
    expect(service.mail.log().match(/Login: .*method=XOAUTH2/g)).toHaveLength(2);
  });

  test("a token that has run out is refreshed, with the newest refresh token", async () => {
    Object.assign(service, { lifetime: 1, rotates: true });
    const transport = await open();
    await transport.start();
    expect(await transport.send(letter())).toEqual({ outcome: "sent" });
    expect(service.refreshes).toBe(2);
  });

  test("a password is no use there", async () => {
    const transport = await openTransport(service.mail.mailbox);
    await expect(transport.start()).rejects.toMatchObject({ code: "login" });
    await expect(transport.send(letter())).rejects.toMatchObject({ code: "login" });
  });

  test.each([
    [{ refreshTokens: ["stale"] }, "The OAuth2 refresh token has expired or been revoked."],
    [{ clientId: "another-app" }, "The OAuth2 service refused this application."],
    [{ tokenUrl: "http://127.0.0.1:1/token" }, "The OAuth2 address does not use TLS."],
  ])("%o names its cause", async (changes, message) => {
    await expect((await open(changes)).start()).rejects.toMatchObject({ message });
  });

  test("the refresh token is not given to a service whose certificate is in doubt", async () => {
    distrust();
    await expect((await open()).start()).rejects.toMatchObject({ code: "certificate" });
    expect(service.refreshes).toBe(0);
  });

  test("the device flow shows a code, waits for the host, and gives a refresh token", async () => {
    const shown = [];
    const signIn = () =>
      deviceLogin({ ...application(), deviceUrl: `${service.url}/device` }, (_, code) => shown.push(code));
    expect(await signIn()).toBe(service.refreshToken);
    expect(shown).toEqual(["WXYZ-1234"]);
    service.deviceErrors = ["access_denied"];
    await expect(signIn()).rejects.toThrow("declined");
  });

  test.each([
    ["AADSTS7000218: The request body must contain a secret", "public client flows"],
    ["AADSTS53003: Access has been blocked", "policy blocks signing in with a code"],
    ["AADSTS700016: Application was not found", "does not know the application"],
  ])("Microsoft's %s is explained", async (description, cause) => {
    service.deviceErrors = [{ error: "invalid_client", error_description: description }];
    await expect(deviceLogin({ ...application(), deviceUrl: `${service.url}/device` }, () => {})).rejects.toThrow(
      cause,
    );
  });
});
