// Files that a host writes by hand. A mistake names the file, the line and the mend, and never quotes a value.
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod/mini";
import { asWord } from "../../engine/table/reading/grammar/line.ts";
import { nearMiss } from "../../engine/table/reading/grammar/near-miss.ts";
import { listed } from "../../engine/table/words/phrases.ts";
import { Fault } from "../fault.ts";
import { readText } from "../text-file.ts";

const LARGEST = 1_000_000;
const QUOTE_IT = "Put the whole value in straight double quotes.";
const CUT_AT_COMMA = `between brackets, a comma would cut this value short. ${QUOTE_IT}`;

const SYNTAX: Record<string, string> = {
  TAB_AS_INDENT: "it is indented with a tab. Use spaces.",
  DUPLICATE_KEY: "this key is given twice. Keep one.",
  BAD_INDENT: "its indent does not match the lines around it. Line them up.",
  MULTIPLE_DOCS: "a second document starts here. Remove the `---`.",
  MULTILINE_IMPLICIT_KEY: "it is not of the form `key: value`. Put a colon and a space after the key.",
  MISSING_CHAR: "a colon, a space or a closing quote is missing.",
  BLOCK_AS_IMPLICIT_KEY: `it has a second colon, or the next line is indented too far. ${QUOTE_IT}`,
};

type Issue = z.core.$ZodIssue;

function explain(issue: Issue, given: boolean, known: string[]): string {
  const name = issue.path.findLast((part) => typeof part === "string") ?? "the file";
  if (issue.code === "unrecognized_keys") {
    const meant = nearMiss(issue.keys[0] ?? "", known);
    return `\`${issue.keys[0]?.slice(0, 40)}\` is not a key here. ${meant ? `Did you mean \`${meant}\`?` : "Check its spelling and its indent."}`;
  }
  if (!given) return `\`${name}\` is missing. Add it.`;
  if (issue.message !== "Invalid input") return `\`${name}\`: ${issue.message}`;
  if (issue.code === "invalid_value") return `\`${name}\` must be ${listed(issue.values.map(String), "or")}.`;
  const shapes: Record<string, string> = {
    array: "a list, with a dash before each item",
    object: "lines of `key: value`",
    string: `plain text. ${QUOTE_IT.slice(0, -1)}`,
  };
  return `\`${name}\` must be ${(issue.code === "invalid_type" && shapes[issue.expected]) || "written another way"}.`;
}

/** Every key of a schema at any depth, to guess at a misspelt one. */
function keysOf(schema: unknown): string[] {
  const def = (schema as z.ZodMiniType | undefined)?._zod?.def as Record<string, unknown> | undefined;
  const shape = (def?.shape ?? {}) as Record<string, unknown>;
  const inner = def ? [def.innerType, def.element, def.in, def.out, def.options, Object.values(shape)].flat() : [];
  return [...Object.keys(shape), ...inner.flatMap((part) => (part ? keysOf(part) : []))];
}

/** Folds keys, drops empty values, and finds text that YAML would silently cut short. */
function tidy(document: Document, fail: (at: number | undefined, why: string) => never): void {
  visit(document, {
    Map(_, map) {
      const seen = new Set<string>();
      for (const { key, value } of map.items) {
        if (!isScalar(key)) continue;
        if (map.flow && !value) fail(key.range?.[0], CUT_AT_COMMA);
        key.value = asWord(String(key.value).trim());
        if (seen.has(key.value as string)) fail(key.range?.[0], SYNTAX.DUPLICATE_KEY ?? "");
        seen.add(key.value as string);
      }
      map.items = map.items.filter(
        ({ value }) => value && !(isScalar(value) && value.type === "PLAIN" && !value.value && !value.comment),
      );
    },
    Scalar(_, scalar, path) {
      if (scalar.type !== "PLAIN") return;
      if (/^\S/.test(scalar.comment ?? ""))
        fail(scalar.range?.[0], `a # starts a comment, and would cut this value short. ${QUOTE_IT}`);
      if (/^“[^”]*$/.test(String(scalar.value)) && path.some((node) => isSeq(node) && node.flow))
        fail(scalar.range?.[0], CUT_AT_COMMA);
      if (scalar.anchor || scalar.tag)
        fail(scalar.range?.[0], `a value that starts with & or ! loses its first word. ${QUOTE_IT}`);
      scalar.value = String(scalar.value).replace(/^“([^“”]*)”$|^‘(.*)’$/s, "$1$2");
    },
    Alias: (_, alias) => fail(alias.range?.[0], `a value cannot start with *. ${QUOTE_IT}`),
  });
}

/** Every scalar is a string, and every key is in lower case with hyphens. `data` is the file before the schema. */
export function readYamlFile<T>(path: string, schema: z.ZodMiniType<T>, shown = path): { value: T; data: unknown } {
  const text = readText(path, shown);
  if (text === undefined) throw new Fault(`There is no file ${shown}.`);
  if (text.length > LARGEST) throw new Fault(`${shown} is over 1 MB.`, "Is it the right file?");
  const lineCounter = new LineCounter();
  const fail = (at: number | undefined, why: string): never => {
    throw new Fault(`${shown}, line ${lineCounter.linePos(at ?? 0).line || 1}: ${why}`);
  };
  const document = parseDocument(text.replace(/\u00a0/g, " ").replace(/\r/g, "\n"), {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
    logLevel: "silent",
  });
  const [error] = document.errors;
  if (error) fail(error.pos[0], SYNTAX[error.code] ?? `it is not valid YAML. ${QUOTE_IT}`);
  tidy(document, fail);

  const data: unknown = document.toJS() ?? {};
  const result = schema.safeParse(data);
  if (result.success) return { value: result.data, data };
  const issues = result.error.issues;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as Issue);
  const nodes = [
    document.contents,
    ...issue.path.map((_, depth) => document.getIn(issue.path.slice(0, depth + 1), true)),
  ];
  const node = nodes.findLast(isNode);
  const stray =
    issue.code === "unrecognized_keys" &&
    isMap(node) &&
    node.items.find(({ key }) => isScalar(key) && key.value === issue.keys[0])?.key;
  return fail(
    (isNode(stray) ? stray : node)?.range?.[0],
    explain(issue, node !== undefined && node === nodes.at(-1), keysOf(schema)),
  );
}
