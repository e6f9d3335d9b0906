// Trains the model that tells story from talk, on training/. `npm run train` writes the same weights every time.
// With --check it writes nothing, and scores each file by a model that has not seen it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { featuresOf, scaleOf } from "../engine/table/understanding/features.ts";

const [EPOCHS, RATE, DECAY] = [25, 0.6, 2e-5];
/** Features that are rarer or weaker than this are left out, to keep the model small. */
const [FEWEST, WEAKEST] = [2, 0.35];
/** Story taken for talk is the worse mistake to make often, since most paragraphs are story. */
const LEANING = -0.35;

const cast = { players: new Set(["playername"]), characters: new Set(["charactername"]) };

interface Example {
  file: string;
  talk: boolean;
  features: string[];
  /** It is as it was written, and no variant. */
  original: boolean;
}

/** Also as a phone typist would send it, and with names that the game does not know. */
function variantsOf(line: string): string[] {
  const named = line.replaceAll("{player}", "Playername").replaceAll("{character}", "Charactername");
  const stranger = line.replace(/\{\w+\}/g, "Xq");
  const careless = named.toLowerCase().replace(/[.,]+(?= |$)(?!["'”])/g, "");
  return [named, line.includes("{") ? stranger : careless];
}

const examples: Example[] = ["story", "talk"].flatMap((kind) =>
  readdirSync(`training/${kind}`)
    .sort()
    .flatMap((file) =>
      readFileSync(`training/${kind}/${file}`, "utf8")
        .split("\n")
        .filter(Boolean)
        .flatMap(variantsOf)
        .map((text, at) => ({
          file,
          talk: kind === "talk",
          features: [...featuresOf(text, cast)],
          original: at % 2 === 0,
        })),
    ),
);

/** Logistic regression, with each feature scaled by how much likelier it is in one kind than in the other. */
function train(some: Example[]) {
  const counts = new Map<string, { story: number; talk: number; weight: number; ratio: number }>();
  const totals = { story: 0, talk: 0 };
  const rows = some.map(({ talk, features }) => {
    const kind = talk ? "talk" : "story";
    totals[kind] += features.length;
    const cells = features.map((feature) => {
      const cell = counts.get(feature) ?? { story: 0, talk: 0, weight: 0, ratio: 0 };
      counts.set(feature, cell);
      cell[kind] += 0.5;
      return cell;
    });
    return { talk, cells, scale: scaleOf(features.length) };
  });
  for (const cell of counts.values()) {
    const ratio = Math.log((cell.talk + 1) / totals.talk / ((cell.story + 1) / totals.story));
    cell.ratio = cell.story + cell.talk < FEWEST ? 0 : ratio;
  }
  let bias = 0;
  for (let step = 0; step < EPOCHS * rows.length; step++) {
    // A stride that is prime visits every row, in no order that matters.
    const row = rows[(step * 104_729) % rows.length];
    if (!row) continue;
    const rate = RATE * (1 - step / (EPOCHS * rows.length));
    // Dropping a different half of the features each time keeps it from leaning on any one.
    const cells = row.cells.filter((_, at) => Math.imul(step + at * 7919, 0x9e3779b1) >>> 31);
    const sum = cells.reduce((all, { weight, ratio }) => all + weight * ratio, 0);
    const error = Number(row.talk) - 1 / (1 + Math.exp(-(bias + 2 * sum * row.scale)));
    bias += rate * error * 0.05;
    for (const cell of cells) cell.weight += rate * (error * cell.ratio * row.scale - DECAY * cell.weight);
  }
  const weights = [...counts].map(([feature, { weight, ratio }]) => [feature, weight * ratio] as const);
  return { bias: bias + LEANING, weights: new Map(weights.filter(([, weight]) => Math.abs(weight) >= WEAKEST)) };
}

if (process.argv.includes("--check")) {
  for (const file of new Set(examples.map((one) => one.file))) {
    const { bias, weights } = train(examples.filter((one) => one.file !== file));
    const unseen = examples.filter((one) => one.file === file && one.original);
    const right = unseen.filter(({ talk, features }) => {
      const sum = features.reduce((all, feature) => all + (weights.get(feature) ?? 0), 0);
      return bias + sum * scaleOf(features.length) > 0 === talk;
    });
    console.log(`${file}: ${((100 * right.length) / unseen.length).toFixed(1)}%`);
  }
} else {
  const { bias, weights } = train(examples);
  const lines = new Map<number, string[]>();
  for (const [feature, weight] of weights) {
    const tenths = Math.round(weight * 10);
    lines.set(tenths, [...(lines.get(tenths) ?? []), feature]);
  }
  const text = [...lines]
    .sort(([a], [b]) => a - b)
    .map(([tenths, features]) => `${tenths} ${features.sort().join(" ")}`);
  writeFileSync(
    "engine/table/understanding/weights.ts",
    `// Written by \`npm run train\`. Each line is a weight in tenths, and the features that have it.\nexport const BIAS = ${bias.toFixed(2)};\n\nexport const WEIGHTS = \`${text.join("\n")}\`;\n`,
  );
  console.log(`${weights.size} features, from ${examples.length / 2} paragraphs.`);
}
