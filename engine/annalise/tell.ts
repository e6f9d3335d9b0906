import type { Sealed, Seat } from "../table/log/events.ts";
import { nameAt } from "../table/log/state.ts";
import { because, listed, plural, quoted, sentence } from "../table/words/phrases.ts";
import { CORE_NAMES, characterAt } from "./characters/sheet.ts";
import type { Die, Effect, Event, SealedEvent } from "./events.ts";
import type { Open } from "./kinds.ts";
import { meaningOf } from "./moments/outcomes.ts";
import { isShared } from "./settings.ts";
import type { Outcome, Phase } from "./state.ts";

const PHASE_NEWS: Record<Phase, string | undefined> = {
  discovering: undefined,
  foundations: "Laying the Foundations begins.",
  consolidation: "All are ready. Before the Confrontation, everyone gathers their Claims.",
  confrontation: "The Confrontation begins.",
  aftermath: "The Aftermath begins.",
};

const GIVING_IN = {
  choice: "Gives In to the Vampire, by choice.",
  consequence: "Gives In to the Vampire.",
  drained: "has no Vulnerability left, and Gives In to the Vampire. Their next scene is their surrender.",
};

const PARTINGS = {
  discarded: "drifts out of the story.",
  sacrificed: "is gone for good.",
  vampire: "was the Vampire all along, and leaves play.",
  protagonist: "is a player's character now, and no longer a Claim.",
};

function tellDeal({ characters, from = "hat" }: Extract<Event, { type: "SecretsDealt" }>): string {
  const [all, one] = {
    hat: ["each draw a Secret from the hat", "draws a Secret from the hat"],
    scenario: ["each have a Secret", "has a Secret"],
    own: ["each have a Secret", "has a Secret"],
    kept: ["return, with the same Secrets", "returns, with the same Secret"],
  }[from];
  return `${listed(characters.map(({ name }) => name))} ${characters.length > 1 ? all : one}.`;
}

const hinted = (hint?: string) => (hint ? ` A hint of their Secret: ${sentence(hint)}` : "");

const onDice = (dice: Die[]) => listed(dice.map(({ label, value }) => `${value} on ${label}`));

function tellEffect(effect: Effect): string {
  if (effect.does === "add")
    return `add ${effect.label}, ${quoted(effect.text)}, ${effect.rolled ? "which rolls" : "at"} ${effect.value}`;
  return `${effect.does === "set" ? "turn" : "reroll"} ${effect.label} from ${effect.was} to ${effect.value}`;
}

function tellOutcome({ label, kind, origin, text, value }: Outcome): string | undefined {
  const noun = kind === "achievement" ? "Achievement" : "Consequence";
  if (origin === "claim") return undefined;
  if (origin === "bonus") return `That brings a bonus ${noun}, ${label}, at ${value}.`;
  if (origin === "give-in")
    return `The Vampire is present. Consequence ${label} starts at ${value}: ${sentence(text ?? "")}`;
  return `${noun} ${label}${origin === "hold" ? ", from the Vampire's Hold" : ""}: ${sentence(text ?? "")}`;
}

