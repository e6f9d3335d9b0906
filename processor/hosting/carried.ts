// A club installs Nightpost from its own files: the package as a tarball, and a lock for all that it depends on.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { filesIn } from "../../site/files.ts";
import { Fault } from "../fault.ts";
import { HOME } from "../package.ts";
import type { Files } from "../text-file.ts";

const TARBALL = "vendor/nightpost.tgz";
/** Where the command is, once the tarball is unpacked or installed. */
export const INSTALLED = "node_modules/nightpost/dist/nightpost.js";
export const TURN_WORKFLOW = ".github/workflows/turn.yml";

const own = (file: string) => readFileSync(join(HOME, file), "utf8");
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** Without scripts, so that installing it builds nothing. */
function manifest() {
  const { name, version, license, type, engines, bin, exports, files, dependencies } = JSON.parse(own("package.json"));
  return { name, version, license, type, engines, bin, exports, files: files as string[], dependencies };
}

export const ownVersion = (): string => manifest().version;

/** The same bytes whether this Nightpost is a checkout, an installed package, or itself carried by a club. */
function archive(): Uint8Array {
  if (!existsSync(join(HOME, "dist/locked.json"))) throw new Fault("Nightpost is not built.", "Run `npm run build`.");
  const folders = manifest().files;
  // Every run of the club fetches this, so the manual comes without its pictures.
  const files = ["LICENSE", ...folders.flatMap((folder) => filesIn(HOME, `${folder}/`))].filter(
    (file) => !file.startsWith("docs/images/"),
  );
  return createTar(
    [
      { name: "package/package.json", data: json(manifest()) },
      ...files.sort().map((file) => ({ name: `package/${file}`, data: readFileSync(join(HOME, file)) })),
    ],
    { attrs: { mtime: Date.UTC(2000, 0), mode: "644" } },
  );
}

export const carriesNightpost = (dir: string) => existsSync(join(dir, TARBALL));

export const carriesThisNightpost = (dir: string) => gunzipSync(readFileSync(join(dir, TARBALL))).equals(archive());

/** All that `upgrade` replaces. */
export function carriedFiles(): Files {
  const tarball = gzipSync(archive());
  const { version, license, dependencies, bin, engines } = manifest();
  const resolved = `file:${TARBALL}`;
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  const club = { name: "nightpost-club", dependencies: { nightpost: resolved } };
  const packages = {
    "": club,
    "node_modules/nightpost": { version, resolved, integrity, license, dependencies, bin, engines },
    ...JSON.parse(own("dist/locked.json")),
  };
  return {
    [TARBALL]: tarball,
    "package.json": json({ ...club, private: true, scripts: { nightpost: `node ${INSTALLED}` } }),
    "package-lock.json": json({ name: club.name, lockfileVersion: 3, requires: true, packages }),
    [TURN_WORKFLOW]: own("templates/club/turn.yml"),
    ".github/workflows/site.yml": own("templates/club/site.yml"),
  };
}

export const newClubFiles = (): Files => ({
  ...carriedFiles(),
  ".npmrc": "omit-lockfile-registry-resolved=true\n",
  "README.md": own("templates/club/README.md"),
});
