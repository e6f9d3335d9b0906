import type { TableEvent } from "../../table/log/events.ts";
import { must } from "../../table/playing/verdict.ts";
import type { Event } from "../events.ts";
import type { State } from "../state.ts";
import { find, outcome } from "./parts.ts";

export function evolveClaims(s: State, event: Event | TableEvent): void {
  const dropObjections = (target: string) => {
    s.objections = s.objections.filter((objection) => objection.target !== target);
  };
  switch (event.type) {
    case "ClaimMade":
      s.claims.push({ id: event.claim.id, text: event.claim.name, owner: event.seat, sacrificed: false, gone: null });
      if (event.passage !== undefined && !s.claimed.includes(event.seat)) s.claimed.push(event.seat);
      break;
    case "ClaimInherited":
    case "CharacterRetired":
      s.claims.push({ id: event.claim.id, text: event.claim.name, owner: null, sacrificed: false, gone: null });
      break;
    case "ClaimFloated":
      find(s.claims, event.claim).owner = null;
      dropObjections(event.claim.id);
      break;
    case "ClaimTaken":
      find(s.claims, event.claim).owner = event.seat;
      break;
    case "ClaimSacrificed":
      find(s.claims, event.claim).sacrificed = true;
      break;
    case "ClaimLeft":
      Object.assign(find(s.claims, event.claim), { owner: null, gone: event.how });
      dropObjections(event.claim.id);
      break;
    case "Reworded": {
      const reworded =
        s.claims.find(({ id }) => id === event.target) ?? outcome(must(s.moment, "Moment"), event.target);
      reworded.text = event.text;
      dropObjections(event.target);
      break;
    }
    case "Objected": {
      const { by, author, target, name, gentle } = event;
      s.objections.push({ by, author, target, name, gentle });
      break;
    }
    case "ObjectionDropped":
      s.objections = s.objections.filter(({ by, target }) => by !== event.by || target !== event.target);
      break;
  }
}
