// The page's server. Any site open in the same browser can reach loopback, so each request must prove to be ours.
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, normalize } from "node:path";
import { json } from "node:stream/consumers";
import { describeError, Fault } from "../fault.ts";
import { HOME } from "../package.ts";
import type { PostOffice } from "./post-office.ts";

export const SITE_PATH = "/site/";

const LARGEST_REQUEST = 1_000_000;
const PAGE_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";
/** As in a mail program, a letter runs nothing and fetches nothing. */
const LETTER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

export const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
  ".woff2": "font/woff2",
};

interface Answer {
  status?: number;
  kind: string;
  body: string | Buffer;
  policy?: string;
}

const data = (value: unknown): Answer => ({ kind: ".json", body: JSON.stringify(value) });
const plain = (status: number, body: string): Answer => ({ status, kind: ".txt", body });

async function fileIn(folder: string, path: string, policy: string): Promise<Answer> {
  const file = join(folder, normalize(`/${path}`).replace(/[/\\]$/, "/index.html"));
  const body = await readFile(file).catch(() => undefined);
  return body ? { kind: extname(file), body, policy } : plain(404, "There is no such page.");
}

async function get(office: PostOffice, path: string): Promise<Answer> {
  if (path.startsWith(SITE_PATH)) {
    await office.whenIdle();
    return fileIn(office.siteFolder, path.slice(SITE_PATH.length), "frame-ancestors 'self'");
  }
  if (path === "/table") return data(office.view());
  const [, number, kind] = /^\/letters\/(\d+)(\.html|\.txt)$/.exec(path) ?? [];
  if (path === "/try.js") return fileIn(join(HOME, "dist"), path, PAGE_POLICY);
  if (!kind) return fileIn(join(HOME, "templates", "try"), path, PAGE_POLICY);
  const { html = "", text = "" } = office.letter(Number(number)).mail;
  return { kind, body: kind === ".html" ? html : text, policy: LETTER_POLICY };
}

async function post(office: PostOffice, path: string, request: IncomingMessage): Promise<Answer> {
  if (!(Number(request.headers["content-length"]) <= LARGEST_REQUEST)) return plain(413, "That is too long to send.");
  const { letter, text, until } = Object(await json(request).catch(() => undefined));
  if (path === "/reply") return data(await office.reply(letter, text));
  return path === "/wait" ? data(await office.wait(until)) : plain(404, "There is no such page.");
}

function route(office: PostOffice, request: IncomingMessage): Answer | Promise<Answer> {
  const { host, origin } = request.headers;
  // Another name for this address is DNS rebinding. A browser sends Origin with every POST.
  const local = ["127.0.0.1", "localhost"].some((name) => host === `${name}:${request.socket.localPort}`);
  const ours = origin === `http://${host}` || (origin === undefined && request.method === "GET");
  if (!local || !ours) return plain(403, "Only the rehearsal's own page may use it.");
  const { pathname } = new URL(request.url ?? "/", `http://${host}`);
  return request.method === "POST" ? post(office, pathname, request) : get(office, pathname);
}

export async function respond(office: PostOffice, request: IncomingMessage, response: ServerResponse): Promise<void> {
  let answer: Answer;
  try {
    answer = await route(office, request);
  } catch (error) {
    answer = plain(error instanceof Fault ? 400 : 500, describeError(error));
  }
  response.writeHead(answer.status ?? 200, {
    "content-type": TYPES[answer.kind] ?? "application/octet-stream",
    "content-security-policy": answer.policy ?? LETTER_POLICY,
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  response.end(answer.body);
}
