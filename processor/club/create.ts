// Making a club. The mailbox is tried first and a failure is cleared up, so there is a whole club or none.
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { openTransport } from "../../mailer/transports/index.ts";
import { Fault } from "../fault.ts";
import { git } from "../store/git/git.ts";
import { Post } from "../store/mail/post.ts";
import { POST_FILE } from "../store/paths.ts";
import { newKey } from "../store/seal.ts";
import { type Files, writeText } from "../text-file.ts";
import { awaitsMailbox, checkStrength, type Env, LOCAL, openClub } from "./club.ts";
import { setInEnvFile } from "./env-file.ts";
import { mailboxOf } from "./mailbox.ts";
import {
  changeSettings,
  formatSettings,
  SETTINGS_FILE,
  Settings,
  usesServer,
  type WrittenSettings,
} from "./settings.ts";
import { SITE_FOLDER } from "./site.ts";

export interface NewClub {
  settings: WrittenSettings;
  env?: Env;
  /** To keep in .env beside the key. */
  secrets?: Env;
  /** More for the first commit. A throwaway club needs none. */
  files?: Files;
}

const IGNORED = [".env", `${LOCAL}/`, `${SITE_FOLDER}/`, "post/", "node_modules/", "*.tmp"];

/** Refuses a folder in which no club can be made. A club that only lacks a mailbox may be given one. */
export function checkPlace(folder: string): "new" | "awaits mailbox" {
  if (!existsSync(folder) || readdirSync(folder).every((name) => name === ".git")) return "new";
  const isClub = existsSync(join(folder, SETTINGS_FILE));
  if (isClub && awaitsMailbox(openClub(folder))) return "awaits mailbox";
  throw new Fault(
    isClub ? `${folder} is already a club.` : `${folder} is not empty.`,
    "Give the name of a new folder.",
  );
}

export async function initClub(folder: string, club: NewClub): Promise<void> {
  const dir = resolve(folder);
  const place = checkPlace(folder);
  const written = usesServer(club.settings) ? club.settings : { ...club.settings, mail: "folder" };
  const checked = Settings.safeParse(written);
  if (!checked.success) {
    throw new Fault(
      checked.error.issues.map(({ path, message }) => `--${path.at(-1)?.toString()}: ${message}`).join("\n"),
    );
  }
  const env = { ...(place === "new" ? (club.env ?? process.env) : openClub(dir, club.env).env), ...club.secrets };
  const key = env.NIGHTPOST_KEY?.trim() || newKey();
  checkStrength(key, "NIGHTPOST_KEY");

  const mailbox = mailboxOf({ dir, settings: checked.data, env });
  const start = async () => {
    const transport = await openTransport(mailbox);
    return transport.start().finally(() => transport.close());
  };
  // Nothing is on disk while a server is being waited for. A folder's own start makes its trays.
  const early = mailbox.kind === "server" ? await start() : undefined;
  await wholeOrNotAtAll(dir, async () => {
    const files: Files =
      place === "new"
        ? {
            ...club.files,
            [SETTINGS_FILE]: formatSettings(written),
            ".gitignore": `${IGNORED.join("\n")}\n`,
            ".gitattributes": "* text=auto eol=lf\n",
          }
        : { [SETTINGS_FILE]: changeSettings(dir, written) };
    files[POST_FILE] = Post.create(key, early ?? (await start()), Date.now()).format();
    setInEnvFile(dir, { NIGHTPOST_KEY: key, ...club.secrets });
    if (!existsSync(join(dir, ".git"))) await git(dir, "init", "--quiet", "--initial-branch=main");
    for (const [file, content] of Object.entries(files)) writeText(join(dir, file), content);
    await git(dir, "add", "--force", "--", ...Object.keys(files));
    await git(dir, "commit", "--quiet", "--no-verify", "--message", "Found the club", "--", ...Object.keys(files));
  });
}

/** If the work fails, removes what it added to the folder. Ctrl-C stops git, and so counts as a failure. */
async function wholeOrNotAtAll(dir: string, work: () => Promise<void>): Promise<void> {
  const hold = () => {};
  process.on("SIGINT", hold);
  const made = mkdirSync(dir, { recursive: true });
  const before = readdirSync(dir);
  try {
    await work();
  } catch (error) {
    const added = made ? [made] : readdirSync(dir).flatMap((name) => (before.includes(name) ? [] : join(dir, name)));
    for (const path of added) rmSync(path, { recursive: true, force: true });
    throw error;
  } finally {
    process.off("SIGINT", hold);
  }
}
