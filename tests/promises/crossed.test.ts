// An answer is never applied to a question that its writer had not seen.
import { describe, expect, test } from "vitest";
import { expire, timedAsks } from "../../engine/table/asks/pace.ts";
import { inScene as onTheIsland } from "../al-amarja/island.ts";
import { beforeScene, dealt, inConfrontation, inRound, inScene, rolled } from "../support/annalise.ts";
import { TestClub } from "../support/club.ts";
import { playToFirstScene } from "../support/story.ts";

const LATE = { refused: { code: "out-of-date" } };
const open = (table) => table.status().attempts.map(({ character, allowed }) => [character, allowed]);

describe("in Al Amarja Today", () => {
  test("`allow` opens the attempt in its letter, and not one that came since", () => {
    const table = onTheIsland();
    table.send("Ben", "attempt: Do I find a pencil?");
    const gm = table.letterTo("Ann");
    table.send("Cat", "attempt: Do I kill the President?", "choose: 1");
    expect(gm("allow").notes.join()).toContain("still waits");
    expect(open(table)).toEqual([
      ["Odile Ferrant", true],
      ["Tibor Quill", false],
    ]);
  });

  test.each(["allow", "allow: Odile", "deny: Odile"])("%s is returned with the attempt that replaced it", (order) => {
    const table = onTheIsland();
    table.send("Ben", "attempt: Do I find a pencil?");
    const gm = table.letterTo("Ann");
    table.send("Ben", "withdraw", "attempt: Do I kill the President?");
    const { refused } = gm(order);
    expect(refused.question).toContain("kill the President");
    expect(open(table)).toEqual([["Odile Ferrant", false]]);
    expect(table.try("Ann", "allow", refused.answering).refused).toBeUndefined();
  });

  test("a slip's refusal does not count as having shown what came since", () => {
    const table = onTheIsland();
    table.send("Ben", "attempt: Do I find a pencil?");
    const gm = table.letterTo("Ann");
    table.send("Cat", "attempt: Do I kill the President?");
    table.try("Ann", "allow", gm("alow: Odile").refused.answering);
    expect(open(table).map(([, allowed]) => allowed)).toEqual([true, false]);
  });

  test.each(["accept", "refuse\npay: trouble"])("%j does not answer a replacement compel", (order) => {
    const table = onTheIsland();
    table.send("Ann", "compel: Odile", "trait: trouble", "how: A form blows away");
    const ben = table.letterTo("Ben");
    table.send("Ann", "withdraw", "compel: Odile", "trait: trouble", "how: The form is a confession");
    expect(ben(order).refused.question).toContain("a confession");
    expect(table.status().compels).toHaveLength(1);
  });

  test("`choose` for an attempt that was denied does not answer a challenge", () => {
    const table = onTheIsland().allowed("Ben");
    const ben = table.letterTo("Ben");
    table.send("Ann", "deny: Odile", "challenge: Odile", "question: Do you survive the fall?");
    expect(ben("choose: 1")).toMatchObject(LATE);
  });

  test("a new scene does not close a paid investigation that the GM has not seen", () => {
    const table = onTheIsland().fillPool("Ben", 1);
    const gm = table.letterTo("Ann");
    table.send("Ben", "investigate: I read the visa", "dig");
    expect(gm("scene: Later that day")).toMatchObject(LATE);
  });
});

describe("in Annalise", () => {
  test.each(["coins: vulnerability 7, secret 6", "redraw", "reveal"])(
    "%s that crosses a trade is returned",
    (order) => {
      const table = dealt();
      table.send("Ann", "trade: Ben");
      const ann = table.letterTo("Ann");
      table.send("Ben", "trade: Ann");
      expect(ann(order).refused.why).toContain("a new Secret");
    },
  );

  test.each(["ready", "move: the lamp\nfrom: the key 2"])("%j to the consolidation does not count later", (order) => {
    const table = beforeScene({ phase: "consolidation", claims: { Ann: { "the lamp": 2, "the key": 2 } } });
    const ann = table.letterTo("Ann");
    for (const who of ["Ben", "Cat"]) table.send(who, "ready");
    expire(table.game, table.chance, table.now, timedAsks(table.game)[0]);
    expect(ann(order)).toMatchObject(LATE);
    expect([table.status().phase, table.status().active, table.sheet().ready]).toEqual(["confrontation", "Ann", false]);
  });

  test("a second Consequence does not word a bonus that its writer knows nothing of", () => {
    const table = inScene({ traits: { Aloof: 5 } }).dice(5, 1);
    table.active("seize: I find the key", "trait: Aloof", "assign: A1");
    const guide = table.letterTo("Ben");
    guide("consequence: The doctor hears you");
    expect(guide("consequence: The doctor sees you")).toMatchObject(LATE);
  });

  test("a `pass` for one round does not pass the next", () => {
    const table = inRound([5, 4]);
    const cat = table.letterTo("Cat");
    cat("pass");
    table.send("Ben", "use: the mirror", "set: A1 4", "how: It cracks");
    table.active("pass");
    table.active("again");
    expect(cat("pass").orders[0].outcome).toBe("ignored");
    expect(table.waitingOn()).toContain("Cat");
  });

  test("`pass: scene` for a scene that is over does not cover the next", () => {
    const table = inScene();
    const cat = table.letterTo("Cat");
    table.nextScene();
    expect(cat("pass: scene").orders[0].outcome).toBe("ignored");
  });

  test("an onlooker's prose does not frame a scene that they did not know was theirs to guide", () => {
    const table = inScene();
    const cat = table.letterTo("Cat");
    table.nextScene();
    cat("Tobias watches from the stairs.");
    expect(table.prompt("Cat").ask.headline).toMatch(/^frame/);
  });

  test("`reveal` does not turn dice that its writer has not seen", () => {
    const table = inConfrontation({ traits: { Aloof: 5 } }).dice(2, 2);
    const ann = table.letterTo("Ann");
    table.active("seize: I get out", "trait: Aloof", "assign: A1");
    table.guide("consequence: He wakes");
    expect(ann("reveal")).toMatchObject(LATE);
  });

  test("an order sent ahead from before its Moment still counts", () => {
    const table = inScene({ traits: { Aloof: 5 } });
    const ann = table.letterTo("Ann");
    ann("seize: I find the key", "trait: Aloof");
    expect(ann("assign: A1").orders[0].outcome).toBe("held");
  });

  test("an answer to a Moment that was undone does not go to the next", () => {
    const table = inScene({ traits: { Aloof: 5 } });
    table.active("seize: I find the key", "trait: Aloof");
    const guide = table.letterTo("Ben");
    table.active("undo");
    table.active("seize: I burn the house", "trait: Aloof");
    expect(guide("consequence: It snaps in the lock").refused.question).toContain("burn the house");
  });

  test("an answer to an older letter of the same Moment counts", () => {
    const table = rolled([5, 4]);
    const ann = table.letterTo("Ann");
    table.send("Cat", "A gull cries.");
    expect(ann("assign: A1 5, C1 4").refused).toBeUndefined();
  });
});

test("by mail, a late answer comes back with the new question, and can be given from there", async () => {
  const club = await playToFirstScene(await TestClub.create());
  const [letter] = await club.letters("Ann");
  const returned = await club.say("Ann", "ready", { letter });
  expect(returned.text).toMatch(/A new phase has begun[\s\S]*What does Ilse Varga do\?/);
  expect(club.status().players[0].ready).toBe(false);
  await club.say("Ann", "ready");
  expect(club.status().players[0].ready).toBe(true);
});
