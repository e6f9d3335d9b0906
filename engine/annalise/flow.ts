// The whole game's course: what happens by itself next, and what everyone is asked.
import type { Seat } from "../index.ts";
import { seatsPresent } from "../index.ts";
import { keeperAsks } from "./characters/one-protagonist.ts";
import { advanceSetUp, setUpAsk } from "./characters/set-up.ts";
import { claimsOf, coinsOf, keptBy } from "./characters/sheet.ts";
import { floatEmptyClaims } from "./claims/claims.ts";
import { lapseObjections, objectionAsks } from "./claims/objections.ts";
import type { Acting, Ask, Open } from "./kinds.ts";
import { advanceMoment, momentAsks } from "./moments/flow.ts";
import { PASSING_AHEAD, roundAwaits } from "./moments/rounds.ts";
import { secretTraitAsk } from "./scenarios/scenarios.ts";
import { aftermathAsks } from "./scenes/aftermath.ts";
import { advancePhase, consolidationAsks, isRipe } from "./scenes/phases.ts";
import { roleplayAsks } from "./scenes/roleplay.ts";
import { callScene, tendScene } from "./scenes/scenes.ts";
import { withTrade } from "./secrets/swapping.ts";
import { isShared, playersPresent } from "./settings.ts";

export function advance(t: Acting): void {
  const { scene, moment, phase } = t.state;
  if (lapseObjections(t) || advanceSetUp(t) || (scene && tendScene(t, scene))) return;
  if (moment) advanceMoment(t, moment);
  else if (floatEmptyClaims(t) || advancePhase(t)) return;
  else if (!scene && (phase === "foundations" || phase === "confrontation")) callScene(t);
}

function playAsks(t: Open): Ask[] {
  const { phase, scene, moment } = t.state;
  if (moment) return momentAsks(t, moment);
  if (scene) return [...keeperAsks(t, scene), ...roleplayAsks(t, scene)];
  return phase === "consolidation" ? consolidationAsks(t) : phase === "aftermath" ? aftermathAsks(t) : [];
}

/** Those with nothing to answer are invited to do what they still may. The first that fits gives the question. */
function invitation(t: Open, seat: Seat): Ask[] {
  const { phase, claimed, lastTurn, scene } = t.state;
  const kept = keptBy(t, seat);
  const unarmed = claimsOf(t, seat).length === 0 ? "You have no Claims, and they are your only say in a Moment. " : "";
  const awaited = roundAwaits(t, seat);
  const chances = [
    {
      open:
        (phase === "discovering" || (phase === "foundations" && !claimed.includes(seat))) &&
        t.passages.newest((by) => by !== seat),
      question: `${unarmed}Did anything in another player's passage catch your eye?`,
      orders: ["claim"],
    },
    {
      open: awaited,
      question:
        "After each roll you may use a Claim, and the game waits to hear. Would you rather just watch this scene?",
      orders: [],
    },
    { open: isRipe(t, seat), question: "Are you ready for this phase to end?", orders: ["ready"] },
    {
      open: lastTurn?.active === seat && scene?.moments === 0,
      question: "Your turn is over. Will you spend any Reserves?",
      orders: ["bolster", "take"],
    },
    {
      open:
        isShared(t) &&
        phase === "foundations" &&
        kept &&
        coinsOf(t, kept, "secret") > 0 &&
        scene?.active !== seat &&
        !scene?.offer,
      question: "You keep the Secret. Will you offer the active player a Trait that springs from it?",
      orders: ["offer"],
    },
  ].filter(({ open }) => open);
  const orders = chances.flatMap((chance) => chance.orders);
  const invited = { id: "invitation", seat, headline: "the story so far", orders, idle: true } as const;
  return chances
    .slice(0, 1)
    .map(({ question }) => ({ ...invited, question, ...(awaited && { offers: [PASSING_AHEAD] }) }));
}

export function asks(t: Open): Ask[] {
  const scene = t.state.scene?.number.toString();
  const playing = [...objectionAsks(t), ...playAsks(t).map((ask) => ({ ...ask, scene }))];
  // A latecomer catches up while play goes on, and is waited for only if nobody else can play.
  const idle = t.state.phase !== "discovering" && playing.some((ask) => !ask.idle);
  const settingUp = (t.state.phase === "aftermath" ? [] : playersPresent(t)).flatMap((seat) => {
    const ask = setUpAsk(t, seat) ?? secretTraitAsk(t, seat);
    return ask ? { ...withTrade(t, ask), ...(idle && { idle }) } : [];
  });
  const asked = [...playing.filter((ask) => !ask.idle), ...settingUp, ...playing.filter((ask) => ask.idle)];
  const unasked = seatsPresent(t.table).filter((seat) => !asked.some((ask) => ask.seat === seat));
  return [...asked, ...unasked.flatMap((seat) => invitation(t, seat))];
}
