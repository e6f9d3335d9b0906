// The site's scripts, styles and fonts, which every build of a site copies as they are.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { licencesOf } from "./licences.ts";

export const BROWSERS = ["es2022", "chrome111", "firefox115", "safari16.4"];

/** Every browser that reads the rest of our CSS reads WOFF2, so the older copy of each font is left out. */
const onlyWoff2: Plugin = {
  name: "only-woff2",
  setup(bundler) {
    bundler.onLoad({ filter: /@fontsource.*\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/, url\([^)]*\.woff\) format\('woff'\)/g, ""),
      loader: "css",
    }));
  },
};

export async function buildAssets(outdir: string): Promise<void> {
  const themes = readdirSync("templates/site")
    .map((theme) => [theme, `templates/site/${theme}/style.css`] as const)
    .filter(([, file]) => existsSync(file));
  const scripts = ["composer", "dice", "passage", "search"].map((name) => [name, `site/browser/${name}.ts`]);
  const { metafile } = await build({
    entryPoints: Object.fromEntries([["site", "templates/site/styles/site.css"], ...themes, ...scripts]),
    outdir,
    bundle: true,
    minify: true,
    target: BROWSERS,
    loader: { ".woff2": "file", ".svg": "dataurl" },
    assetNames: "fonts/[name]",
    plugins: [onlyWoff2],
    metafile: true,
    logLevel: "warning",
  });
  copyFileSync("templates/site/styles/icon.svg", `${outdir}/icon.svg`);
  writeFileSync(`${outdir}/licences.txt`, licencesOf(metafile));
}
