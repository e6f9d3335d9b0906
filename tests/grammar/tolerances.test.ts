import { describe, expect, test } from "vitest";
import { annalise } from "../../engine/annalise/index.ts";
import { formatCommands } from "../../engine/table/reading/grammar/command.ts";
import { parseReply } from "../../engine/table/reading/grammar/parse.ts";
import { vocabularyOf } from "../../engine/table/reading/vocabulary.ts";

function read(text, hints?) {
  const { prose, commands, mistake } = parseReply(text, vocabularyOf(annalise), hints);
  return { prose, orders: formatCommands(commands), refused: mistake?.refusal.code };
}

const SEIZE = "seize: I learn where he goes\ntrait: Aloof\nspend: 2";
/** So long that a mail program would wrap its next word. */
const FULL = "consequence: He hears the boards and comes up the stairs to try the door";

describe("orders as people type them", () => {
  test.each([
    ["details across blank lines", "seize: I learn where he goes\n\n\ntrait: Aloof\n\nspend: 2", SEIZE],
    ["a value over two lines", "seize: I learn where\nhe goes\ntrait: Aloof\nspend: 2", SEIZE],
    ["a value under its word", "seize:\nI learn where he goes\ntrait: Aloof\nspend: 2", SEIZE],
    ["doubled blank lines in a value", "seize: I learn where\n\n  he goes\n\ntrait: Aloof\n\nspend: 2", SEIZE],
    ["a roaming detail first", "trait: Aloof\nspend: 2\nseize: I learn where he goes", SEIZE],
    ["a choice that roams", "From: secret\n\nroll", "roll\nfrom: secret"],
    ["repeated words", "claim: a key\nclaim: a door", "claim: a key\n\nclaim: a door"],
    ["no space after the colon", "claim:the lamp", "claim: the lamp"],
    ["a French space before it", "claim\u202f: the lamp", "claim: the lamp"],
    ["a full-width colon", "claim：the lamp", "claim: the lamp"],
    ["a space for a hyphen", "End scene", "end-scene"],
    ["an underscore for a hyphen", "give_in:\n\nend_scene", "give-in\n\nend-scene"],
    ["a bold word", "**Claim:** the lamp\n**claim**: a key", "claim: the lamp\n\nclaim: a key"],
    ["a bold line", "**claim: the *old* lamp**", "claim: the *old* lamp"],
    ["a bold number", "strike: **12**", "strike: 12"],
    ["code marks, as the letters print them", "`claim: the lamp`\n\n`pass`", "claim: the lamp\n\npass"],
    ["a numbered list", "1. claim: the lamp\n2. pass", "claim: the lamp\n\npass"],
    ["two hyphens", "-- claim: the lamp", "claim: the lamp"],
    ["Word's bullet", "\uf0b7\tclaim: the lamp", "claim: the lamp"],
    ["a phone's full stop", "Pass.", "pass"],
    ["a bare word above a detail", "reveal\nset: A1 4", "reveal\nset: A1 4"],
    ["a bare word below a detail", "use: lamp\nset: A1 4\nclose", "use: lamp\nset: A1 4\n\nclose"],
    ["a wrapped last word", `${FULL}\nagain`, `${FULL} again`],
    ["a wrapped last sentence", `${FULL}.\nAgain.`, `${FULL}. Again.`],
    [
      "a bare word under a line too long to have been wrapped",
      `${FULL} once more tonight\nagain`,
      `${FULL} once more tonight\n\nagain`,
    ],
    ["a hash", "claim: Room #13", "claim: Room #13"],
    ["a second colon", "achievement: I tell her: run", "achievement: I tell her: run"],
    ["emphasis", "claim: *the* key", "claim: *the* key"],
    ["YAML's own words", "claim: null\nclaim: no\nclaim: 007", "claim: null\n\nclaim: no\n\nclaim: 007"],
    ["YAML's own marks", "claim: &a !b {c} @d", "claim: &a !b {c} @d"],
    ["speech at both ends", 'push: "Go," he says, "now"', 'push: "Go," he says, "now"'],
    ["a blank, for the table to refuse", "claim: [write its name]", "claim: [write its name]"],
    ["counts as a mapping", "assign:\n  A1: 5\n  C1: 3", "assign: A1 5, C1 3"],
    ["counts one to a line", "assign:\n\nA1 5\n\nC1 3", "assign: A1 5, C1 3"],
    ["a count named like an order", "coins:\nvulnerability: 9\nsecret: 4", "coins: vulnerability 9, secret 4"],
    ["counts broken at a comma", "coins: vulnerability 9,\nsecret: 4", "coins: vulnerability 9, secret 4"],
  ])("%s", (_, typed, orders) => expect(read(typed)).toEqual({ prose: "", orders, refused: undefined }));
});

