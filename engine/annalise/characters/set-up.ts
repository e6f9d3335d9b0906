// From the opening entry to a complete sheet: what is settled by itself, and what each seat is asked.

import type { Opening, Seat } from "../../index.ts";
import { allSeats, type Refusal, refuse } from "../../index.ts";
import type { Acting, Annalise, Ask, Open } from "../kinds.ts";
import type { ScenarioFile } from "../scenarios/scenario-file.ts";
import { furnishSheets, setScenario } from "../scenarios/scenarios.ts";
import { beginSequel, retireVeteran } from "../scenarios/sequels.ts";
import { dealSecrets, secretsAsk, secretsOwed } from "../secrets/hat.ts";
import { clashIn, facilitates, isHardcore, isShared, writesOwn } from "../settings.ts";
import { castAsk, untilCastIsShown } from "./cast.ts";
import { coinsAsk } from "./coins.ts";
import { OptionsChosen } from "./events.ts";
import { introductionAsk } from "./introductions.ts";
import { handSecretOn, introducer } from "./one-protagonist.ts";
import { characterAt, lacking } from "./sheet.ts";

export function begin(t: Acting, { scenario, sequelOf }: Opening<Annalise>): Refusal | void {
  if (scenario && sequelOf)
    return refuse("setting", "A scenario brings its own cast and Claims, so it cannot be a sequel.");
  if (scenario) setScenario(t, scenario as ScenarioFile);
  if (sequelOf) beginSequel(t, sequelOf);
  announceOptions(t);
  return clashIn(t);
}

function announceOptions(t: Acting): void {
  const facilitator = allSeats(t.table).find((seat) => facilitates(t, seat));
  const [shared, hardcore] = [isShared(t), isHardcore(t)];
  if (shared || hardcore || facilitator !== undefined) t.emit(OptionsChosen({ shared, hardcore, facilitator }));
}

export const advanceSetUp = (t: Acting) => handSecretOn(t) || retireVeteran(t) || dealSecrets(t) || furnishSheets(t);

/** The next thing that a player must do to complete their sheet, if they can do anything yet. */
export function setUpAsk(t: Open, seat: Seat): Ask | undefined {
  const sheet = characterAt(t, seat);
  const leads = sheet ? sheet.keeper === seat : !isShared(t) || introducer(t) === seat;
  if (sheet?.divided) return undefined;
  if (sheet?.dealt) return leads ? coinsAsk(t, seat, sheet) : undefined;
  if (leads && lacking(t, seat).any && !untilCastIsShown(t, seat)) {
    return t.state.scenario ? castAsk(t, t.state.scenario, seat) : introductionAsk(t, seat);
  }
  return secretsOwed(t, seat) > 0 && (leads || !writesOwn(t)) ? secretsAsk(t, seat) : undefined;
}
