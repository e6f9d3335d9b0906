/** A player's mistake. `mend` is an order to send in place of the refused one. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly why: string,
    readonly mend?: string,
  ) {}
}

/** The order waits for the ask named `ask`, and lapses if it comes to wait for any other. */
export class Held {
  constructor(
    readonly ask: string,
    /** The id of a phrase that finishes "Held until …". */
    readonly until: string,
  ) {}
}

/** The order has nothing to do, and that is no mistake. */
class Ignored {
  constructor(readonly why: string) {}
}

/** Whether an order can be carried out now. Nothing at all means that it is open. */
export type Verdict = Refusal | Held | Ignored | undefined;

export const refuse = (code: string, why: string, mend?: string) => new Refusal(code, why, mend);
export const hold = (ask: string, until: string) => new Held(ask, until);
export const ignore = (why: string) => new Ignored(why);

/** For what only a bug or a corrupt file could make missing. */
export function must<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