describe("proper YAML", () => {
  test.each([
    ["a list of mappings", "- seize: I learn where he goes\n  trait: Aloof\n  spend: 2\n- pass", `${SEIZE}\n\npass`],
    ["indented details", "seize: I learn where he goes\n  trait: Aloof\n  spend: 2", SEIZE],
    ["a folded scalar", "seize: >-\n  I learn where\n  he goes\ntrait: Aloof\nspend: 2", SEIZE],
    [
      "a literal scalar with an order word in it",
      "ooc: |\n  Should I\n\n  pass\n  claim: it?",
      "ooc: Should I pass claim: it?",
    ],
    ["quoted scalars and keys", `"seize": "I learn where he goes"\ntrait: 'Aloof'\nspend: "2"`, SEIZE],
    ["a flow list", "flip: I will be seen\nreroll: [A1, C1]", "flip: I will be seen\nreroll: A1, C1"],
    ["a block list", "flip: Seen\nreroll:\n- A1\n- C1", "flip: Seen\nreroll: A1, C1"],
    ["a list under an order", "claim:\n  - a key\n  - a door", "claim: a key\n\nclaim: a door"],
    ["a flow mapping of counts", "assign: {A1: 5, C1: 3}", "assign: A1 5, C1 3"],
    ["a flow mapping", "- {seize: I learn where he goes, trait: Aloof, spend: 2}", SEIZE],
    ["JSON over several lines", '[\n {"seize": "I learn where he goes",\n  "trait": "Aloof", "spend": 2}\n]', SEIZE],
    ["a mapping that ends with its indent", "use: lamp\nset:\n  A1: 4\nvalue: 3", "use: lamp\nset: A1 4\nvalue: 3"],
    ["a fence", `\`\`\`yaml\n# mine\n${SEIZE} # all I have\n\`\`\``, SEIZE],
    ["a fence with no language", `\`\`\`\n\n${SEIZE}\n\n\`\`\``, SEIZE],
    ["document marks", `---\n${SEIZE}\n...`, SEIZE],
    ["a wrapper", "orders:\n  # first\n  - claim: a key\n  # then\n  - pass", "claim: a key\n\npass"],
    ["a flow wrapper", "orders: [join, status]", "join\n\nstatus"],
    ["a word set to true", "reveal: true", "reveal"],
  ])("%s", (_, typed, orders) => expect(read(typed)).toEqual({ prose: "", orders, refused: undefined }));
});

describe("prose is left as typed", () => {
  test.each([
    "She knocks.\n\nAgain.\n\nNobody comes.",
    "She thinks one word.\n\n*Leave*\n\n_Leave_\n\nShe stays.",
    "He shouts.\n\nBack!\nBack!\n\nThe dogs slink off.",
    'Vampire: "Come in."',
    "Vampire: Come in, Doctor.",
    'Mina: "Go!"\nGail: "Where?"',
    "From: Dr Seward\nSent: by the night mail\nTo: Mina\n\nCome at once.",
    "She hears the boards creak and knows that he is coming up to try the door\nagain",
    "One.\n\n---\n\nTwo.\n\n* * *\n\n\n  “Three,” she\u00a0says.\n- four",
    "Secret passages run under the house.",
    "Hold — she says it twice.",
    "> achievement: He thinks it was his idea",
    "[pause]",
    "Orders:\nBurn the house.",
    "```\nTELEGRAM STOP\n```",
    "constructor: a word that every object has\n\ntoString - and another",
  ])("%j", (prose) => expect(read(prose)).toEqual({ prose, orders: "", refused: undefined }));

  test("orders may stand between paragraphs", () => {
    expect(read("One.\nclaim: a key\n\nTwo.\n\npass\n\nThree.")).toMatchObject({
      prose: "One.\n\nTwo.\n\nThree.",
      orders: "claim: a key\n\npass",
    });
  });

  test("a detail finds its order across prose", () => {
    expect(read("claim: a key\n\nShe takes it.\n\nfrom: the marsh 2").orders).toBe("claim: a key\nfrom: the marsh 2");
  });

  test("a closing “Pass.” is the order if it follows one, or was asked for", () => {
    expect(read("She waits.\n\nclaim: a key\n\nPass.").orders).toBe("claim: a key\n\npass");
    expect(read("She waits.\n\nPass.", { expected: () => ["pass"] }).orders).toBe("pass");
    expect(read("She knocks.\n\nAgain.").orders).toBe("");
  });

  test("a character may have a name that is nearly an order", () => {
    expect(read("Rolf: nods.", { names: () => ["Rolf Hale"] }).refused).toBeUndefined();
    expect(read("Rolf: nods.").refused).toBe("near-miss");
  });
});

