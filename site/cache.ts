// Short cuts between builds. Each file is signed with its content and the code that made it, or else it is ignored.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha1");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("base64url");
}

export class Cache {
  constructor(
    readonly folder: string,
    private readonly version: string,
  ) {}

  read<T>(name: string): T | undefined {
    try {
      const file = readFileSync(join(this.folder, name));
      const cut = file.indexOf("\n");
      const json = file.subarray(cut + 1);
      return String(file.subarray(0, cut)) === hashOf(this.version, name, json) ? JSON.parse(String(json)) : undefined;
    } catch {
      return undefined;
    }
  }

  write(name: string, value: unknown): void {
    const json = JSON.stringify(value);
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, name), `${hashOf(this.version, name, json)}\n${json}`);
    } catch {
      // A cache that cannot be written costs the next build some time, and nothing else.
    }
  }
}
