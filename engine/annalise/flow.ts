// The whole game's course: what happens by itself next, and what everyone is asked.
import type { Seat } from "../table/events.ts";
import { seatsPresent } from "../table/state.ts";
import { setUpAsk } from "./characters.ts";
import { floatEmptyClaims } from "./claims.ts";
import type { Acting, Ask, Open } from "./kinds.ts";
import { advanceMoment, momentAsks } from "./moments.ts";
import { lapseObjections, objectionAsks } from "./objections.ts";
import { advancePhase, aftermathAsks, consolidationAsks, isRipe } from "./phases.ts";
import { callScene, roleplayAsks, tendScene } from "./scenes.ts";
import { dealSecrets, withTrade } from "./secrets.ts";
import { claimsOf } from "./sheet.ts";

export function advance(t: Acting): void {
  const { scene, moment, phase } = t.state;
  if (lapseObjections(t) || dealSecrets(t) || (scene && tendScene(t, scene))) return;
  if (moment) advanceMoment(t, moment);
  else if (floatEmptyClaims(t) || advancePhase(t)) return;
  else if (!scene && (phase === "foundations" || phase === "confrontation")) callScene(t);
}

function playAsks(t: Open): Ask[] {
  const { phase, scene, moment } = t.state;
  if (moment) return momentAsks(t, moment);
  if (scene) return roleplayAsks(t, scene);
  return phase === "consolidation" ? consolidationAsks(t) : phase === "aftermath" ? aftermathAsks(t) : [];
}

/** Those with nothing to answer are invited to claim what the others write. */
function invitation(t: Open, seat: Seat): Ask[] {
  const { phase, claimed, lastTurn, scene } = t.state;
  const claiming =
    (phase === "discovering" || (phase === "foundations" && !claimed.includes(seat))) &&
    t.passages.newest((by) => by !== seat);
  const ripe = isRipe(t, seat);
  const spending = lastTurn?.active === seat && scene?.moments === 0;
  const orders = [...(claiming ? ["claim"] : []), ...(ripe ? ["ready"] : []), ...(spending ? ["bolster", "take"] : [])];
  const question = claiming
    ? `${claimsOf(t, seat).length === 0 ? "You have no Claims, and they are your only say in a Moment. " : ""}Did anything in another player's passage catch your eye?`
    : ripe
      ? "Are you ready for this phase to end?"
      : "Your turn is over. Will you spend any Reserves?";
  return orders.length > 0
    ? [{ id: "invitation", seat, headline: "the story so far", question, orders, idle: true }]
    : [];
}

export function asks(t: Open): Ask[] {
  const present = seatsPresent(t.table);
  const playing = [...objectionAsks(t), ...playAsks(t)];
  // A latecomer catches up while play goes on, and is waited for only if nobody else can play.
  const idle = t.state.phase !== "discovering" && playing.some((ask) => !ask.idle);
  const settingUp = (t.state.phase === "aftermath" ? [] : present).flatMap((seat) => {
    const ask = setUpAsk(t, seat);
    return ask ? { ...withTrade(t, ask), ...(idle && { idle }) } : [];
  });
  const asked = [...playing, ...settingUp];
  return [...asked, ...present.flatMap((seat) => (asked.some((ask) => ask.seat === seat) ? [] : invitation(t, seat)))];
}
