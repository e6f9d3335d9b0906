#!/usr/bin/env node
// The command line. Each command loads its own code, so that an idle turn loads little.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { openClub } from "./club/club.ts";
import { USUAL_RULES, webAddress } from "./club/settings.ts";
import { describeError } from "./fault.ts";
import { HOME } from "./package.ts";
import { atTerminal, complain, progress } from "./terminal.ts";

const program = new Command("nightpost")
  .description("Play story games by email. Run it in your club's folder.")
  .version(JSON.parse(readFileSync(join(HOME, "package.json"), "utf8")).version)
  .addHelpText(
    "after",
    "\nTo begin:\n  nightpost init club\n  cd club\n  nightpost new\n\n`nightpost COMMAND --help` has examples.",
  )
  .showHelpAfterError("Add --help to see how it is used.");

const command = (usage: string, description: string, ...examples: string[]) =>
  program
    .command(usage)
    .description(description)
    .addHelpText(
      "after",
      `\nExample${examples.length > 1 ? "s" : ""}:\n${examples.map((example) => `  nightpost ${example}`).join("\n")}`,
    );

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

function seconds(typed: string): number {
  if (!(Number(typed) > 0)) throw new InvalidArgumentError("Write a number of seconds.");
  return Number(typed);
}

function siteAddress(typed: string): string {
  if (!webAddress.safeParse(typed).success) throw new InvalidArgumentError("Write it like https://example.org/club/.");
  return typed;
}

const now = () =>
  new Option("--now <time>", "pretend that it is this time, such as 2027-03-14T09:00Z").argParser((typed) => {
    if (!/^\d{4}-\d\d-\d\d/.test(typed) || Number.isNaN(Date.parse(typed)))
      throw new InvalidArgumentError("Write it like 2027-03-14T09:00Z.");
    return Date.parse(typed);
  });

command("demo [dir]", "play an example game, letter by letter, and build its site", "demo", "demo --rules al-amarja")
  .option("--rules <rules>", "which game to play", USUAL_RULES)
  .action(async (dir = "nightpost-demo", { rules }) =>
    console.log(await (await import("./commands/demo.ts")).demo(dir, rules, progress)),
  );

command(
  "try",
  "play every seat yourself on a local page, with no mail account",
  "try",
  "try --rules al-amarja --players Ann,Ben",
)
  .option("--rules <rules>", "which game to play", USUAL_RULES)
  .option("--scenario <scenario>", "as for `new`")
  .option("--set <key=value>", "a setting, as for `new`", repeated)
  .option("--players <players>", "how many seats, or their names with commas between", "3")
  .option("--port <port>", "the port to listen on, if not any free one")
  .action(async (options) => (await import("./commands/try.ts")).tryOut(options));

command(
  "init <dir>",
  "make a club, asking for what the flags leave out",
  "init club",
  "init club --mail folder",
  "init club --address club@example.org --imap imaps://imap.example.org:993 --smtp smtps://smtp.example.org:465",
)
  .addOption(
    new Option("--mail <kind>", "folder reads post/in and writes post/out, with no mail account").choices([
      "folder",
      "server",
    ]),
  )
  .option("--address <address>", "the club's email address")
  .option("--imap <url>", "imaps://[USER@]HOST:PORT, or imap:// for STARTTLS")
  .option("--smtp <url>", "smtps://[USER@]HOST:PORT, or smtp:// for STARTTLS")
  .option("--name <name>", "the club's name, on its letters and its site")
  .option("--site <url>", "where the site will be published")
  .option("--client-id <id>", "the OAuth2 application, for a Microsoft mailbox")
  .action(async (dir, flags) => (await import("./commands/init.ts")).init(dir, flags));

command(
  "new [game]",
  "start a game and send its invitations, asking for what the flags leave out",
  "new",
  'new salt-house --rules annalise --player "Ann <ann@example.org>" --player "Ben <ben@example.org>"',
)
  .option("--rules <rules>", `which game to play (default: ${USUAL_RULES})`)
  .option("--player <player>", '"Name <address>", once for each seat, in order', repeated)
  .option("--title <title>", "the story's title")
  .option("--scenario <name|file>", "a ready-made start: one from `nightpost scenarios`, or a YAML file")
  .option("--sequel-of <game>", "a finished game that this one follows")
  .option("--set <key=value>", "a setting, such as pace=2d or host=Ann", repeated)
  .addOption(now())
  .action(async (id, { player: players, now, ...wanted }) =>
    (await import("./commands/new.ts")).begin({ id, players, ...wanted }, now),
  );

