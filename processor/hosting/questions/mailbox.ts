// Asks for a mailbox and its login, until both servers accept it.
import { deviceLogin } from "../../../mailer/transports/device-login.ts";
import { tryLogin } from "../../../mailer/transports/index.ts";
import { MailFault, type ServerMailbox } from "../../../mailer/transports/transport.ts";
import type { Env } from "../../club/club.ts";
import { applicationOf, mailboxOf } from "../../club/mailbox.ts";
import { Settings, type WrittenSettings } from "../../club/settings.ts";
import { describeError } from "../../fault.ts";
import { PRESETS, presetFor, withPreset } from "../presets.ts";
import { askSecret, askText, choose, log, show } from "./ask.ts";

const problemWith = (key: "address" | "imap" | "smtp", value: string) =>
  Settings.safeParse({ mail: "folder", [key]: value }).error?.issues[0]?.message.replace(/^./, (first) =>
    first.toUpperCase(),
  );

const askAddress = (typed?: string) =>
  askText("The club's email address (a spare mailbox, not a player's)", {
    typed,
    check: (address) => problemWith("address", address),
  });

/** A host may type what a provider's help page says: a host name, with or without a port. */
export function serverUrl(which: "imap" | "smtp", typed: string): string {
  if (typed.includes("://")) return typed;
  return `${which}${/:(143|587|25)$/.test(typed) ? "" : "s"}://${typed}`;
}

async function askServer(which: "imap" | "smtp", typed?: string): Promise<string> {
  const example = which === "imap" ? "imap.example.org:993" : "smtp.example.org:465";
  const check = (answer: string) => problemWith(which, serverUrl(which, answer));
  return serverUrl(which, await askText(`${which.toUpperCase()} server, like ${example}`, { typed, check }));
}

async function askProvider() {
  const named = Object.fromEntries(PRESETS.map(({ name }) => [name, name]));
  const chosen = await choose("Who provides it?", { other: "Another provider: I will give its servers", ...named });
  return PRESETS.find(({ name }) => name === chosen);
}

export async function askMailbox(given: WrittenSettings, clientId?: string) {
  const address = given.address ?? (await askAddress());
  const preset = presetFor(address) ?? (given.imap || given.smtp ? undefined : await askProvider());
  if (preset) show(preset.name, preset.howTo);
  const check = (id: string) => (id ? undefined : "Paste it from the application's overview.");
  const application = preset?.oauth && (clientId ?? (await askText("Application (client) ID", { check })));
  const settings = withPreset({ ...given, address }, application, preset);
  settings.imap ??= await askServer("imap");
  settings.smtp ??= await askServer("smtp");
  return { settings, secrets: await askLogin(settings, { editable: true }) };
}

async function askCredentials({ oauth, address = "" }: WrittenSettings, env: Env): Promise<Env> {
  if (!oauth) {
    const password = await askSecret("The mailbox's password");
    return { NIGHTPOST_PASSWORD: presetFor(address)?.spaced ? password.replace(/\s/g, "") : password };
  }
  const deviceUrl = oauth["device-url"];
  if (!deviceUrl) return { NIGHTPOST_REFRESH_TOKEN: (await askSecret("The OAuth2 refresh token")).trim() };
  const token = await deviceLogin({ ...applicationOf(oauth, env), deviceUrl }, (page, code) =>
    show(`Sign in as ${address}`, [`Open ${page} and enter the code ${code}`]),
  );
  return { NIGHTPOST_REFRESH_TOKEN: token };
}

/** Gives secrets that work. If the settings are `editable`, the host may mend them, in place, along the way. */
export async function askLogin(
  settings: WrittenSettings,
  { editable = false, env = process.env as Env },
): Promise<Env> {
  let secrets: Env | undefined;
  for (;;) {
    let which: "imap" | "smtp" = "imap";
    try {
      secrets ??= await askCredentials(settings, env);
      const club = { dir: "", settings: Settings.parse(settings), env: { ...env, ...secrets } };
      for (which of ["imap", "smtp"] as const) {
        log.step(`Trying the ${which.toUpperCase()} login…`);
        await tryLogin(mailboxOf(club) as ServerMailbox, which);
      }
      log.success("The mailbox can be read, and can send.");
      return secrets;
    } catch (error) {
      if (!(error instanceof MailFault)) throw error;
      log.error(editable && !settings.oauth ? error.message : describeError(error));
      const ownPassword = which === "smtp" && !settings.oauth;
      const login = {
        login: settings.oauth ? "Sign in again" : `Type the ${ownPassword ? "SMTP " : ""}password again`,
      };
      const places = editable && {
        server: `Change the ${which.toUpperCase()} server, port or USER@`,
        address: "Change the address",
      };
      const choices = error.code === "login" ? { ...login, ...places } : { ...places, again: "Try again" };
      const next = await choose<string>("What now?", choices as Record<string, string>);
      if (next === "server") settings[which] = await askServer(which, settings[which]);
      if (next === "address") settings.address = await askAddress(settings.address);
      if (next !== "login") continue;
      secrets = ownPassword ? { ...secrets, NIGHTPOST_SMTP_PASSWORD: await askSecret("The SMTP password") } : undefined;
    }
  }
}
