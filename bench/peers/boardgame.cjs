// boardgame.io's reducer on a small dice game with no log. Prints microseconds a move.
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");

const game = {
  disableUndo: true,
  setup: () => ({ scores: [0, 0, 0, 0], dice: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, ctx, random }) {
      G.dice = random.D6(3);
      G.scores[ctx.currentPlayer] += G.dice[0] + G.dice[1] + G.dice[2];
    },
  },
};
const reducer = CreateGameReducer({ game });

function play(moves) {
  let state = InitializeGame({ game, numPlayers: 4 });
  const began = performance.now();
  for (let move = 0; move < moves; move++) {
    state = reducer(state, {
      type: "MAKE_MOVE",
      payload: { type: "roll", args: [], playerID: state.ctx.currentPlayer },
    });
  }
  if (state._stateID !== moves) throw new Error("Moves were refused");
  return ((performance.now() - began) * 1000) / moves;
}

play(3000);
console.log(play(15_000));