command("scenarios", "list the scenarios that come with Nightpost", "scenarios")
  .option("--json", "print JSON")
  .action(async ({ json }) => (await import("./commands/scenarios.ts")).printScenarios(json));

command("turn", "read the replies, play them, send the letters and build the site", "turn", "turn --no-site")
  .addOption(now())
  .option("--no-site", "leave the site as it is")
  .option("--server-only", "do nothing unless a mail server is set, for a runner that would lose post/out")
  .action(async (options) => (await import("./commands/turn.ts")).takeTurn(options));

command("watch", "take turns as mail arrives and as deadlines fall due", "watch")
  .option("--no-site", "leave the site as it is")
  .action(async (options) => {
    const { watch, stopSignal } = await import("./commands/hosting/watch.ts");
    await watch(openClub("."), options, stopSignal());
  });

command("status [game]", "show the public state of a game, or list the games", "status", "status salt-house --json")
  .option("--json", "print JSON")
  .action(async (id, { json }) => (await import("./commands/status.ts")).printStatus(openClub("."), id, json));

command("build", "write the site to _site/", "build", "build --url https://example.org/club/")
  .option("--url <url>", "the site's address, in place of the site setting", siteAddress)
  .option("--path-prefix <path>", "the path that the site is served under")
  .action(async (options) => (await import("./commands/build.ts")).build(openClub("."), options));

command("verify", "check every game's file, coins and dice", "verify").action(async () =>
  (await import("./commands/verify.ts")).verifyClub(openClub(".")),
);

command("read <file>", "show how a message would be read", "read reply.eml --json")
  .option("--json", "print {automatic, text, notes} as JSON")
  .action(async (file, { json }) => (await import("./commands/read.ts")).printReading(file, json));

command("rekey", "change the club's key, so that the old one opens nothing written from now on", "rekey").action(
  async () => {
    await (await import("./commands/rekey.ts")).rekey(".");
    console.log(
      "The new key is in .env. Replace your saved copy, and put it wherever else NIGHTPOST_KEY is set: `nightpost github` does so on GitHub.",
    );
  },
);

command(
  "purge <game> <passage>",
  "remove a passage's words from the game file and from git history, for good",
  "purge salt-house 12",
)
  .option("--yes", "ask nothing")
  .action(async (id, passage, { yes }) => (await import("./commands/purge.ts")).purge(openClub("."), id, passage, yes));

command("doctor", "check the key, the mailbox, the git remote and the site, and say how to mend each", "doctor")
  .option("--wait <seconds>", "how long a test letter has to arrive", seconds, 60)
  .action(async ({ wait }) => (await import("./commands/hosting/doctor.ts")).doctor(openClub("."), wait));

command(
  "github",
  "put the club on GitHub, or renew its secrets there",
  "github",
  "github --repo ann/club --visibility public --yes",
)
  .option("--repo <owner/name>", "the repository to make")
  .addOption(
    new Option("--visibility <who>", "a site for a private one takes a paid plan").choices(["public", "private"]),
  )
  .option("--yes", "ask nothing; the repository is private unless --visibility says otherwise")
  .action(async (flags) => {
    const [{ asking }, { setUpGitHub }] = await Promise.all([
      import("./hosting/questions/ask.ts"),
      import("./commands/hosting/github.ts"),
    ]);
    await asking("Stopped. Nothing was changed.", () => setUpGitHub(openClub("."), { ...flags, ask: atTerminal() }));
  });

command("schedule", "print a cron line or a systemd unit for this club", "schedule cron", "schedule systemd")
  .addArgument(new Argument("<kind>").choices(["cron", "systemd"]))
  .action(async (kind: "cron" | "systemd") => {
    const { SCHEDULES } = await import("./commands/hosting/schedule.ts");
    console.log(SCHEDULES[kind](openClub(".").dir).join("\n"));
  });

command("login", "write .env: the club's key, and the mailbox's password or OAuth2 token", "login").action(async () =>
  (await import("./commands/hosting/login.ts")).login(openClub(".")),
);

command("upgrade", "put this Nightpost in the club, in place of the one that it carries", "upgrade").action(async () =>
  console.log(await (await import("./commands/hosting/upgrade.ts")).upgrade(openClub("."))),
);

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (error) => {
    complain(describeError(error));
    process.exit();
  });
}
await program.parseAsync().catch((error) => complain(describeError(error)));
