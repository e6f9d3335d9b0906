// Makes a checkout ready to run: npm packages, a fresh build and, with --tests, the programs that tests drive.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { installPrograms } from "./programs.js";

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: "inherit" });

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}
run("node scripts/build.js");
if (process.argv.includes("--tests")) installPrograms();
