// A second set of books. It works out every pile from what was said to happen, by the rulebook's arithmetic, and
// never looks at the engine's own `Moved` events.

export function pilesByTheBook(game) {
  const piles = {};
  const has = (pile) => piles[pile] ?? 0;
  const add = (pile, coins) => {
    piles[pile] = has(pile) + coins;
  };
  /** Takes from each pile in turn, as far as its coins go. */
  const pay = (coins, ...from) =>
    from.reduce((owed, pile) => {
      const paid = Math.min(owed, has(pile));
      add(pile, -paid);
      return owed - paid;
    }, coins);
  const gaveIn = new Set();
  let moment;

  game.replay({
    each(event, { state }, entry) {
      const of = (part, id = event.character?.id ?? state.seats[event.seat].character) => `${id}.${part}`;
      switch (event.type) {
        case "CoinsDivided":
          for (const part of ["vulnerability", "secret", "reserves"]) add(of(part), event[part]);
          break;
        case "TraitMade":
          add(of(event.core), -event.spent);
          add(event.trait.id, event.spent > 0 ? 2 * event.spent + 1 : event.coins);
          break;
        case "ClaimMade": {
          // Which Claims pay for a second one is the player's choice, and only the moves record it.
          const funds = game
            .entry(entry)
            .events.filter(({ to, from }) => to === event.claim.id && from?.startsWith("claim"));
          for (const { from, count } of funds) add(from, -count);
          add(event.claim.id, funds.length > 0 ? funds.reduce((sum, { count }) => sum + count, 0) : 2);
          break;
        }
        case "ClaimFed":
          add(event.from.id, -event.coins);
          add(event.claim.id, event.coins);
          break;
        case "ClaimTaken":
          add(of("reserves"), -1);
          add(event.claim.id, 1);
          break;
        case "ClaimUsed": {
          const { does, was, value, rolled } = event.effect;
          add(event.claim.id, -{ reroll: 1, set: Math.abs(value - was), add: rolled ? 1 : 2 }[does]);
          break;
        }
        case "ClaimSacrificed":
          add(event.claim.id, has(event.claim.id));
          break;
        case "ClaimLeft":
          if (event.how === "sacrificed") piles[event.claim.id] = 0;
          break;
        case "Bolstered":
          for (let step = 0; step < event.coins; step++) {
            add(of("reserves"), event.what.id.startsWith("claim") ? -1 : -has(event.what.id) - (event.core ? 2 : 1));
            add(event.what.id, 1);
          }
          break;
        case "MeansChosen":
          moment = { trait: event.means.pile, core: of(event.means.core) };
          break;
        case "Rolled":
          if (moment.trait) pay(event.dice.length, moment.trait, moment.core);
          break;
        case "SecretRevealed":
          if (event.dice) piles[of("secret")] = 0;
          break;
        case "GaveIn":
          gaveIn.add(of("vulnerability"));
          if (event.how === "choice") piles[of("vulnerability")] = 0;
          break;
        case "MomentClosed": {
          const { trait, core } = moment;
          const values = (kind) => event.outcomes.flatMap((outcome) => (outcome.kind === kind ? outcome.value : []));
          const spent = trait === core && (core.endsWith("secret") ? has(core) === 0 : gaveIn.has(core));
          if (trait && !spent) add(trait, values("achievement").filter((value) => value === 5).length);
          add(of("reserves"), values("consequence").filter((value) => value >= 3).length);
          pay(values("consequence").filter((value) => value === 2).length, trait ?? core, core);
          break;
        }
      }
    },
  });
  return Object.fromEntries(Object.entries(piles).filter(([, coins]) => coins !== 0));
}
