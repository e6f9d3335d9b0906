// The programs that tests drive, and how a machine gets them.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const PROGRAMS = {
  dovecot: { packages: "dovecot-imapd dovecot-submissiond", suites: "real mail server" },
  chromium: { packages: "chromium", suites: "browser" },
  epubcheck: { packages: "epubcheck", suites: "EPUB" },
};

const inCI = process.env.CI === "true";

export function findProgram(name) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** For `describe.skipIf`. In CI a missing program fails the suite instead. */
export function lacks(name) {
  if (findProgram(name)) return false;
  if (inCI) throw new Error(`${name} is missing, and CI skips no suite.`);
  return true;
}

export function installPrograms() {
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
