// How each example game ends. Its prose was written for just these dice and cards.
import { expect } from "vitest";
import { statusOf } from "../../engine/table/words/status.ts";

export const ENDINGS = {
  "short-weight": {
    draws: 8,
    faces: "3,2 2,3 6 4,3 2,1 4 1,3 2,1",
    kept: ["wrote and asked him to come", "for about a minute", "married already", "example.org"],
    players: [
      { character: "Keziah Thrupp", revealed: null, traits: [{ name: "A thumb on the scale", flipped: true }] },
      { character: "Dorcas Peckover", revealed: null, vulnerability: 0, holds: 1, gaveIn: true },
      { character: "Amos Lill", revealed: expect.stringContaining("I finished my supper"), secret: 0, gaveIn: false },
    ],
  },
  "we-regret-the-error": {
    draws: 10,
    answers: ["No, but", "Yes, but", "No, and", "Yes, and", "Yes"],
    kept: ["lost the piece of paper", "Night Bus", "example.org"],
    players: [
      { character: null },
      { character: "Ferdinand Oke", pool: 0, consequences: [{ text: "Misprinted", level: "minor", wound: true }] },
      { character: "Bibi Stavrou", traits: [{}, {}, {}, {}, { name: "I write the horoscopes" }] },
    ],
  },
};

export function expectEnding(game) {
  const { players, faces, answers } = ENDINGS[game.setup.game];
  expect(statusOf(game)).toMatchObject({ phase: "ended", waitingOn: [], players });
  const events = [];
  game.replay({ each: (event) => events.push(event) });
  const all = (type, key) => events.flatMap((event) => (event.type === type ? String(event[key]) : []));
  if (faces) expect(all("Drawn", "faces").join(" ")).toBe(faces);
  else expect(all("AnswerTaken", "answer")).toEqual(answers);
}
