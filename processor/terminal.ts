// Output for people.
import { type Account, tellAccount } from "./turn/account.ts";

export function complain(problem: string): void {
  console.error(problem);
  process.exitCode = 1;
}

export function report(account: Account): void {
  const told = tellAccount(account);
  if (told) console.log(told);
  for (const problem of account.problems) complain(problem);
}

let shown = 0;

/** Says what is going on, but only once the work has gone on long enough to wonder, and at most twice a second. */
export function progress(step: string): void {
  if (performance.now() - shown < 500) return;
  shown = performance.now();
  console.error(`… ${step}`);
}

/** Players' text must not be able to move the cursor, or give a command to a CI runner. */
export const printable = (text: string) =>
  text
    .replace(/[^\P{Cc}\n]/gu, "")
    .replace(/^(\s*):(?=:)/gm, "$1 ")
    .replaceAll("##[", "# #[");
