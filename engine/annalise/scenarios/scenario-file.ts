// What a scenario file must hold. Every scalar arrives as a string, so numbers and yes-or-no are read here.
import * as z from "zod/mini";
import { folded, listed, quoted, secretIn } from "../../index.ts";
import { CORES } from "../characters/sheet.ts";

const about = <T extends z.ZodMiniType>(description: string, schema: T) => schema.check(z.describe(description));
const reading = <T extends z.ZodMiniType>(read: (typed: unknown) => unknown, schema: T) =>
  z.pipe(z.transform(read), schema);

const words = (longest: number) =>
  reading(
    (typed) => (typeof typed === "string" ? typed.replace(/\s+/g, " ").trim() : typed),
    z
      .string({
        error: ({ input }) =>
          input === undefined ? undefined : "it needs text. Put it in quotes if it holds a colon.",
      })
      .check(z.minLength(1, "it is empty."), z.maxLength(longest, `it may have ${longest} characters at most.`)),
  );

function coins(least: number) {
  const error = `it needs a whole number of coins, from ${least} to 40.`;
  return reading(
    (typed) => (/^\d+$/.test(String(typed)) ? Number(typed) : typed),
    z.int(error).check(z.minimum(least, error), z.maximum(40, error)),
  );
}

const ANSWERS = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));
const yesOrNo = reading((typed) => ANSWERS.get(String(typed).toLowerCase()) ?? typed, z.boolean("it takes yes or no."));

const list = <T extends z.ZodMiniType>(item: T, most: number) =>
  z._default(
    reading(
      (typed) => typed || [],
      z
        .array(item, "it needs a list, with a dash before each item.")
        .check(z.maxLength(most, `it may have ${most} items at most.`)),
    ),
    () => [],
  );

const trait = { name: words(120), coins: coins(0) };
const traits = about("The Satellite Traits that spring from it.", list(z.strictObject(trait), 8));

const member = z.strictObject({
  name: words(80),
  "known-as": about("Other names that pick this character.", list(words(80), 4)),
  description: about("Shown to everyone, so it must not give the Secret away.", words(800)),
  vulnerability: z.strictObject({ text: words(500), coins: coins(1), traits }),
  secret: z.strictObject({
    text: z.optional(about("Give one to all of the cast, or to none.", words(1000))),
    coins: coins(1),
    traits,
  }),
  reserves: coins(0),
  claims: about("Each starts with 2 coins.", list(words(200), 8)),
  "key-scenes": about("Offered to whoever frames this character's scene.", list(words(400), 8)),
});

const pooled = z.strictObject({
  text: words(1000),
  traits: about(
    "Public Satellite Traits that come with this Secret.",
    list(z.strictObject({ ...trait, for: z.optional(about("Only these of the cast get it.", z.array(words(80)))) }), 8),
  ),
});

const shape = z.strictObject({
  rules: z.optional(
    about(
      "The rule set that this is for.",
      reading((typed) => folded(String(typed)), z.literal("annalise", "it must be annalise.")),
    ),
  ),
  title: words(120),
  summary: z.optional(about("One line, for `nightpost scenarios`.", words(200))),
  credit: z._default(about("Who wrote it.", words(300)), ""),
  "content-note": z.optional(about("What the story may deal with. Every invitation carries it.", words(600))),
  background: words(3000),
  cast: z
    .array(member, "it needs a list of characters, with a dash before each.")
    .check(z.minLength(2, "it needs at least 2 characters."), z.maxLength(12, "it may have 12 characters at most.")),
  secrets: about("Secrets to be drawn at random, at least one for each of the cast.", list(pooled, 100)),
  hardcore: z._default(about("The players write hardcore Secrets before they see the cast.", yesOrNo), false),
  "secret-trait": z._default(about("The coins on a Trait that each player names from their Secret.", coins(0)), 0),
  people: about("Offered to the guide.", list(words(200), 40)),
  places: about("Offered to the guide.", list(words(200), 40)),
});

