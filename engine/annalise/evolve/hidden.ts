// The sealed fold: what the Secrets say, and who has seen which.
import { klona } from "klona/json";
import type { Sealed } from "../../table/log/events.ts";
import type { Setup } from "../../table/log/state.ts";
import type { SealedEvent } from "../events.ts";
import type { Hidden } from "../state.ts";

export const startHidden = (setup: Setup): Hidden => ({
  hat: [],
  held: {},
  rewordings: {},
  prepared: [],
  seen: setup.players.map(() => []),
  confessions: [],
});

export function evolveHidden(hidden: Hidden, event: Sealed<SealedEvent>): void {
  const show = (text: string, hardcore?: boolean) => {
    for (const seat of event.readers) hidden.seen[seat]?.push(text);
    if (hardcore) hidden.confessions.push(text);
  };
  switch (event.type) {
    case "PutInHat":
      hidden.hat.push(event.text);
      show(event.text, event.hardcore);
      break;
    case "HatChanged":
      hidden.hat.splice(event.took, 1);
      if (event.returned !== undefined) hidden.hat.push(event.returned);
      break;
    case "SecretPrepared":
      hidden.prepared.push(klona(event.secret));
      break;
    case "SecretRemembered":
      show(event.text, event.hardcore);
      break;
    case "SecretGiven":
      hidden.held[event.character.id] = event.text;
      delete hidden.rewordings[event.character.id];
      show(event.text, event.hardcore);
      break;
    case "RewordingKept":
      hidden.rewordings[event.character.id] = event.text;
      show(event.text);
      break;
  }
}
