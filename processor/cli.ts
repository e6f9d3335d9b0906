#!/usr/bin/env node
// The command line. Each command loads its own code, so that an idle turn loads little.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { openClub } from "./club.ts";
import { describeError } from "./fault.ts";
import { HOME } from "./home.ts";
import { complain, progress, report } from "./terminal.ts";

const program = new Command("nightpost")
  .description("Play story games by email. Run it in your club's folder.")
  .version(JSON.parse(readFileSync(join(HOME, "package.json"), "utf8")).version)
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

const now = () =>
  new Option("--now <time>", "pretend that it is this time, such as 2027-03-14T09:00Z").argParser((typed) => {
    if (!/^\d{4}-\d\d-\d\d/.test(typed) || Number.isNaN(Date.parse(typed)))
      throw new InvalidArgumentError("Write it like 2027-03-14T09:00Z.");
    return Date.parse(typed);
  });

command("demo [dir]", "play an example game, letter by letter, and build its site", "demo", "demo --rules al-amarja")
  .option("--rules <rules>", "which game to play", "annalise")
  .action(async (dir = "nightpost-demo", { rules }) =>
    console.log(await (await import("./demo.ts")).demo(dir, rules, progress)),
  );

command(
  "init <dir>",
  "make a club",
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
  .action(async (dir, settings) => {
    await (await import("./init.ts")).initClub(dir, { settings });
    console.log(`Made a club in ${dir}. Its key is in ${join(dir, ".env")}: keep a copy somewhere safe.`);
  });

command(
  "new <game>",
  "start a game and send its invitations",
  'new salt-house --rules annalise --player "Ann <ann@example.org>" --player "Ben <ben@example.org>"',
)
  .option("--rules <rules>", "which game to play", "annalise")
  .option("--player <player>", '"Name <address>", once for each seat, in order', repeated)
  .option("--title <title>", "the story's title")
  .option("--set <key=value>", "a setting, such as pace=2d or host=Ann", repeated)
  .addOption(now())
  .action(async (id, { player: players = [], now, ...wanted }) => {
    report(await (await import("./new-game.ts")).newGame(".", { id, players, ...wanted }, { now }));
  });

command("turn", "read the replies, play them, send the letters and build the site", "turn", "turn --no-site")
  .addOption(now())
  .option("--no-site", "leave the site as it is")
  .action(async (options) => report(await (await import("./turn/index.ts")).turn(".", { ...options, progress })));

command("status [game]", "show the public state of a game, or list the games", "status", "status salt-house --json")
  .option("--json", "print JSON")
  .action(async (id, { json }) => (await import("./status.ts")).printStatus(openClub("."), id, json));

command("build", "write the site to _site/", "build", "build --url https://example.org/club/")
  .option("--url <url>", "the site's address, in place of the site setting")
  .option("--path-prefix <path>", "the path that the site is served under")
  .action(async (options) => {
    const { updateSite, SITE_FOLDER } = await import("./build.ts");
    const { problems } = await updateSite(openClub("."), { ...options, force: true, progress });
    console.log(`Built the site in ${SITE_FOLDER}/.`);
    problems.forEach(complain);
  });

command("verify", "check every game's file, coins and dice", "verify").action(async () =>
  (await import("./verify.ts")).verifyClub(openClub(".")),
);

command("read <file>", "show how a message would be read", "read reply.eml --json")
  .option("--json", "print {automatic, text} as JSON")
  .action(async (file, { json }) => (await import("./read.ts")).printReading(file, json));

command("rekey", "rewrap the club under a new key", "rekey").action(async () => {
  await (await import("./rekey.ts")).rekey(".");
  console.log("The new key is in .env. Put it wherever else NIGHTPOST_KEY is set, such as the repository's secrets.");
});

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (error) => {
    complain(describeError(error));
    process.exit();
  });
}
await program.parseAsync().catch((error) => complain(describeError(error)));
