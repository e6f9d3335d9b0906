import type { Seat, TableEvent } from "../../table/log/events.ts";
import type { Event } from "../events.ts";
import type { State } from "../state.ts";
import { find, place } from "./parts.ts";

/** All that is public about Secrets: how many there are and who holds one. */
export function evolveSecrets(s: State, event: Event | TableEvent): void {
  const swapped = (seat: Seat, redrew = false) => {
    for (const one of s.characters.filter(({ keeper }) => keeper === seat))
      Object.assign(one, { reworded: false, swaps: one.swaps + 1, redrew: one.redrew || redrew });
  };
  switch (event.type) {
    case "ScenarioSet":
      s.inHat = event.inHat;
      break;
    case "SecretOffered":
      place(s, event.seat).secretsOffered += 1;
      s.inHat += 1;
      break;
    case "SecretsDealt": {
      const { from: dealt = "hat", hardcore = false, reworded = false } = event;
      for (const character of event.characters)
        Object.assign(find(s.characters, character), { dealt, hardcore, reworded });
      if (dealt === "hat" || dealt === "own") s.inHat -= event.characters.length;
      break;
    }
    case "SecretRedrawn":
      swapped(event.seat, true);
      break;
    case "TradeAsked":
      place(s, event.seat).wantsTrade = event.with;
      break;
    case "SecretsTraded":
      for (const seat of event.seats) {
        place(s, seat).wantsTrade = null;
        swapped(seat);
      }
      break;
    case "SecretReworded":
      find(s.characters, event.character).reworded = true;
      break;
    case "KeeperChanged":
      find(s.characters, event.character).keeper = event.seat;
      break;
    case "SecretRevealed":
      find(s.characters, event.character).revealed = event.text;
      break;
  }
}
