// Questions on a terminal.
import * as prompts from "@clack/prompts";

export const { intro, outro, log } = prompts;

/** The host pressed Ctrl-C or Escape at a question. */
class Stopped extends Error {}

async function answer<Value>(question: Promise<Value | typeof prompts.CANCEL_SYMBOL>): Promise<Value> {
  const value = await question;
  if (prompts.isCancel(value)) throw new Stopped();
  return value;
}

/** Runs some questions. If the host stops, says where that leaves things and exits as an interrupted program does. */
export async function asking<Result>(ifStopped: string, questions: () => Promise<Result>): Promise<Result> {
  try {
    return await questions();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    prompts.cancel(ifStopped);
    process.exit(130);
  }
}

interface TextQuestion {
  /** Shown, and taken if nothing is typed. */
  usual?: string;
  /** Already typed, to be edited. */
  typed?: string;
  /** Why the answer will not do. */
  check?(answer: string): string | undefined;
}

export async function askText(message: string, { usual = "", typed, check }: TextQuestion = {}): Promise<string> {
  const meant = (text = "") => text.trim() || usual;
  const validate = (text?: string) => check?.(meant(text));
  return meant(
    await answer(prompts.text({ message, placeholder: usual, defaultValue: usual, initialValue: typed, validate })),
  );
}

export const askSecret = (message: string, check?: TextQuestion["check"]) =>
  answer(prompts.password({ message, validate: (text) => (text?.trim() ? check?.(text) : "Type or paste it.") }));

/** Makes a check out of work that throws. */
export function problemIn(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export const askYes = (message: string, initialValue = true) => answer(prompts.confirm({ message, initialValue }));

/** `choices` gives each answer's label. */
export const choose = <Choice extends string>(message: string, choices: Record<Choice, string>) =>
  answer(
    prompts.select<string>({
      message,
      options: Object.entries<string>(choices).map(([value, label]) => ({ value, label })),
    }),
  ) as Promise<Choice>;

/** With no frame round it, so that a link or a command can be copied whole. */
export function show(title: string, lines: string[]): void {
  log.info(title);
  console.log(`\n${lines.join("\n")}`);
}
