// The real engine, run on the public state. It stops at the first thing that only the club can know.
import { ruleSetNamed } from "../../engine/rule-sets.ts";
import type { Chance } from "../../engine/table/log/chance.ts";
import type { Seat } from "../../engine/table/log/entry.ts";
import { startFolds } from "../../engine/table/log/folds.ts";
import { Game } from "../../engine/table/log/game.ts";
import { Passages } from "../../engine/table/log/passages.ts";
import { playerAt } from "../../engine/table/log/state.ts";
import { rehearse } from "../../engine/table/playing/play.ts";
import type { Receipt } from "../../engine/table/playing/reply.ts";
import { must } from "../../engine/table/playing/verdict.ts";
import { type PublicGame, passagesFile, type Texts } from "./public-game.ts";

/** What would be understood of a reply, or what stopped the rehearsal. */
export type Outlook = Receipt | "luck" | "sealed";

class NeedsChance extends Error {}

/** No die is ever made up here, so no word of an outlook can depend on one. */
const NO_CHANCE: Chance = {
  proof() {
    throw new NeedsChance();
  },
  commitment: () => "",
  hidden() {
    throw new Error("Only the club can make a hidden choice");
  },
};

export class Rehearsal {
  readonly game: Game;
  private readonly texts: Texts = {};
  private readonly loading = new Map<string, Promise<void>>();
  private readonly wanted = new Set<string>();

  constructor(
    private readonly published: PublicGame,
    private readonly load: (file: string) => Promise<Texts>,
  ) {
    const { setup, table, state, marks, entries } = published;
    const rules = must(ruleSetNamed(setup.rules), "rule set");
    const log = { length: entries, at: () => undefined, push() {} };
    const folds = { ...startFolds(rules, setup), table, state };
    this.game = new Game(rules, setup, log, { entries, folds, passages: marks, undone: [] });
    this.game.passages = this.passages();
  }

  async outlook(seat: Seat, text: string): Promise<Outlook> {
    const outlook = this.attempt(seat, text);
    if (this.wanted.size === 0) return outlook;
    const files = [...this.wanted];
    this.wanted.clear();
    await Promise.all(files.map((file) => this.fetch(file)));
    this.game.passages = this.passages();
    return this.attempt(seat, text);
  }

  private fetch(file: string): Promise<void> {
    const loaded = this.loading.get(file) ?? this.load(file).then((texts) => void Object.assign(this.texts, texts));
    this.loading.set(file, loaded);
    return loaded;
  }

  /** Passages over a log that holds only the texts loaded so far, and notes which others were asked for. */
  private passages(): Passages {
    const { marks, entries } = this.published;
    const numbers = new Map(Object.entries(marks.marks).map(([number, { entry }]) => [entry, Number(number)]));
    const at = (entry: number) => {
      const passage = numbers.get(entry) ?? 0;
      const text = this.texts[passage];
      if (text !== undefined) return { events: [{ type: "PassageWritten", passage, text }] };
      this.wanted.add(passagesFile(passage));
      return undefined;
    };
    return new Passages({ length: entries, at, push() {} }, marks);
  }

  private attempt(seat: Seat, text: string): Outlook {
    const { game } = this;
    const answering = { seen: game.log.length - 1, invitation: !playerAt(game.table, seat).joined };
    try {
      return rehearse(game, NO_CHANCE, { seat, text, at: new Date().toISOString(), answering }).receipt;
    } catch (error) {
      // The sealed state and the log are empty here, so a rule that reaches into either fails.
      return error instanceof NeedsChance ? "luck" : "sealed";
    }
  }
}
