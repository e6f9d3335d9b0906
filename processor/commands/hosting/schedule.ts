// Set-ups for a machine of the host's own, with this club's real paths in them.
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { LOCAL } from "../../club/club.ts";
import { INSTALLED } from "../../hosting/carried.ts";
import { HOME } from "../../package.ts";

/** The club's own Nightpost if it is installed, or else the one that is running. */
function program(dir: string): string[] {
  const carried = join(dir, INSTALLED);
  return [process.execPath, existsSync(carried) ? carried : join(HOME, "dist/nightpost.js")];
}

export const shellWord = (word: string) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** Cron and systemd search few folders, and git may need `gh` or another helper from one that they lack. */
function searchPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const homes = ["git", "gh"].flatMap((name) => folders.find((folder) => existsSync(join(folder, name))) ?? []);
  return [...new Set([...homes, "/usr/local/bin", "/usr/bin", "/bin"])].join(delimiter);
}

function cron(dir: string): string[] {
  // Cron mails whatever is printed, so only failures are left to print.
  const turn = `cd ${shellWord(dir)} && mkdir -p ${LOCAL} && PATH=${shellWord(searchPath())} ${program(dir).map(shellWord).join(" ")} turn >${LOCAL}/last-turn.log`;
  return ["# Add this line with `crontab -e`.", `*/5 * * * * ${turn.replaceAll("%", "\\%")}`];
}

function systemd(dir: string): string[] {
  const unit = `nightpost-${basename(dir).replace(/[^\w-]+/g, "-")}`;
  const literal = (text: string) => text.replaceAll("%", "%%");
  const words = program(dir).map((word) => JSON.stringify(literal(word).replaceAll("$", "$$$$")));
  return [
    `# Save this as ~/.config/systemd/user/${unit}.service, then run:`,
    `#   systemctl --user enable --now ${unit} && loginctl enable-linger`,
    "[Unit]",
    "Description=Nightpost",
    "",
    "[Service]",
    `WorkingDirectory=${literal(dir)}`,
    `Environment=${JSON.stringify(`PATH=${literal(searchPath())}`)}`,
    `ExecStart=${words.join(" ")} watch`,
    "# Only Nightpost is told to stop, so that git can finish the turn under way.",
    "KillMode=mixed",
    "Restart=on-failure",
    "RestartSec=60",
    "",
    "[Install]",
    "WantedBy=default.target",
  ];
}

export const SCHEDULES = { cron, systemd };
