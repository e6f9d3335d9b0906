// Vitest ends its workers before they can tidy up, so all that a run puts in the temporary folder goes in one place.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setUp() {
  const folder = fs.mkdtempSync(join(tmpdir(), "np-"));
  // Dovecot reads mail as another user.
  fs.chmodSync(folder, 0o755);
  process.env.TMPDIR = folder;
  return () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
