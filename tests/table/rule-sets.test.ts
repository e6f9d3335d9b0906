// What a rule set may leave out, and what it may change once games of it have been stored.
import { expect, test } from "vitest";
import { annalise } from "../../engine/annalise/index.ts";
import { defineRuleSet, eventsOf, Finished, is, nameAt, ordersOf, refuse } from "../../engine/index.ts";
import { audit } from "../../engine/table/log/audit.ts";
import { Game } from "../../engine/table/log/game.ts";
import { readEvents } from "../../engine/table/log/stored.ts";
import { chanceOf, sha256 } from "../../processor/store/games/chance.ts";
import { newKey } from "../../processor/store/seal.ts";
import { Site } from "../site/sites.ts";
import { inScene } from "../support/annalise.ts";
import { playOut } from "../support/random-players.ts";
import { Table } from "../support/table.ts";

const { event } = eventsOf();
const Thrown = event(
  "Thrown",
  { seat: is.seat, face: is.count },
  {
    fold: (state, { face }) => state.faces.push(face),
    tell: ({ seat, face }, t) => `${nameAt(t.table, seat)} throws a ${face}.`,
    shows: ({ face }) => ({ sides: [6], faces: [face] }),
  },
);
const whoseGo = (t) => t.state.faces.length % t.table.players.length;

const knucklebones = defineRuleSet({
  id: "knucklebones",
  title: "Knucklebones",
  pitch: "Throw in turn, six times.",
  events: [Thrown],
  start: () => ({ faces: [] }),
  asks: (t) => [
    { id: `go-${t.state.faces.length}`, seat: whoseGo(t), headline: "throw", question: "Throw?", orders: ["throw"] },
  ],
  orders: [
    ordersOf()({
      word: "throw",
      help: "Throws the die.",
      example: "throw",
      when: (t) => (t.seat === whoseGo(t) ? undefined : refuse("not-yours", "It is not your throw.")),
      offers: () => [{ label: "Throw", text: "throw" }],
      decide(t) {
        t.emit(Thrown({ seat: t.seat, face: t.draw([6])[0] }));
        if (t.state.faces.length === 6) t.emit(Finished());
      },
    }),
  ],
});

test("a small game gives only its orders and asks, and is played, told, checked and published", async () => {
  const table = new Table(knucklebones, { chance: chanceOf(newKey()) });
  table.send("Ann", "The bones are warm.", "", "throw", "veil: spiders");
  table.send("Cat", "away: 2027-02-01");
  table.send("Cat", "back");
  playOut(table, 1, { whim: 0 });

  const { faces } = table.game.state;
  expect([faces.length, table.status().finished]).toEqual([6, true]);
  expect(table.told("Ben").map(({ text }) => text)).toContain(`Ann throws a ${faces[0]}.`);
  expect(audit(table.game, sha256)).toBeUndefined();
  const site = await new Site().build([table.game]);
  expect([site.skipped, site.read("test/story/index.html")]).toEqual([[], expect.stringContaining("Ann throws a")]);
});

test("an event of an older version is migrated as it is read, and one of a newer is refused", () => {
  const migrations = { 1: ({ pips, ...rest }) => ({ ...rest, face: pips }) };
  const rules = { ...knucklebones, version: 2, migrations };
  const stored = [{ type: "Thrown", seat: 0, pips: 4 }];
  expect(readEvents(rules, stored, false, [2, 1])).toEqual([{ type: "Thrown", seat: 0, face: 4 }]);
  expect(() => readEvents(rules, stored, false, [2, 2])).toThrow("misshapen at `face`");
  expect(() => readEvents(rules, stored, false, [2, 3])).toThrow("newer Nightpost");
});

test("an order that is held when its word changes is still carried out", () => {
  const table = inScene().dice(5, 2);
  table.send("Ann", "seize: I cross", "trait: Sure of foot", "from: vulnerability", "spend: 1");
  expect(table.send("Ann", "assign: A1").orders[0].outcome).toBe("held");

  const orders = annalise.orders.map((order) => (order.id === "assign" ? { ...order, word: "allot" } : order));
  table.game = new Game({ ...annalise, orders }, table.game.setup, JSON.parse(JSON.stringify(table.game.log)));
  table.send("Ben", "consequence: The lamp goes out");
  expect(JSON.stringify(table.game.log.at(-1).events)).toMatch(/"label":"A1"[^}]*"value":5/);
});
