// Trains the model that tells story from talk, on training/. `npm run train` writes the same weights every time.
// With --check it writes nothing, and scores a fifth of each file by a model trained on the rest.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { BUCKETS, bucketOf, featuresOf, scaleOf } from "../engine/table/understanding/features.ts";

const [EPOCHS, RATE, DECAY] = [25, 2, 2e-5];
/** Features that are rarer or weaker than this are left out, to keep the model small. */
const [FEWEST, WEAKEST] = [2, 0.9];
/** Story taken for talk is the worse mistake to make often, since most paragraphs are story. */
const LEANING = -0.6;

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
          file: `${kind}/${file}`,
          talk: kind === "talk",
          features: [...featuresOf(text, cast)],
          original: at % 2 === 0,
        })),
    ),
);

// An answer that only picks is no story either, so one that is not understood goes to the table and not to the site.
for (const line of readFileSync("training/answers.jsonl", "utf8").split("\n").filter(Boolean)) {
  const { reply, means }: { reply: string; means: string } = JSON.parse(line);
  const picks = /^[a-z-]+(?:: .*\d.*)?$/.test(means);
  if (picks) examples.push({ file: "", talk: true, features: [...featuresOf(reply, cast)], original: false });
}

// Words that it has never met, such as another language's, are no sign of talk.
for (let at = 0; at < 900; at++) {
  const words = Array.from({ length: 1 + (at % 15) }, (_, nth) => `zq${"x".repeat(1 + ((at + nth) % 5))}`);
  const features = [...featuresOf(words.join(" ") + ["", ".", ".", "!"][at % 4], cast)];
  examples.push({
    file: "",
    talk: false,
    features: features.map((one) => (one.includes("zq") ? `${one} ${at}` : one)),
    original: false,
  });
}

/** Logistic regression, with each feature scaled by how well it tells the two kinds apart. */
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
    cell.ratio = cell.story + cell.talk < FEWEST ? 0 : Math.sqrt(Math.abs(ratio));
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
  // Runs of lines stay together, since a writer's neighbouring lines are alike.
  const isSpare = (at: number) => Math.floor(at / 100) % 5 === 0;
  const { bias, weights } = train(examples.filter((_, at) => !isSpare(at)));
  const scores = new Map<string, boolean[]>();
  for (const { file, talk, features } of examples.filter((one, at) => isSpare(at) && one.original)) {
    const sum = features.reduce((all, feature) => all + (weights.get(feature) ?? 0), 0);
    const right = bias + sum * scaleOf(features.length) > 0 === talk;
    for (const name of [file, file.split("/")[0] ?? ""]) scores.set(name, [...(scores.get(name) ?? []), right]);
  }
  for (const [name, all] of scores)
    console.log(`${name}: ${((100 * all.filter(Boolean).length) / all.length).toFixed(1)}%`);
} else {
  const { bias, weights } = train(examples);
  const text = Array.from({ length: BUCKETS }, () => "");
  for (const [feature, weight] of weights) text[bucketOf(feature)] += ` ${feature}\t${Math.round(weight * 10)}`;
  writeFileSync(
    "engine/table/understanding/weights.ts",
    `// Written by \`npm run train\`. Each line is a bucket of features, each with a tab and its weight in tenths.\nexport const BIAS = ${bias.toFixed(2)};\n\nexport const WEIGHTS = \`${text.join("\n")}\`;\n`,
  );
  console.log(`${weights.size} features, from ${examples.filter(({ original }) => original).length} paragraphs.`);
}
