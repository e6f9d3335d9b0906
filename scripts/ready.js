// Makes a checkout ready to run: npm packages, a fresh build and, with --tests, the programs that tests drive.
// It runs before anything is installed, so it is JavaScript. The type checker reads it all the same.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (file = "") => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command = "") => execSync(command, { stdio: "inherit" });

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}
run("node --import tsx scripts/build.ts");
if (process.argv.includes("--tests")) run("node --import tsx scripts/install-programs.ts");
