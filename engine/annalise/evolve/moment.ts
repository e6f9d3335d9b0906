import type { TableEvent } from "../../table/log/events.ts";
import { must } from "../../table/playing/verdict.ts";
import type { Die, Event } from "../events.ts";
import type { Moment, State } from "../state.ts";
import { outcome, scene, wrote } from "./parts.ts";

function turn(m: Moment, dice: Die[]): void {
  for (const { label, value } of dice) outcome(m, label).value = value;
}

export function evolveMoment(s: State, m: Moment, event: Event | TableEvent): void {
  switch (event.type) {
    case "MeansChosen":
      m.means = { ...event.means };
      break;
    case "OutcomeAdded":
      m.outcomes.push({ ...event.outcome });
      if (event.outcome.origin !== "bonus") wrote(s, event.outcome.author);
      m.guideHeard ||= event.outcome.author !== m.active;
      break;
    case "OutcomeWorded":
      outcome(m, event.label).text = event.text;
      break;
    case "RollTimed":
      m.rollLater = event.later;
      break;
    case "GuideHeard":
      m.guideHeard = true;
      break;
    case "Rolled":
      m.dice = [...event.dice];
      break;
    case "Assigned":
      turn(m, event.dice);
      wrote(s, event.seat);
      break;
    case "RoundOpened":
      Object.assign(m, { round: event.round, passed: [], challenged: false });
      break;
    case "Passed":
      m.passed.push(event.seat);
      break;
    case "ClaimUsed":
      turn(m, [event.effect]);
      m.passed = m.passed.filter((seat) => seat !== event.seat);
      m.challenged ||= event.seat !== m.active;
      break;
    case "ClaimSacrificed":
      m.passed = m.passed.filter((seat) => seat !== event.seat);
      break;
    case "Flipped":
      must(m.means, "Trait").name = event.trait.name;
      turn(m, event.dice);
      break;
    case "SecretRevealed":
      turn(m, event.dice ?? []);
      break;
    case "DieSet":
      turn(m, [event.die]);
      break;
    case "MomentClosed":
    case "MomentDropped":
      s.objections = s.objections.filter(({ target }) => !m.outcomes.some(({ label }) => label === target));
      s.moment = null;
      scene(s).beats += 1;
      if (event.type === "MomentDropped") break;
      s.lastMoment = { ...m, outcomes: event.outcomes.map((one) => ({ ...one })) };
      if (event.by !== undefined) wrote(s, event.by);
      break;
  }
}
