// A game played straight on the engine, with orders typed as a player types them.

import { promptFor } from "../../engine/table/asks/prompt.ts";
import { beginGame } from "../../engine/table/playing/begin.ts";
import { play } from "../../engine/table/playing/play.ts";
import { Refusal } from "../../engine/table/playing/verdict.ts";
import { statusOf } from "../../engine/table/words/status.ts";
import { tellEntry } from "../../engine/table/words/tell.ts";
import { seededChance } from "./chance.ts";

export const NAMES = "Ann Ben Cat Dev Eve Fay Gus Hal Ivy Jon Kit Lou".split(" ");

export class Table {
  now = "2027-01-04T12:00:00.000Z";
  kept = [];
  /** The ready replies of each seat's last refusal. */
  offered = [];
  chance;
  game;

  constructor(
    rules,
    {
      players = 3,
      names = NAMES.slice(0, players),
      settings = {},
      seed = 1,
      chance = seededChance(seed),
      ...opening
    } = {},
  ) {
    this.chance = chance;
    const seats = names.map((name) => ({ name, address: `${name.toLowerCase()}@example.org` }));
    const founding = { game: "test", title: "Test", players: seats, settings, at: this.now, ...opening };
    this.game = beginGame(rules, this.chance, founding);
    if (this.game instanceof Refusal) throw new Error(this.game.why);
  }

  seat(who) {
    return typeof who === "number" ? who : this.game.table.players.findIndex(({ name }) => name === who);
  }

  dice(...faces) {
    this.chance.queue.push(...faces);
    return this;
  }

  /** Sends a letter and gives its receipt, refused or not. By default it answers the newest routine letter. */
  try(who, text, answering = {}) {
    const seat = this.seat(who);
    const seen = this.game.log.length - 1;
    const reply = {
      seat,
      text,
      at: this.now,
      answering: { seen, ...answering },
      kept: this.kept[seat],
      offered: this.offered[seat],
    };
    const { receipt } = play(this.game, this.chance, reply);
    if (receipt.kept)
      this.kept[seat] = receipt.kept === "passed over" ? { ...reply.kept, passedOver: true } : undefined;
    this.kept[seat] = receipt.refused?.kept ?? this.kept[seat];
    this.offered[seat] = receipt.refused?.corrections ?? this.offered[seat];
    return receipt;
  }

  /** Answers the letter that a player has now, however much happens before it is sent. */
  letterTo(who) {
    const seen = this.game.log.length - 1;
    return (...lines) => this.try(who, lines.join("\n"), { seen });
  }

  /** Sends a letter that must be accepted. */
  send(who, ...lines) {
    const receipt = this.try(who, lines.join("\n"));
    if (receipt.refused) throw new Error(`${who} was refused: ${receipt.refused.why}\n${lines.join("\n")}`);
    return receipt;
  }

  /** Sends a letter and gives the code of its refusal, if it had one. */
  refusal(who, ...lines) {
    return this.try(who, lines.join("\n")).refused?.code;
  }

  status() {
    return statusOf(this.game);
  }

  sheet(who = 0) {
    return this.status().players[this.seat(who)];
  }

  prompt(who) {
    return promptFor(this.game.seenBy(this.seat(who)));
  }

  /** All that one player has been told, or with no player, all that is public. */
  told(who?) {
    const seat = who === undefined ? undefined : this.seat(who);
    return this.game.log.flatMap((_, entry) => tellEntry(this.game, entry, seat));
  }
}
