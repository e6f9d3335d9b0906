// A GitHub on this machine: a stand-in for `gh`, a bare repository for ann/club, and a web server for its site.
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { git, scratch } from "../support/club.ts";

export async function standInGitHub() {
  const home = scratch();
  const remote = join(home, "ann/club.git");
  git(home, "init", "--quiet", "--bare", "--initial-branch=main", remote);
  const program = fileURLToPath(new URL("gh-stand-in.js", import.meta.url));
  fs.writeFileSync(join(home, "gh"), `#!/bin/sh\nexec "${process.execPath}" "${program}" "$@"\n`, { mode: 0o755 });

  const web = createServer((_, response) => response.writeHead(github.siteStatus).end()).listen(0, "127.0.0.1");
  await once(web, "listening");
  onTestFinished(() => void web.close());
  const file = join(home, "state.json");
  const github = {
    remote,
    site: `http://127.0.0.1:${web.address().port}/club/`,
    siteStatus: 200,
    env: {
      PATH: `${home}${delimiter}${process.env.PATH}`,
      STAND_IN_GITHUB: home,
      // Git is sent to the bare repository, and may not use the network at all.
      GIT_ALLOW_PROTOCOL: "file",
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `url.file://${home}/.insteadOf`,
      GIT_CONFIG_VALUE_0: "https://github.com/",
    },
    get state() {
      return JSON.parse(fs.readFileSync(file, "utf8"));
    },
    set: (changes) => fs.writeFileSync(file, JSON.stringify({ ...github.state, ...changes })),
    head: () => git(remote, "rev-parse", "main"),
  };
  const empty = { secrets: {}, calls: [], turns: [], dispatched: [], published: "" };
  fs.writeFileSync(file, JSON.stringify({ ...empty, user: "ann", site: github.site, workflow: { state: "active" } }));
  return github;
}
