// What a change to the checkout is about to touch, so that the next run can put it back if this one is killed.
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { filesIn } from "../../../site/files.ts";
import { LOCAL } from "../../club/club.ts";
import { writeText } from "../../text-file.ts";

const Note = z.object({
  files: z.array(z.string()),
  /** The commit that a change was being made on. Absent when the checkout was only being brought up to date. */
  base: z.optional(z.string()),
});

export type Unfinished = z.infer<typeof Note>;

export class Journal {
  private readonly note: string;
  /** The files as they were, with whatever the host had changed in them and not committed. */
  private readonly copies: string;

  constructor(private readonly dir: string) {
    this.note = join(dir, LOCAL, "unfinished");
    this.copies = join(dir, LOCAL, "before");
  }

  begin(unfinished: Unfinished): void {
    rmSync(this.copies, { recursive: true, force: true });
    for (const file of (unfinished.base ? unfinished.files : []).filter((one) => existsSync(join(this.dir, one)))) {
      mkdirSync(dirname(join(this.copies, file)), { recursive: true });
      copyFileSync(join(this.dir, file), join(this.copies, file));
    }
    writeText(this.note, JSON.stringify(unfinished));
  }

  /** A power cut can leave the note full of zeros. The copies then say which files to take from the newest commit. */
  read(): Unfinished | undefined {
    if (!existsSync(this.note)) return undefined;
    try {
      return Note.parse(JSON.parse(readFileSync(this.note, "utf8")));
    } catch {
      return { files: filesIn(this.copies) };
    }
  }

  /** Puts back each of these files that has a sound copy. The same power cut may have zeroed one. */
  restore(files: string[]): void {
    for (const file of files) {
      const copy = join(this.copies, file);
      if (!existsSync(copy) || !readFileSync(copy).some(Boolean)) continue;
      mkdirSync(dirname(join(this.dir, file)), { recursive: true });
      copyFileSync(copy, join(this.dir, `${file}.tmp`));
      renameSync(join(this.dir, `${file}.tmp`), join(this.dir, file));
    }
  }

  end(): void {
    rmSync(this.note, { force: true });
    rmSync(this.copies, { recursive: true, force: true });
  }
}
