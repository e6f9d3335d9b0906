// nightpost.yaml: what a host may set. Passwords and the key are never in it.
import { join } from "node:path";
import { parseDocument, stringify } from "yaml";
import * as z from "zod/mini";
import { readText } from "../text-file.ts";
import { readYamlFile } from "./yaml-file.ts";

export const SETTINGS_FILE = "nightpost.yaml";
export const CLUB_FORMAT = "2";

/** What `--rules` is if it is left out. The command line names it without loading any rules. */
export const USUAL_RULES = "annalise";
export const ADDRESS = /^[^\s<>()[\]@,;:"\\]+@[^\s<>()[\]@,;:"\\.]+(\.[^\s<>()[\]@,;:"\\.]+)*$/;

const yesOrNo = z.stringbool({ error: "write yes or no." });

const server = (protocol: string, port: number) =>
  z.string().check(
    z.refine((url) => URL.canParse(url) && new RegExp(`^${protocol}s?://[^/]`, "i").test(url), {
      error: `write it like ${protocol}s://${protocol}.example.org:${port}.`,
      abort: true,
    }),
    z.refine(
      (url) => !new URL(url).password,
      "this file is public, so take the password out and set NIGHTPOST_PASSWORD.",
    ),
  );

export const webAddress = z
  .string()
  .check(
    z.refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), "write a whole address, starting with https://."),
  );

export const Settings = z
  .strictObject({
    format: z.optional(z.literal(["1", CLUB_FORMAT], "this file is from a newer Nightpost. Upgrade the club.")),
    name: z._default(z.string(), "Nightpost"),
    mail: z.optional(z.pipe(z.string().check(z.toLowerCase()), z.enum(["folder", "server"]))),
    address: z.optional(
      z
        .string()
        .check(z.toLowerCase(), z.regex(ADDRESS, "write the club's email address alone, like club@example.org.")),
    ),
    imap: z.optional(server("imap", 993)),
    smtp: z.optional(server("smtp", 465)),
    oauth: z.optional(
      z.strictObject({
        "token-url": webAddress,
        "device-url": z.optional(webAddress),
        "client-id": z.string(),
        scope: z.optional(z.string()),
      }),
    ),
    "plus-addressing": z.optional(yesOrNo),
    "send-limit": z._default(
      z.pipe(
        z
          .string()
          .check(z.regex(/^([1-9]\d*|[1-9]\d{0,2}([, ]\d{3})+)$/, "write a whole number of letters a day, like 400.")),
        z.transform((typed) => Number(typed.replace(/\D/g, ""))),
      ),
      400,
    ),
    site: z.optional(webAddress),
    "search-engines": z._default(yesOrNo, false),
  })
  .check((context) => {
    const settings = context.value;
    if (!usesServer(settings)) return;
    for (const key of ["address", "imap", "smtp"] as const) {
      if (!settings[key])
        context.issues.push({ code: "custom", path: [key], input: settings, message: "a mail server needs it." });
    }
  });

export type Settings = z.infer<typeof Settings>;
/** The settings as they are written in the file. */
export type WrittenSettings = z.input<typeof Settings>;

/** Naming a server is enough to use it, unless `mail: folder` says otherwise. */
export const usesServer = (settings: { mail?: string; imap?: string; smtp?: string }) =>
  settings.mail ? settings.mail === "server" : Boolean(settings.imap ?? settings.smtp);

export const readSettings = (dir: string): Settings =>
  readYamlFile(join(dir, SETTINGS_FILE), Settings, SETTINGS_FILE).value;

export const formatSettings = (settings: WrittenSettings) =>
  `# This club's settings. The file is public: the key and passwords belong in .env.\n${stringify({ format: CLUB_FORMAT, ...settings }, { schema: "failsafe", lineWidth: 0 })}`;

/** The club's settings file with these changed, and the host's comments kept. */
export function changeSettings(dir: string, changes: WrittenSettings): string {
  const document = parseDocument(readText(join(dir, SETTINGS_FILE)) ?? "", { schema: "failsafe" });
  for (const [key, value] of Object.entries(changes)) if (value !== undefined) document.set(key, value);
  return document.toString({ lineWidth: 0 });
}
