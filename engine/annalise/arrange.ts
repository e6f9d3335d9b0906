// Sorting a letter's orders, where the sequence typed should not matter.
import type { Command } from "../index.ts";

/** Each pair is an order, and those that it must come before however the letter was laid out. */
const PRECEDES: [string[], string[]][] = [
  [
    ["seize", "push"],
    ["hold", "vampire", "roll"],
  ],
  [["achievement"], ["roll"]],
  [["flip"], ["close"]],
  [["reword"], ["reveal"]],
  [["secret-trait"], ["seize", "achievement", "roll"]],
];

/** Trait details belong to the Moment, so they all go to the first order that enters it. */
function gatherTraitDetails(commands: Command[]): void {
  const [first, ...rest] = commands.filter(({ id }) => ["seize", "achievement", "roll"].includes(id));
  for (const command of rest) {
    for (const [word, typed] of Object.entries(command.details)) {
      if (first) first.details[word] = [...new Set([...(first.details[word] ?? []), ...typed])];
    }
    command.details = {};
  }
}

export function arrange(commands: Command[]): void {
  for (const [firsts, seconds] of PRECEDES) {
    const first = commands.findLastIndex(({ id }) => firsts.includes(id));
    const early = commands.slice(0, Math.max(first, 0)).filter(({ id }) => seconds.includes(id));
    if (early.length === 0) continue;
    const head = commands.slice(0, first + 1).filter((command) => !early.includes(command));
    commands.splice(0, first + 1, ...head, ...early);
  }
  gatherTraitDetails(commands);
}
