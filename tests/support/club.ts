// A club in a temporary folder, played through real messages: by the built command, or in this process for speed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import MailComposer from "nodemailer/lib/mail-composer";
import PostalMime from "postal-mime";
import { statusOf } from "../../engine/table/words/status.ts";
import { initClub } from "../../processor/club/create.ts";
import { newGame } from "../../processor/club/new-game.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { turn } from "../../processor/turn/index.ts";
import { NAMES } from "./table.ts";

export const COMMAND = fileURLToPath(new URL("../../dist/nightpost.js", import.meta.url));
export const addressOf = (name) => `${name.toLowerCase()}.player@example.net`;

const folders = [];
process.on("exit", () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
});

export function scratch() {
  folders.push(fs.mkdtempSync(join(tmpdir(), "nightpost-test-")));
  return folders.at(-1);
}

export const git = (dir, ...args) =>
  execFileSync("git", ["-c", "user.name=Host", "-c", "user.email=host@example.org", ...args], {
    cwd: dir,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 30,
  }).trim();

/** Starts the built command in a process group of its own. */
export function start(dir, args, env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(NIGHTPOST_|GITHUB_)/.test(name));
  const options = { cwd: dir, env: { ...Object.fromEntries(inherited), ...env }, detached: true };
  const child = spawn(process.execPath, [COMMAND, ...args], { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const ended = Promise.all([textOf(child.stdout), textOf(child.stderr), once(child, "close")]);
  return { child, done: ended.then(([out, err, [code]]) => ({ code, out, err, printed: out + err })) };
}

let messages = 0;

/** A reply as Gmail lays one out, in plain text: the new words, an attribution, and the letter quoted. */
export function composeReply(letter, from, text, overrides = {}) {
  const quote = letter.text.replace(/^/gm, "> ");
  return new MailComposer({
    from,
    to: letter.replyTo,
    subject: `Re: ${letter.subject}`,
    messageId: `<reply-${process.pid}-${++messages}@example.net>`,
    inReplyTo: letter.messageId,
    references: [letter.references, letter.messageId].filter(Boolean).join(" "),
    text: `${text}\n\nOn Monday, ${letter.from.name} <${letter.from.address}> wrote:\n${quote}`,
    ...overrides,
  })
    .compile()
    .build();
}

export async function parseLetter(raw) {
  const { subject, text, html, messageId, references, from, to, replyTo } = await PostalMime.parse(raw);
  return { subject, text, html, messageId, references, from, to: to[0].address, replyTo: replyTo[0].address, raw };
}

export class TestClub {
  /** All that any command has printed. */
  printed = "";
  /** The simulated time in milliseconds, once a test has set it. */
  now;
  remote;
  game = "story";
  parsed = new Map();

  constructor(dir, server?) {
    this.dir = dir;
    this.server = server;
    this.env = { ...server?.env };
  }

  /** With a `server` from dovecot.ts, every step goes through the built command. */
  static async create({ server = undefined, remote = false, settings = {} } = {}) {
    const club = new TestClub(join(scratch(), "club"), server);
    if (server) await club.must(["init", club.dir, ...server.flags], join(club.dir, ".."));
    else await initClub(club.dir, { settings: { mail: "folder", ...settings }, env: {} });
    if (remote) {
      club.remote = join(club.dir, "..", "remote.git");
      git(club.dir, "init", "--quiet", "--bare", "--initial-branch=main", club.remote);
      git(club.dir, "remote", "add", "origin", club.remote);
      git(club.dir, "push", "--quiet", "-u", "origin", "main");
    }
    return club;
  }

  /** Another checkout of the same remote, with the same key. */
  clone(...flags) {
    const other = Object.assign(new TestClub(join(scratch(), "club"), this.server), {
      remote: this.remote,
      game: this.game,
    });
    git(this.dir, "clone", "--quiet", ...flags, `file://${this.remote}`, other.dir);
    fs.copyFileSync(join(this.dir, ".env"), join(other.dir, ".env"));
    return other;
  }

  /** Runs the built command. */
  async run(args, dir = this.dir, env = {}) {
    const result = await start(dir, args, { ...this.env, ...env }).done;
    this.printed += result.printed;
    return result;
  }

  async must(args, dir = this.dir) {
    const result = await this.run(args, dir);
    if (result.code !== 0) throw new Error(`nightpost ${args[0]} failed: ${result.printed}`);
    return result;
  }

  get timeFlags() {
    return this.now === undefined ? [] : ["--now", new Date(this.now).toISOString()];
  }

  async newGame({ id = this.game, rules = "annalise", players = 3, set = [], ...rest } = {}) {
    const seats = NAMES.slice(0, players).map((name) => `${name} <${addressOf(name)}>`);
    if (!this.server)
      return this.checked(
        await newGame(this.dir, { id, rules, players: seats, set, ...rest }, { env: {}, now: this.now }),
      );
    const flags = [...seats.flatMap((seat) => ["--player", seat]), ...set.flatMap((one) => ["--set", one])];
    return this.must(["new", id, "--rules", rules, ...flags, ...this.timeFlags]);
  }

  /** A turn that must go well. In this process, it gives the account. */
  async turn({ site = false } = {}) {
    if (this.server) return this.must(["turn", ...(site ? [] : ["--no-site"]), ...this.timeFlags]);
    return this.checked(await turn(this.dir, { env: {}, now: this.now, site }));
  }

  checked(account) {
    this.printed += account.remarks.join("\n");
    if (account.problems.length > 0) throw new Error(account.problems.join("\n"));
    return account;
  }

  /** Moves the simulated clock on. */
  wait({ days = 0, hours = 0, minutes = 0 }) {
    this.now = (this.now ?? Date.now()) + ((days * 24 + hours) * 60 + minutes) * 60_000;
  }

  /** Every letter sent, oldest first, or those to one player. */
  async letters(who?) {
    const tray = join(this.dir, "post", "out");
    const sources = this.server
      ? this.server.received.map(({ raw }) => [raw, () => raw])
      : fs
          .readdirSync(tray)
          .sort()
          .map((name) => [name, () => fs.readFileSync(join(tray, name))]);
    for (const [id, read] of sources) if (!this.parsed.has(id)) this.parsed.set(id, await parseLetter(read()));
    return sources.map(([id]) => this.parsed.get(id)).filter(({ to }) => !who || to === addressOf(who));
  }

  async newest(who) {
    return (await this.letters(who)).at(-1);
  }

  async newestPrivate(who) {
    return (await this.letters(who)).findLast(({ subject }) => subject.startsWith("Private"));
  }

  /** The text of all that a player has been sent. */
  async readBy(who) {
    return (await this.letters(who)).map(({ text }) => text).join("\n");
  }

  /** Puts a raw message in the club's mailbox. */
  deliver(raw, options?) {
    if (this.server) return this.server.deliver(raw, options);
    fs.mkdirSync(join(this.dir, "post", "in"), { recursive: true });
    fs.writeFileSync(join(this.dir, "post", "in", `${String(++messages).padStart(6, "0")}.eml`), raw);
  }

  /** Answers a player's newest letter, or the one given as `letter`. The rest overrides the message's fields. */
  async reply(who, text, { letter = undefined, ...overrides } = {}) {
    const raw = await composeReply(letter ?? (await this.newest(who)), `${who} <${addressOf(who)}>`, text, overrides);
    this.deliver(raw);
    return raw;
  }

  /** A reply and a turn. Gives the player's newest letter. */
  async say(who, text, options?) {
    await this.reply(who, text, options);
    await this.turn();
    return this.newest(who);
  }

  status(id = this.game) {
    return statusOf(GameFile.open(this.dir, id).game);
  }

  read(file) {
    return fs.readFileSync(join(this.dir, file), "utf8");
  }

  commits(dir = this.dir) {
    return Number(git(dir, "rev-list", "--count", "HEAD"));
  }

  /** Everything that a stranger could see: every git object here and on the remote, the site, and all that was printed. */
  everythingPublic() {
    const objects = [this.dir, this.remote]
      .filter(Boolean)
      .map((dir) => git(dir, "cat-file", "--batch-all-objects", "--batch"));
    const site = join(this.dir, "_site");
    const files = fs.existsSync(site) ? fs.readdirSync(site, { recursive: true }).map((file) => join(site, file)) : [];
    const pages = files
      .filter((file) => fs.statSync(file).isFile())
      .map((file) => `${file}\n${fs.readFileSync(file, "utf8")}`);
    return [...objects, ...pages, this.printed].join("\n");
  }
}
