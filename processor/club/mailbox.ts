// The club's mailbox, and the secrets that open it.
import { join } from "node:path";
import type { Mailbox } from "../../mailer/transports/transport.ts";
import { Fault } from "../fault.ts";
import { sha256 } from "../store/games/chance.ts";
import type { SavedToken } from "../store/mail/mail-state.ts";
import type { Post } from "../store/mail/post.ts";
import { seal, unseal } from "../store/seal.ts";
import { readText, writeText } from "../text-file.ts";
import { addressOf, type Club, type Env, keyOf, LOCAL } from "./club.ts";
import { SETTINGS_FILE, type Settings, usesServer } from "./settings.ts";

const TOKEN_FILE = join(LOCAL, "token");
/** Microsoft lets a replaced token live out its 90 days, so a commit a week is enough. Others may end it at once. */
const KEEPS_OLD_TOKENS = /^https:\/\/login\.microsoftonline\.com\//;
const WEEK = 7 * 86_400_000;

/** With `post`, a refresh token that the provider renews is kept, and the newest is used. */
export function mailboxOf(club: Club, post?: Post): Mailbox {
  const { settings, env } = club;
  if (!usesServer(settings)) return { kind: "folder", folder: join(club.dir, "post") };
  const needed = settings.oauth ? "NIGHTPOST_REFRESH_TOKEN" : "NIGHTPOST_PASSWORD";
  const secret = env[needed];
  if (!secret)
    throw new Fault(`${needed} is not set.`, "Put it in the environment or in .env. `nightpost login` asks for it.");
  const renewed = (token: string) => {
    const saved: SavedToken = { from: sha256(secret), token, at: Date.now() };
    writeText(join(club.dir, TOKEN_FILE), seal(keyOf(club), "token", saved), 0o600);
  };
  return {
    kind: "server",
    address: addressOf(club),
    imap: { url: settings.imap ?? "", password: env.NIGHTPOST_PASSWORD },
    smtp: { url: settings.smtp ?? "", password: env.NIGHTPOST_SMTP_PASSWORD ?? env.NIGHTPOST_PASSWORD },
    oauth: settings.oauth && {
      ...applicationOf(settings.oauth, env),
      refreshTokens: [...new Set([...(post ? savedTokens(club, post) : []).map(({ token }) => token), secret])],
      renewed: post && renewed,
    },
  };
}

export const applicationOf = (oauth: NonNullable<Settings["oauth"]>, env: Env) => ({
  tokenUrl: oauth["token-url"],
  clientId: oauth["client-id"],
  scope: oauth.scope,
  clientSecret: env.NIGHTPOST_CLIENT_SECRET,
});

/** Newest first. A new `login` outranks all that descend from the one before. */
function savedTokens(club: Club, post: Post): SavedToken[] {
  const local = unseal<SavedToken>(keyOf(club), "token", readText(join(club.dir, TOKEN_FILE)) ?? "");
  const from = sha256(club.env.NIGHTPOST_REFRESH_TOKEN ?? "");
  return [local, post.club.token].flatMap((saved) => (saved?.from === from ? saved : [])).sort((a, b) => b.at - a.at);
}

/** Puts the newest refresh token in the mail state, since a runner keeps nothing else. True if that calls for a commit. */
export function keepToken(club: Club, post: Post): boolean {
  const { oauth } = club.settings;
  const [newest] = oauth ? savedTokens(club, post) : [];
  const old = post.club.token;
  if (!oauth || !newest || newest.token === old?.token) return false;
  if (KEEPS_OLD_TOKENS.test(oauth["token-url"]) && old?.from === newest.from && newest.at - old.at < WEEK) return false;
  post.club.token = newest;
  return true;
}

/** Letters written to a folder count as sent, so a club that has had a server never falls back to one unasked. */
export function checkMailbox({ settings }: Club, post: Post): void {
  if (settings.mail || usesServer(settings) || Object.keys(post.club.cursors).length === 0) return;
  throw new Fault(
    `${SETTINGS_FILE} names no mail server, though this club has one.`,
    `Restore the file from git history. To use a folder on purpose, set \`mail: folder\`.`,
  );
}
