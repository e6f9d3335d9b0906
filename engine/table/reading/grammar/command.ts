/** An order as it was typed, before any name in it is resolved. */
export interface Command {
  /** The order's id, and the word that it goes by. */
  id: string;
  word: string;
  value: string;
  /** Each detail's values, one for each time that it was given. */
  details: Record<string, string[]>;
}

/** The flat form, which reads back as the same command. */
export function formatCommand({ word, value, details }: Omit<Command, "id">): string {
  const rest = Object.entries(details).flatMap(([detail, values]) => values.map((typed) => `${detail}: ${typed}`));
  return [value ? `${word}: ${value}` : word, ...rest].join("\n");
}

export const formatCommands = (commands: readonly Command[]) => commands.map(formatCommand).join("\n\n");

/** A copy of the command, with each thing that was typed changed. */
export function mapText({ id, word, value, details }: Command, change: (typed: string) => string): Command {
  const changed = Object.entries(details).map(([detail, values]) => [detail, values.map(change)]);
  return { id, word, value: change(value), details: Object.fromEntries(changed) };
}
