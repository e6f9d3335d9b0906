import { describeError } from "../../fault.ts";

/** A note is worth knowing, but nothing is broken. */
export interface Finding {
  verdict: "ok" | "note" | "FAULT";
  about: string;
  text: string;
}

export const about = (about: string) => ({
  ok: (text: string): Finding => ({ verdict: "ok", about, text }),
  note: (text: string): Finding => ({ verdict: "note", about, text }),
  fault: (cause: string, mend: string): Finding => ({ verdict: "FAULT", about, text: `${cause} ${mend}` }),
  failed: (error: unknown): Finding => ({ verdict: "FAULT", about, text: describeError(error) }),
});

/** Fine, in the words that `work` gives, unless it throws. */
export async function attempt(topic: string, work: () => string | Promise<string>): Promise<Finding> {
  try {
    return about(topic).ok(await work());
  } catch (error) {
    return about(topic).failed(error);
  }
}