export type ScenarioFile = z.output<typeof shape>;
type Path = (string | number)[];
type Flaw = [path: Path, message: string];

function* repeats(named: [Path, string][], what: string): Generator<Flaw> {
  for (const [at, [path, name]] of named.entries()) {
    if (named.slice(0, at).some(([, other]) => folded(other) === folded(name)))
      yield [path, `it repeats an earlier ${what}.`];
  }
}

/** Every piece of text in a value, with the way to it. */
function textsIn(value: unknown, path: Path): [Path, string][] {
  if (typeof value === "string") return [[path, value]];
  if (Array.isArray(value)) return value.flatMap((item, at) => textsIn(item, [...path, at]));
  return Object.entries(value ?? {}).flatMap(([key, item]) => textsIn(item, [...path, key]));
}

/** The Traits' names on each sheet that could come about: every character, with every Secret that they might draw. */
function possibleSheets({ cast, secrets }: ScenarioFile): [Path, string][][] {
  const named = (owner: Path, all: { name: string; for?: string[] }[], who: string) =>
    all.flatMap((one, at): [Path, string][] =>
      (one.for?.includes(who) ?? true) ? [[[...owner, "traits", at, "name"], one.name]] : [],
    );
  return cast.flatMap((member, index) => {
    const cores = CORES.map((core): [Path, string] => [[], core]);
    const own = CORES.flatMap((core) => named(["cast", index, core], member[core].traits, member.name));
    const drawn = secrets.map((secret, at) => named(["secrets", at], secret.traits, member.name));
    return [[], ...drawn].map((more) => [...cores, ...own, ...more]);
  });
}

function* flawsIn(file: ScenarioFile): Generator<Flaw> {
  const { cast, secrets: pool } = file;
  const names = cast.map(({ name }) => name);
  const texts = textsIn(file, []);
  const at = (pattern: RegExp) => texts.filter(([path]) => pattern.test(path.join(".")));
  const SECRET = /^(cast\.\d+\.secret|secrets\.\d+)\.text$/;
  yield* repeats(at(/^cast\.\d+\.name$/), "character");
  yield* repeats(at(/^cast\.\d+\.claims\./), "Claim");
  yield* repeats(at(SECRET), "Secret");
  for (const sheet of possibleSheets(file)) yield* repeats(sheet, "Trait on the same sheet");

  const fixed = cast.some(({ secret }) => secret.text);
  const without = cast.findIndex(({ secret }) => !secret.text);
  if (fixed && without >= 0)
    yield [["cast", without, "secret"], "it needs a `text`, since others of the cast have one."];
  if (fixed && pool.length > 0) yield [["secrets"], "it cannot be drawn, since the cast have Secrets of their own."];
  if (pool.length > 0 && pool.length < cast.length)
    yield [["secrets"], `it needs at least ${cast.length}, one for each of the cast.`];
  if (file.hardcore && (fixed || pool.length > 0))
    yield [["hardcore"], "it has the players write the Secrets, so the file must give none."];
  if (file["secret-trait"] > 0 && pool.some((secret) => secret.traits.length > 0))
    yield [["secret-trait"], "it has the players name a Trait, so the Secrets must come with none."];
  for (const [path, name] of at(/\.for\.\d+$/)) {
    if (!names.includes(name)) yield [path, `it must be one of the cast: ${listed(names.map(quoted), "or")}.`];
  }

  const secrets = at(SECRET).map(([, text]) => ({ text }));
  for (const [path, text] of texts) {
    if (!SECRET.test(path.join(".")) && secretIn(text, secrets))
      yield [path, "it is public, and repeats the words of a Secret."];
  }
}

export const scenarioFile = about(
  "A ready-made start for a game of Annalise.",
  shape.check(({ value, issues }) => {
    if (issues.length > 0) return;
    for (const [path, message] of flawsIn(value)) issues.push({ code: "custom", path, message, input: value });
  }),
);
