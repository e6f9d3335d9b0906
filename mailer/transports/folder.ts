// A mailbox made of files: replies are read from in/*.eml and letters are written to out/*.eml.
import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { asSent } from "../read/saved.ts";
import type { Arrival, Fetched, Outgoing, Transport } from "./transport.ts";

/** Enough of a file to hold its headers, and with its size to tell it from any other. */
const HEAD_BYTES = 256 * 1024;

export function folderTransport(folder: string): Transport {
  for (const tray of ["in", "out"]) mkdirSync(join(folder, tray), { recursive: true });
  const write = outTray(join(folder, "out"));
  return {
    start: async () => ({}),
    // A server's cursors are kept, for a club that goes back to it.
    fetch: async (cursors) => ({ ...readTray(join(folder, "in"), join(folder, ".read")), cursors: () => cursors }),
    prepare: () => import("./compose.ts"),
    async send(mail) {
      await write(mail);
      return { outcome: "sent" };
    },
    close: async () => {},
  };
}

export const isMailFile = (name: string) => /^[^.].*\.eml$/i.test(name);

/** `ledger` lists a mark for each file already dealt with. */
function readTray(tray: string, ledger: string): Omit<Fetched, "cursors"> {
  const read = new Set(existsSync(ledger) ? readFileSync(ledger, "utf8").split("\n") : []);
  const buffer = Buffer.allocUnsafe(HEAD_BYTES);
  const kept: string[] = [];
  const fresh: { name: string; mark: string; arrival: Arrival }[] = [];
  for (const entry of readdirSync(tray, { withFileTypes: true })) {
    if (entry.isDirectory() || !isMailFile(entry.name)) continue;
    const file = openSync(join(tray, entry.name), "r");
    const { size } = fstatSync(file);
    const head = buffer.subarray(0, readSync(file, buffer));
    closeSync(file);
    const mark = createHash("sha256").update(`${entry.name}/${size}/`).update(head).digest("base64url").slice(0, 22);
    if (read.has(mark)) kept.push(mark);
    else fresh.push({ name: entry.name, mark, arrival: { size, headers: headersOf(asSent(head)) } });
  }
  fresh.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const files = new Map(fresh.map(({ name, arrival }) => [arrival, join(tray, name)]));

  return {
    arrivals: [...files.keys()],
    async *sources(wanted) {
      for (const arrival of wanted) {
        const file = files.get(arrival);
        yield [arrival, file && existsSync(file) ? asSent(readFileSync(file)) : null];
      }
    },
    withheld: [],
    acknowledge(waiting) {
      const again = new Set(waiting);
      const done = fresh.filter(({ arrival }) => !again.has(arrival)).map(({ mark }) => mark);
      if (done.length > 0) replace(ledger, [...kept, ...done].join("\n"));
    },
  };
}

function headersOf(head: Buffer): Buffer {
  const blank = /\n\r?\n/.exec(head.toString("latin1"));
  return Buffer.from(head.subarray(0, blank ? blank.index + blank[0].length : undefined));
}

/** A file's name is its place in the order of sending and a hash of its Message-ID, which itself holds a reply key. */
function outTray(tray: string) {
  let numbers: Map<string, number> | undefined;
  let last = 0;
  return async (mail: Outgoing) => {
    if (!numbers) {
      numbers = new Map();
      for (const name of readdirSync(tray)) {
        const [, number, id] = /^(\d+)-(\w+)\.eml$/.exec(name) ?? [];
        if (!id) continue;
        numbers.set(id, Number(number));
        last = Math.max(last, Number(number));
      }
    }
    const id = createHash("sha256").update(mail.messageId).digest("hex").slice(0, 12);
    const number = numbers.get(id) ?? ++last;
    numbers.set(id, number);
    const { raw } = await (await import("./compose.ts")).compose(mail);
    replace(join(tray, `${String(number).padStart(6, "0")}-${id}.eml`), raw);
  };
}

/** Nobody ever sees half a file. */
function replace(file: string, content: string | Uint8Array) {
  writeFileSync(`${file}.part`, content);
  renameSync(`${file}.part`, file);
}
