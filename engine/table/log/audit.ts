// Checks that a game's events could have happened: each follows from the state before it, and shows what was drawn.
import type { Shown } from "../contract.ts";
import { facesOf } from "./chance.ts";
import type { Event } from "./entry.ts";
import { DiceRenewed, Drawn, GameBegun, PassageWritten, Undone } from "./events.ts";
import { typeOf } from "./folds.ts";
import type { Game } from "./game.ts";
import type { Folds } from "./state.ts";

export interface Flaw {
  entry: number;
  why: string;
}

/** The draw that an event names, and what the story shows of it. */
export function drawShown(game: Game, event: Event, before: Folds): (Shown & { draw: unknown }) | undefined {
  const shown = typeOf(game.rules, event)?.shows?.(event, before);
  return shown && { ...shown, draw: "draw" in event ? event.draw : undefined };
}

function flawInLog(game: Game): Flaw | undefined {
  let passages = 0;
  for (let entry = 0; entry < game.log.length; entry++) {
    for (const event of game.entry(entry).events) {
      const why =
        (PassageWritten.is(event) && event.passage !== ++passages && "a passage is out of sequence") ||
        (Undone.is(event) &&
          (event.entry >= entry || game.entry(event.entry).final) &&
          "it undoes what cannot be undone") ||
        (GameBegun.is(event) && entry > 0 && "the game begins twice") ||
        ((Drawn.is(event) || DiceRenewed.is(event)) && game.undone.has(entry) && "a draw has been undone");
      if (why) return { entry, why };
    }
  }
  return undefined;
}

/** The first flaw, if there is one. The engine has no hash of its own, so it is handed one. */
export function audit(game: Game, sha256: (text: string) => string): Flaw | undefined {
  let first = flawInLog(game);
  let unused: (ReturnType<typeof Drawn> & { entry: number }) | undefined;
  const flag = (entry: number, why: string | false | undefined) => {
    if (why && entry < (first?.entry ?? Number.POSITIVE_INFINITY)) first = { entry, why };
  };
  const expectUsed = () => unused && flag(unused.entry, "nothing in the story uses one of its draws");
  game.replay({
    before(event, folds, entry) {
      flag(entry, typeOf(game.rules, event)?.flaw(event, folds));
      const shown = drawShown(game, event, folds);
      if (shown) {
        const same =
          shown.draw === unused?.draw && `${shown.sides} ${shown.faces}` === `${unused?.sides} ${unused?.faces}`;
        flag(entry, !same && `the event ${event.type} shows a roll or a card that differs from its draw`);
        unused = undefined;
      }
      if (!Drawn.is(event)) return;
      expectUsed();
      unused = { ...event, entry };
      const promised = event.draw === folds.table.draws && sha256(event.proof) === folds.table.commitment;
      flag(entry, !promised && "a draw's proof is not the one that was promised");
      flag(
        entry,
        promised &&
          String(facesOf(event.proof, event.sides)) !== String(event.faces) &&
          "a draw's faces do not follow from its proof",
      );
    },
  });
  expectUsed();
  return first;
}