export function tell(event: Event, t: Open): string | undefined {
  const who = (seat: Seat) => nameAt(t.table, seat);
  const name = "character" in event ? event.character.name : "";
  const claim = "claim" in event ? quoted(event.claim.name) : "";
  switch (event.type) {
    case "ContentNoted":
      return `Content note: ${sentence(event.text)}`;
    case "OptionsChosen":
      return [
        event.shared && "This story has one protagonist, whom the players play in turn.",
        event.hardcore && "Its Secrets are hardcore: they begin as real confessions, which are never published.",
        event.facilitator !== undefined &&
          `${who(event.facilitator)} is the facilitator, who has no character, reads along, may use Claims, and is never waited for.`,
      ]
        .filter(Boolean)
        .join(" ");
    case "ScenarioSet": {
      const { title, credit, background } = event.scenario;
      return `The scenario is ${quoted(title)}. ${background}${credit ? ` (${credit})` : ""}`;
    }
    case "SequelBegun":
      return `This story follows ${quoted(event.title)}. The Claims that outlived it begin as Floating Claims.`;
    case "CharacterRetired":
      return `${event.claim.name} retires, and becomes a Floating Claim.`;
    case "KeeperChanged":
      return `${who(event.seat)} now keeps ${name}'s Secret.`;
    case "TraitOffered":
      return `${who(event.seat)} offers a Secret Trait, ${quoted(event.name)}, for ${event.spend} from the Secret.${hinted(event.hint)}`;
    case "PhaseBegun":
      return PHASE_NEWS[event.phase];
    case "Readied":
      return `${who(event.seat)} is ${event.ready ? "ready to move on" : "not ready after all"}.`;
    case "Introduced": {
      const tie = event.with === undefined ? "" : ` with ${characterAt(t, event.with)?.name ?? who(event.with)}`;
      const vulnerability = event.vulnerability ? ` Vulnerability: ${sentence(event.vulnerability)}` : "";
      const about = event.description ? ` ${event.description}` : "";
      return `${who(event.seat)} ${event.sharedBy ? "introduces" : "plays"} ${sentence(name)}${about}${vulnerability}${event.relationship ? ` Relationship${tie}: ${sentence(event.relationship)}` : ""}`;
    }
    case "SecretsDealt":
      return tellDeal(event);
    case "SecretRedrawn":
      return `${who(event.seat)} draws another Secret.`;
    case "TradeAsked":
      return `${who(event.seat)} offers to trade Secrets with ${who(event.with)}.`;
    case "SecretsTraded":
      return `${listed(event.seats.map(who))} trade Secrets.`;
    case "CoinsDivided":
      return `${name} starts with Vulnerability ${event.vulnerability}, Secret ${event.secret} and Reserves ${event.reserves}.`;
    case "SecretSpent":
      return `${name}'s Secret has run out of coins, and must be revealed by the end of their next scene.`;
    case "SecretRevealed":
      return `${name}'s Secret is revealed: ${sentence(event.text)}${event.dice ? ` The dice turn to ${onDice(event.dice)}.` : ""}`;
    case "ClaimMade":
      return event.passage ? `${who(event.seat)} claims ${claim}, with ${plural(event.coins, "coin")}.` : undefined;
    case "ClaimFloated":
      return `${claim} is out of coins, and becomes a Floating Claim.`;
    case "ClaimTaken":
      return `${who(event.seat)} takes up ${claim}.`;
    case "ClaimFed":
      return `${who(event.seat)} moves ${plural(event.coins, "coin")} from ${quoted(event.from.name)} to ${claim}.`;
    case "ClaimUsed":
      return `${who(event.seat)} spends ${plural(event.coins, "coin")} of ${claim} to ${tellEffect(event.effect)}${because(event.how)}`;
    case "ClaimSacrificed":
      return `${who(event.seat)} sacrifices ${claim}, doubling it to ${event.coins} coins.`;
    case "ClaimLeft":
      return `${claim} ${PARTINGS[event.how]}`;
    case "Reworded":
      return `${who(event.seat)} rewords ${quoted(event.was)} as ${quoted(event.text)}.`;
    case "Objected":
      return `${who(event.by)} asks ${who(event.author)} to reword ${quoted(event.name)}${because(event.why)}`;
    case "ObjectionDropped":
      return `${who(event.by)}'s objection to ${quoted(event.name)} is dropped.`;
    case "GuideChosen":
      return `${who(event.seat)} chooses ${who(event.guide)} to guide their scenes.`;
    case "SceneCalled":
      return `The next scene is ${(!isShared(t) && characterAt(t, event.active)?.name) || who(event.active)}'s, with ${who(event.guide)} as guide.`;
    case "GuideChanged":
      return `${who(event.guide)} takes over as guide.`;
    case "SceneEnded":
      return event.putOff ? undefined : "The scene ends.";
    case "Bolstered":
      return `${who(event.seat)} spends ${event.cost} from Reserves to add ${plural(event.coins, "coin")} to ${quoted(event.what.name)}.`;
    case "MomentOpened":
      if (event.seat === event.active) return `${name} seizes a Moment.`;
      return `${who(event.seat)} pushes a Moment on ${name}${event.target ? `'s ${CORE_NAMES[event.target]}` : ""}.`;
    case "TraitMade":
      if (event.spent === 0)
        return (
          event.named &&
          `${name}'s Secret gives them a Trait, ${quoted(event.trait.name)}, with ${plural(event.coins, "coin")}.`
        );
      return `${name} spends ${event.spent} from their ${CORE_NAMES[event.core]} on a new Trait, ${quoted(event.trait.name)}, with ${event.coins} coins.${hinted(event.hint)}`;
    case "MeansChosen":
      if (event.made) return undefined;
      return event.means.pile
        ? `${name} meets it with ${quoted(event.means.name)}.`
        : `${name} has no Trait to meet it with.`;
    case "OutcomeAdded":
      return tellOutcome(event.outcome);
    case "OutcomeWorded":
      return `${event.label} is: ${sentence(event.text)}`;
    case "Rolled":
      return `The ${event.dice.length > 1 ? "dice fall" : "die falls"}: ${listed(event.dice.map(String))}.`;
    case "Assigned":
      return `${who(event.seat)} places ${onDice(event.dice)}.`;
    case "RoundOpened":
      return event.round > 1 ? "Another round of Claims opens." : undefined;
    case "Flipped": {
      const rerolls = listed(event.dice.map(({ label, was, value }) => `${label} from ${was} to ${value}`));
      return `${name} flips ${quoted(event.was)} into ${quoted(event.trait.name)}, and rerolls ${rerolls}.`;
    }
    case "MomentClosed":
      return `The Moment closes. ${event.outcomes.map(({ kind, text, value }) => `${quoted(text ?? "")}: ${meaningOf(kind, value ?? 0)}.`).join(" ")}`;
    case "CoinsSettled":
      return `${name} ${listed(event.changes.map(({ name: pile, by }) => `${by > 0 ? "gains" : "loses"} ${Math.abs(by)} ${by > 0 ? "in" : "from"} ${Object.values(CORE_NAMES).includes(pile) ? pile : quoted(pile)}`))}.`;
    case "MomentDropped":
      return "The Moment is dropped, since its player is away.";
    case "HoldsSet":
      return (
        event.gained && `The Vampire gains a Hold on ${name}${event.holds > 1 ? `, which makes ${event.holds}` : ""}.`
      );
    case "GaveIn":
      return `${name} ${GIVING_IN[event.how]}`;
    default:
      return undefined;
  }
}

export function tellSealed(event: Sealed<SealedEvent>): string | undefined {
  if (event.type === "RewordingKept")
    return `${event.character.name}'s Secret, in the words that may be published: ${sentence(event.text)}`;
  if (event.type !== "SecretGiven") return undefined;
  const care =
    " This is somebody's real confession, and can never be published. Fit it to your character with `reword: secret`, and the new words on a `to:` line.";
  return `${event.character.name}'s Secret: ${sentence(event.text)}${event.hardcore ? care : ""}`;
}
