// The programs that tests drive, and how a machine gets them.
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const PROGRAMS = {
  dovecot: { packages: "dovecot-imapd dovecot-submissiond", suites: "real mail server" },
  chromium: { packages: "chromium", suites: "browser" },
  epubcheck: { packages: "epubcheck", suites: "EPUB" },
  tmux: { packages: "tmux", suites: "guided set-up" },
  "systemd-analyze": { packages: "systemd", suites: "systemd unit" },
  openssl: { packages: "openssl", suites: "real mail server" },
};

/** Debian has no actionlint, so it comes from conda-forge, into this git-ignored folder. */
const TOOLS = fileURLToPath(new URL("../.tools", import.meta.url));

const inCI = process.env.CI === "true";

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", join(TOOLS, "bin")];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** For `describe.skipIf`. In CI a missing program fails the suite instead. */
export function lacks(name: string): boolean {
  if (findProgram(name)) return false;
  if (inCI) throw new Error(`${name} is missing, and CI skips no suite.`);
  return true;
}

export function installPrograms() {
  installFromDebian();
  installActionlint();
}

function installActionlint() {
  if (findProgram("actionlint")) return;
  const create = ["create", "-y", "-q", "-p", TOOLS, "-c", "conda-forge", "actionlint"];
  const micromamba = findProgram("micromamba");
  if (micromamba) {
    execFileSync(micromamba, create, { stdio: "inherit" });
  } else {
    console.log("Skipping this suite: workflow lint. To run it, put actionlint on the PATH, or with micromamba:");
    console.log(`  micromamba ${create.join(" ")}`);
  }
}

function installFromDebian() {
  const missing = Object.entries(PROGRAMS).flatMap(([name, program]) => (findProgram(name) ? [] : [program]));
  if (missing.length === 0) return;
  const install = `apt-get install -y ${missing.map((program) => program.packages).join(" ")}`;
  const root = process.getuid?.() === 0;
  if (root || inCI) {
    const sudo = root ? "" : "sudo ";
    execSync(`${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive ${install} -qq`, {
      stdio: "inherit",
    });
  } else {
    console.log(`Skipping these suites: ${missing.map((program) => program.suites).join(", ")}. To run them:`);
    console.log(`  sudo ${install}`);
  }
}
