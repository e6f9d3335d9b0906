// Output for people.
import { appendFileSync } from "node:fs";
import { html } from "../engine/table/words/html.ts";
import { type Summary, tellSummary } from "./turn/summary.ts";

/** Whether there is a person to ask. */
export const atTerminal = () => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** On GitHub Actions, repeats on the run's page what the log says. The two are equally public. */
function summarise(text: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, `${html`<pre>${text}</pre>`}\n\n`);
}

export function tell(text: string): void {
  console.log(text);
  summarise(text);
}

export function complain(problem: string): void {
  console.error(problem);
  summarise(problem);
  process.exitCode = 1;
}

export function report(summary: Summary): void {
  const told = tellSummary(summary);
  if (told) tell(told);
  for (const problem of summary.problems) complain(problem);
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
