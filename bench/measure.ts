// Timing one thing against another. Runs alternate, so that both meet the same weather on the machine.
import { spawn } from "node:child_process";
import { once } from "node:events";

export const RUNS = Number(process.env.RUNS ?? 7);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs a program to its end. Gives the milliseconds that it took, its longest silence, and what it printed. */
export async function run(program, args, options = {}) {
  const began = performance.now();
  const child = spawn(program, args, {
    ...options,
    env: { ...process.env, ...options.env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const heard = [began];
  const [out, err] = [child.stdout, child.stderr].map((stream) => {
    const pieces = [];
    stream.setEncoding("utf8").on("data", (piece) => heard.push(performance.now()) && pieces.push(piece));
    return pieces;
  });
  const [code] = await once(child, "close");
  heard.push(performance.now());
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${[...out, ...err].join("")}`);
  const silence = Math.max(...heard.slice(1).map((time, at) => time - heard[at]));
  return { ms: heard.at(-1) - began, silence, out: out.join("") };
}

/** `ours` and `baseline` each give milliseconds. `goal` is the highest ratio that meets it. */
export async function compare(work, ours, baselineName, baseline, { goal = undefined, runs = RUNS } = {}) {
  const pairs = [];
  for (let round = 0; round < runs; round++) pairs.push([await ours(), await baseline()]);
  const [mine, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return { work, ours: mine, baselineName, baseline: theirs, ratio: median(pairs.map(([a, b]) => a / b)), goal };
}

/** A row for work that has a fixed allowance, and no baseline. */
export const within = (work, ours, allowed, unit = "ms") => ({
  work,
  ours,
  baselineName: "allowed",
  baseline: allowed,
  goal: 1,
  unit,
});

export async function medianOf(measure, runs = RUNS) {
  const values = [];
  for (let round = 0; round < runs; round++) values.push(await measure());
  return median(values);
}

const figure = (value, unit) => `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;

export const HEADING = "| Work | Nightpost | Against | Ratio | Goal |\n|---|---|---|---|---|";

export function formatRow({ work, ours, baselineName, baseline, ratio = ours / baseline, goal, unit = "ms" }) {
  const verdict = goal === undefined ? "" : `${goal}: ${ratio <= goal ? "met" : "**missed**"}`;
  return `| ${work} | ${figure(ours, unit)} | ${baselineName}, ${figure(baseline, unit)} | ${ratio.toFixed(2)} | ${verdict} |`;
}
