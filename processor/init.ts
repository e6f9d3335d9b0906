// Making a club. The mailbox is tried first, so a wrong password leaves nothing behind.
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { openTransport } from "../mailer/transports/index.ts";
import { type Env, LOCAL, mailboxOf } from "./club.ts";
import { Fault } from "./fault.ts";
import { formatSettings, SETTINGS_FILE, Settings, usesServer, type WrittenSettings } from "./settings.ts";
import { git } from "./store/git.ts";
import { POST_FILE } from "./store/paths.ts";
import { Post } from "./store/post.ts";
import { newKey } from "./store/seal.ts";
import { writeText } from "./text-file.ts";

export interface NewClub {
  settings: WrittenSettings;
  env?: Env;
}

const IGNORED = [".env", `${LOCAL}/`, "_site/", "post/", "node_modules/", "*.tmp"];

export async function initClub(folder: string, { settings: written, env = process.env }: NewClub): Promise<void> {
  const dir = resolve(folder);
  if (existsSync(dir) && readdirSync(dir).some((name) => name !== ".git")) {
    throw new Fault(
      existsSync(join(dir, SETTINGS_FILE)) ? `${folder} is already a club.` : `${folder} is not empty.`,
      "Give the name of a new folder.",
    );
  }
  const checked = Settings.safeParse(written);
  if (!checked.success)
    throw new Fault(checked.error.issues.map(({ path, message }) => `--${path.join("-")}: ${message}`).join("\n"));
  const key = env.NIGHTPOST_KEY?.trim() || newKey();
  if (key.length < 16)
    throw new Fault("NIGHTPOST_KEY is short enough to be guessed.", "Unset it, and `init` will make one.");

  const transport = await openTransport(mailboxOf({ dir, settings: checked.data, env }));
  const cursors = await transport.start().finally(() => transport.close());
  const files = {
    [SETTINGS_FILE]: formatSettings(usesServer(written) ? written : { ...written, mail: "folder" }),
    [POST_FILE]: Post.create(key, cursors, Date.now()).format(),
    ".gitignore": `${IGNORED.join("\n")}\n`,
  };
  for (const [file, text] of Object.entries(files)) writeText(join(dir, file), text);
  writeText(join(dir, ".env"), `NIGHTPOST_KEY=${key}\n`, 0o600);
  if (!existsSync(join(dir, ".git"))) await git(dir, "init", "--quiet", "--initial-branch=main");
  await git(dir, "add", "--", ...Object.keys(files));
  await git(dir, "commit", "--quiet", "--no-verify", "--message", "Found the club");
}
