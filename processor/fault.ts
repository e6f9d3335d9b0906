import { MailFault } from "../mailer/transports/transport.ts";

/** A failure that could be foreseen. Its words are safe to print, and say what to do. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly mend = "",
  ) {
    super(message);
  }
}

/** Any other error's message might quote something sealed, so only its kind and place are given. */
export function describeError(error: unknown): string {
  if (error instanceof Fault || error instanceof MailFault) return `${error.message} ${error.mend}`.trim();
  const { name, stack = "", message, code, path, syscall } = error as NodeJS.ErrnoException;
  if (syscall) return `Could not ${syscall} ${path ?? "a file"} (${code}).`;
  if (process.env.NIGHTPOST_DEBUG) return stack;
  const place =
    stack
      .replace(message, "")
      .match(/^ {4}at .*/m)?.[0]
      .trim() ?? "";
  return `Nightpost hit a bug (${name} ${place}). To see more, run it with NIGHTPOST_DEBUG=1 where nobody else can read the output.`;
}
