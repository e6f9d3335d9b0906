// Events in words.
import type { Sealed } from "../table/log/events.ts";
import { nameAt } from "../table/log/state.ts";
import { because, listed, plural, quoted, sentence } from "../table/words/phrases.ts";
import { KIND_NAMES } from "./characters/traits.ts";
import type { AnswerTaken, Event, Payment, SealedEvent } from "./events.ts";
import type { Open, Seated } from "./kinds.ts";
import type { Ref, Trait } from "./state.ts";

export const LEVEL_NAMES = { minor: "Minor", moderate: "Moderate", major: "Major" };

export const inWords = ({ name, unnamed }: Ref) => (unnamed ? name : quoted(name));

const payments = (paid: Payment[]) =>
  listed(paid.map(({ trait, tokens }) => `${plural(tokens, "token")} from ${trait ? inWords(trait) : "the pool"}`));

function gmTraitsInWords(traits: Trait[]): string {
  const hidden = traits.filter(({ name }) => name === null).length;
  const open = traits.flatMap(({ name }) => (name === null ? [] : quoted(name)));
  return listed([...open, ...(hidden > 0 ? [hidden === 1 ? "a hidden trait" : `${hidden} hidden traits`] : [])]);
}

function tellFigure({ figure, kind, traits, endures, known }: Extract<Event, { type: "FigureSet" }>): string {
  const has = gmTraitsInWords(traits);
  if (kind === "scene") return `The scene's own ${traits.length > 1 ? "traits are" : "trait is"} ${has}.`;
  const tough = endures ? ` It takes ${plural(endures, "consequence")} to put ${figure.name} out.` : "";
  if (known) return `${figure.name} ${has ? `now has ${has}` : "is in the story again"}.${tough}`;
  return `${kind === "npc" ? "Enter" : "A new place,"} ${has ? `${figure.name}, with ${has}.` : sentence(figure.name)}${tough}`;
}

function tellAnswer({ character, question, answer, prompt, paid, why, gained }: AnswerTaken): string {
  const price = paid.length > 0 ? `pays ${payments(paid)}${because(why)}` : "takes it for nothing.";
  const gain = gained > 0 ? ` The ${plural(gained, "token")} on it ${gained > 1 ? "go" : "goes"} to their pool.` : "";
  return `${quoted(question)} The answer is ${quoted(answer)}.${prompt && ` ${sentence(prompt)}`} ${character.name} ${price}${gain}`;
}

export function tell(event: Event, t: Open): string | undefined {
  const name = "character" in event ? event.character.name : "";
  switch (event.type) {
    case "DeckReshuffled":
      return "The answer deck has run out, and the discards are shuffled back in.";
    case "AnswerTurnedUp":
      return event.entry > 0 ? `A new answer is turned up: ${quoted(event.answer)}.` : undefined;
    case "SessionBegun":
      return event.number > 1 ? "The session ends. Every trait has 1 token again, and every pool is empty." : undefined;
    case "CharacterMade": {
      const traits = event.traits.flatMap(({ kind, name: words }) =>
        words && kind !== "gm" ? `${KIND_NAMES[kind]}: ${sentence(words)}` : [],
      );
      return `${nameAt(t.table, event.seat)} plays ${sentence(name)} ${traits.join(" ")}`;
    }
    case "FigureSet":
      return tellFigure(event);
    case "TraitRevealed":
      return event.was === "secret"
        ? `${event.owner.name}'s Secret Trait is revealed: ${sentence(event.trait.name)}`
        : `A hidden trait of ${event.owner.name} is exposed: ${sentence(event.trait.name)}`;
    case "Compelled":
      return `${nameAt(t.table, event.by)} compels ${name} through ${inWords(event.trait)}${because(event.how)}`;
    case "CompelAccepted":
      return event.forced
        ? `${name} has no token to refuse with, so takes the trouble and gains one.`
        : `${name} accepts the trouble, and gains a token${because(event.why)}`;
    case "CompelRefused":
      return `${name} refuses, and pays ${payments(event.paid)}${because(event.why)}`;
    case "CompelDropped":
      return `The compel on ${name} ${event.how === "lapsed" ? "lapses" : "is withdrawn"}.`;
    case "Investigated":
      return `${name} investigates${event.trait ? `, using ${inWords(event.trait)}` : ""}${because(event.method)}`;
    case "Dug":
      return `${name} digs deeper, for ${payments(event.paid)}.`;
    case "InvestigationDropped":
      return event.how === "withdrawn" ? `${name} lets the investigation drop.` : undefined;
    case "Attempted": {
      if (event.challenge) return `${name} is challenged: ${sentence(event.question)}`;
      const aim = event.heal ? ` to heal ${quoted(event.heal.name)}` : "";
      return `${name} makes an attempt${aim}${event.against ? ` against ${event.against.name}` : ""}: ${sentence(event.question)}`;
    }
    case "AttemptAllowed": {
      const bearing = [
        ...(event.hinder.length > 0 ? [`hindered by ${listed(event.hinder.map(inWords))}`] : []),
        ...(event.aid.length > 0 ? [`aided by ${listed(event.aid.map(inWords))}`] : []),
      ];
      return `${name} may choose an answer${bearing.map((part) => `, ${part}`).join("")}.`;
    }
    case "AttemptDropped":
      return `${name}'s attempt ${event.how === "lapsed" ? "lapses" : `is ${event.how}`}${because(event.why)}`;
    case "AnswerTaken":
      return tellAnswer(event);
    case "ConsequenceTaken": {
      const kind = `${event.level ? `${LEVEL_NAMES[event.level]} ` : ""}${event.wound ? "wound" : "consequence"}`;
      const moved = event.asked ? `, since the ${LEVEL_NAMES[event.asked]} slot is full` : "";
      return `${event.on.name} takes a ${kind}${moved}: ${sentence(event.consequence.name)}`;
    }
    case "ConsequenceWaits":
      return `${event.on.name}'s ${quoted(event.consequence.name)} will ease once the slot below it is free.`;
    case "ConsequenceEased":
      return event.level
        ? `${event.on.name}'s ${quoted(event.consequence.name)} eases to ${LEVEL_NAMES[event.level]}.`
        : `${event.on.name} is rid of ${quoted(event.consequence.name)}.`;
    case "TakenOut":
      return `${event.who.name} is ${event.how === "dead" ? "dead" : "out of the conflict"}.`;
    default:
      return undefined;
  }
}

/** Nobody is sent back what they wrote themselves. */
export function tellSealed(event: Sealed<SealedEvent>, t: Seated): string | undefined {
  if (event.type === "TraitHidden" && event.by !== t.seat)
    return `${event.owner.name}'s Secret Trait: ${sentence(event.name)}`;
  if (event.type === "Confided" && event.by !== t.seat)
    return `From ${nameAt(t.table, event.by)}, for you alone, ${event.about}: ${sentence(event.text)}`;
  return undefined;
}
