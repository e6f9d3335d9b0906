// Replies that the model was neither trained nor tuned on, each played in a real game.
import { linesOf, missedAnswers, missedProse } from "../tests/understanding/scoring.ts";

const SETS = [
  ["Talk that stays out of the story", "talk.txt", 95, (lines) => missedProse(lines, "talk")],
  ["Story that gets in whole", "story.txt", 98, (lines) => missedProse(lines, "story")],
  ["Plain answers that are played as meant", "answers.jsonl", 90, missedAnswers],
];

export function understandingTable() {
  const rows = SETS.map(([what, file, goal, missed]) => {
    const lines = linesOf(`bench/held-out/${file}`);
    const right = lines.length - missed(lines).length;
    const share = (100 * right) / lines.length;
    return `| ${what} | ${right} of ${lines.length} | ${share.toFixed(1)}% | ${goal}%: ${share >= goal ? "met" : "**missed**"} |`;
  });
  return ["| Replies | Right | Share | Goal |", "|---|---|---|---|", ...rows].join("\n");
}
