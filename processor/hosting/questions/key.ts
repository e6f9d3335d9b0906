// Keeping a copy of the club's key, and getting it back when .env is gone.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { type Club, keyOf } from "../../club/club.ts";
import { envLine } from "../../club/env-file.ts";
import { sha256 } from "../../store/games/chance.ts";
import { Post } from "../../store/mail/post.ts";
import { readText, writeText } from "../../text-file.ts";
import { askSecret, choose, log, problemIn, show } from "./ask.ts";

const COPIES = join(homedir(), ".config", "nightpost");

/** A host may paste the key alone, or its whole line. */
const keyIn = (text = "") => text.replace(/^\s*NIGHTPOST_KEY\s*=/, "").trim();

export const opensClub = (dir: string, key = "") => Post.opens(dir, keyIn(key));

export async function keepKey(club: Club): Promise<void> {
  const key = keyOf(club);
  const line = envLine("NIGHTPOST_KEY", key);
  // Two clubs may have folders of one name, and neither key may replace the other.
  const copy = join(COPIES, `${basename(club.dir)}-${sha256(key).slice(0, 6)}.key`);
  const how = await choose("The club's key is in .env. Without it no game can go on, so keep a copy. Where?", {
    file: `In ${copy}`,
    show: "In my password manager: show it to me",
    none: "I will copy .env myself",
  });
  if (how === "file") writeText(copy, `${line}\n`, 0o600);
  if (how === "show") show("The club's key", [line]);
}

/** From a copy kept on this machine if one fits, or else from the host. */
export async function askKey(dir: string): Promise<string> {
  const copies = existsSync(COPIES) ? readdirSync(COPIES).filter((name) => name.endsWith(".key")) : [];
  const copy = copies.map((name) => join(COPIES, name)).find((file) => opensClub(dir, readText(file)));
  if (copy) {
    log.success(`Found the club's key in ${copy}`);
    return keyIn(readText(copy));
  }
  const check = (typed: string) => problemIn(() => Post.open(dir, keyIn(typed)));
  return keyIn(await askSecret("The club's key, from your copy", check));
}
