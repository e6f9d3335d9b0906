// The providers that a host is likely to use. docs/hosting.md has the same facts as a table.
import type { WrittenSettings } from "../club/settings.ts";

export interface Preset {
  name: string;
  domains: RegExp;
  settings(address: string): WrittenSettings;
  /** How to get what the login needs. */
  howTo: string[];
  oauth?: Omit<NonNullable<WrittenSettings["oauth"]>, "client-id">;
  /** The provider shows a password in groups, and the spaces are no part of it. */
  spaced?: boolean;
}

const microsoft = (tenant: string, accounts: string, ...switchOn: string[]) => ({
  oauth: {
    "token-url": `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/token`,
    "device-url": `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/devicecode`,
    scope: "https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send offline_access",
  },
  howTo: [
    "Microsoft takes no passwords, so the club needs an application of its own.",
    `At https://entra.microsoft.com, under App registrations, add one for ${accounts}.`,
    "Under Authentication, allow public client flows. Copy its Application (client) ID.",
    ...switchOn,
    "If any of this is barred to you, a new Gmail account is the quickest way on.",
  ],
});

export const PRESETS: Preset[] = [
  {
    name: "Gmail",
    domains: /^(gmail|googlemail)\.com$/,
    settings: () => ({
      imap: "imaps://imap.gmail.com:993",
      smtp: "smtps://smtp.gmail.com:465",
      "plus-addressing": "yes",
    }),
    howTo: [
      "Gmail takes an app password, not the account's own.",
      "Turn on 2-Step Verification: https://myaccount.google.com/security",
      "Then make one: https://myaccount.google.com/apppasswords",
    ],
    spaced: true,
  },
  {
    name: "Fastmail",
    domains: /^fastmail\.(com?\.)?[a-z]+$/,
    settings: () => ({
      imap: "imaps://imap.fastmail.com:993",
      smtp: "smtps://smtp.fastmail.com:465",
      "plus-addressing": "yes",
    }),
    howTo: [
      "Fastmail takes an app password, on a plan that has IMAP.",
      "Make one under Settings, Privacy & Security, with access to IMAP and SMTP.",
    ],
    spaced: true,
  },
  {
    name: "mailbox.org",
    domains: /^mailbox\.org$/,
    settings: () => ({ imap: "imaps://imap.mailbox.org:993", smtp: "smtps://smtp.mailbox.org:465" }),
    howTo: [
      "Use the account's password.",
      "With two-factor login, make an app password for IMAP and SMTP under Settings, Security.",
    ],
  },
  {
    name: "iCloud",
    domains: /^(icloud|me|mac)\.com$/,
    // Its IMAP login is only the part before the @.
    settings: (address) => ({
      imap: `imaps://${encodeURIComponent(address.replace(/@.*/, ""))}@imap.mail.me.com:993`,
      smtp: "smtp://smtp.mail.me.com:587",
    }),
    howTo: ["iCloud takes an app-specific password.", "Make one under Sign-In and Security: https://account.apple.com"],
  },
  {
    name: "Yahoo",
    domains: /^(yahoo\.(?!co\.jp$)(com?\.)?[a-z]+|ymail\.com|rocketmail\.com)$/,
    settings: () => ({ imap: "imaps://imap.mail.yahoo.com:993", smtp: "smtps://smtp.mail.yahoo.com:465" }),
    howTo: [
      "Yahoo takes an app password, which a new account may have to wait for.",
      "Make one: https://login.yahoo.com/account/security",
    ],
    spaced: true,
  },
  {
    name: "Outlook.com",
    domains: /^((outlook|hotmail|live)\.(com?\.)?[a-z]+|msn\.com)$/,
    settings: () => ({
      imap: "imaps://outlook.office365.com:993",
      smtp: "smtp://smtp-mail.outlook.com:587",
      "send-limit": "250",
    }),
    ...microsoft(
      "consumers",
      "personal accounts",
      "In Outlook's settings, under Forwarding and IMAP, turn IMAP on.",
      "Registering takes an Azure tenant, which a personal account lacks until it signs up at https://azure.microsoft.com/free.",
      "Microsoft is reported to refuse SMTP to new Outlook.com mailboxes altogether.",
    ),
  },
  {
    name: "Microsoft 365",
    domains: /\.onmicrosoft\.com$/,
    settings: () => ({ imap: "imaps://outlook.office365.com:993", smtp: "smtp://smtp.office365.com:587" }),
    ...microsoft(
      "organizations",
      "any organization",
      "Have an admin turn on IMAP and Authenticated SMTP for the mailbox.",
      "Microsoft's own policies block signing in with a code, unless the admin exempts the mailbox.",
    ),
  },
];

export const presetFor = (address: string) =>
  PRESETS.find(({ domains }) => domains.test(address.toLowerCase().replace(/.*@/, "")));

/** What the flags say, with a known provider's settings for whatever they leave out. */
export function withPreset(
  given: WrittenSettings,
  clientId?: string,
  preset = presetFor(given.address ?? ""),
): WrittenSettings {
  if (!preset || !given.address || given.mail === "folder" || (given.imap && given.smtp)) return given;
  const oauth = preset.oauth && ({ ...preset.oauth, "client-id": clientId } as WrittenSettings["oauth"]);
  return { ...given, ...preset.settings(given.address), ...given, ...(oauth && { oauth }) };
}
