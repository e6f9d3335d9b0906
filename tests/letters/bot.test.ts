import { expect, test } from "vitest";
import { ruleSets } from "../../engine/rule-sets.ts";
import { TestClub } from "../support/club.ts";
import { playByLetters } from "../support/letter-bot.ts";
import { NAMES } from "../support/table.ts";

test.each(ruleSets)(
  "a bot that only sends ready replies finishes $title through .eml files, with no refusal",
  async ({ id, fewestSeats }) => {
    const players = Number(process.env.BOTS ?? fewestSeats);
    const club = await TestClub.create({ settings: { "send-limit": "10000" } });
    await club.newGame({ rules: id, players });
    await playByLetters(club, NAMES.slice(0, players), 1);
    expect(club.status()).toMatchObject({ finished: true, waitingOn: [] });
    // How long a game runs depends on the dice, which come from a fresh key.
    expect(club.status().passages).toBeGreaterThan(players);
  },
);
