// Debian's Chromium, and a folder served on loopback as a static host would serve it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { TYPES } from "../../processor/rehearsal/server.ts";
import { findProgram } from "../../scripts/programs.ts";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const launchBrowser = () => chromium.launch({ executablePath: findProgram("chromium"), args: QUIET });

/** `url` ends in the prefix. Anything outside it is a 404. */
export async function serveFolder(folder, prefix = "/club/") {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const body = path.startsWith(prefix) && (await readFile(join(folder, path.slice(prefix.length))).catch(() => {}));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}