describe("a slip is refused with the order that was meant", () => {
  test.each([
    ["sieze: I learn", "seize: I learn"],
    ["claims: a key", "claim: a key"],
    ["seize: I learn\ntriat: Aloof", "seize: I learn\ntrait: Aloof"],
    ["seize: I learn\nspend 2", "seize: I learn\nspend: 2"],
    ["claim; a key", "claim: a key"],
    ["Claim = a key", "claim: a key"],
    ["Line - spiders", "line: spiders"],
    ["viel: torture", "veil: torture"],
    ["undo: my last letter", "undo"],
    ["Jion", "join"],
    ["endscene", "end-scene"],
  ])("%j", (typed, orders) => expect(read(typed)).toEqual({ prose: "", orders, refused: "near-miss" }));

  test("a detail with no order", () => expect(read("why: because").refused).toBe("stray-detail"));

  test("prose in a block of orders", () => expect(read("```yaml\npass\n\nShe waits.").refused).toBe("not-an-order"));

  test("an awaited word that may have been wrapped", () => {
    expect(read(`${FULL}\npass`, { expected: () => ["pass"] }).refused).toBe("ambiguous");
  });

  test("`anyway` makes prose of it", () => {
    expect(read("Love: a fever", { lenient: true })).toEqual({
      prose: "Love: a fever",
      orders: "",
      refused: undefined,
    });
  });
});

describe("a mistyped Secret is never published", () => {
  const typings = [
    "secrets: I drowned him",
    "Secert: I drowned him",
    "sekrit: I drowned him",
    "My second secret: I drowned him",
    "Secret #2: I drowned him",
    "> secret: I drowned him",
    "secret; I drowned him",
    "Secret - I drowned him",
    "My secret = I drowned him",
    "Secret I drowned him",
    "secret, i drowned him",
    "Secret\nI drowned him",
    "My secret is that I drowned him",
  ];

  test.each(typings)("%j, alone or under a public order", (typed) => {
    for (const above of ["", "character: Mina\n"]) {
      const { prose, orders, refused } = read(above + typed);
      expect({ prose, refused }).toEqual({ prose: "", refused: "near-miss" });
      expect(orders).toMatch(/^(character: Mina\n\n)?secret: I drowned him$/i);
    }
  });

  test("one run on from a sentence marks that sentence, for the table to stop", () => {
    const { proseBelow, commands } = parseReply("Here you are. Secret: I drowned him", vocabularyOf(annalise));
    expect([proseBelow, formatCommands(commands)]).toEqual(["secret", "secret: I drowned him"]);
  });

  test("nor does `anyway` publish a line that is labelled as one", () => {
    expect(read("My secret: I drowned him", { lenient: true }).refused).toBe("near-miss");
  });

  test("of several slips, it is the one that the refusal names", () => {
    const { mistake } = parseReply("Love: a fever\n\nSecret - I drowned him", vocabularyOf(annalise));
    expect(mistake.line).toBe("Secret - I drowned him");
  });

  test("prose below one is marked, for the table to stop", () => {
    expect(parseReply("secret: I drowned\n\nMy brother.", vocabularyOf(annalise)).proseBelow).toBe("secret");
  });
});
