/** An order as it was typed, before any name in it is resolved. */
export interface Command {
  word: string;
  value: string;
  /** Each detail's values, one for each time that it was given. */
  details: Record<string, string[]>;
}

/** The flat form, which reads back as the same command. */
export function formatCommand({ word, value, details }: Command): string {
  const rest = Object.entries(details).flatMap(([detail, values]) => values.map((typed) => `${detail}: ${typed}`));
  return [value ? `${word}: ${value}` : word, ...rest].join("\n");
}

export const formatCommands = (commands: readonly Command[]) => commands.map(formatCommand).join("\n\n");
