import { readdirSync, readFileSync } from "node:fs";
import type { Metafile } from "esbuild";

/** The licence of every package that esbuild put in a bundle, to go wherever the bundle goes. */
export function licencesOf(metafile: Metafile): string {
  const packages = Object.keys(metafile.inputs).flatMap(
    (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const licences = [...new Set(packages)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} (${license})`, ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8"))].join("\n\n");
  });
  return licences.join("\n\n");
}
