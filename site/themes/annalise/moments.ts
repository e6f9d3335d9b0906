// A Moment runs over several letters. In the story it is one sentence, set where it closed, that opens into its record.

import type { Open } from "../../../engine/annalise/kinds.ts";
import { comesToPass, inLabelOrder } from "../../../engine/annalise/moments/outcomes.ts";
import type { Outcome } from "../../../engine/annalise/shapes.ts";
import { meaningOf } from "../../../engine/annalise/words.ts";
import { tableEvents } from "../../../engine/table/log/folds.ts";
import { type Content, html } from "../../../engine/table/words/html.ts";
import { quoted, shortened } from "../../../engine/table/words/phrases.ts";
import { tellEvent } from "../../../engine/table/words/tell.ts";
import type { Spot } from "../../book/book.ts";
import { places } from "../../book/places.ts";
import type { Story } from "../../book/theme.ts";
import { die } from "../../pages/figures.ts";
import type { Claims } from "./claims.ts";
import type { Event } from "./events.ts";

export interface Played {
  number: number;
  character: { id: string; name: string };
  pushed: boolean;
  outcomes: Outcome[];
  steps: Content[];
  ended?: { entry: number; dropped: boolean };
  sentence?: string;
  spot?: Spot;
}

/** What a reader should not have to open a record to learn. */
const TURNING_POINTS = ["SecretRevealed", "GaveIn"];
/** These come after a Moment in the letter that closes it, but are no part of it. */
const AFTERWARDS = ["PassageWritten", "ChapterBegun", "SceneEnded", "MomentOpened", "Bolstered", "Finished"];
/** The record's table of outcomes says these better, or they are the table's business. */
const UNRECORDED = ["MomentClosed", "OutcomeWorded", "Readied", "GuideChosen", "GuideChanged", "ClaimMade"];

function sentenceOf({ character, pushed, outcomes, ended }: Played): string {
  const opens = `${character.name} ${pushed ? "is pushed into" : "seizes"} a Moment`;
  if (!ended) return `${opens}, and it hangs in the balance.`;
  if (ended.dropped) return `${opens}, but it passes.`;
  const first = (kind: Outcome["kind"], passing: boolean) => {
    const found = outcomes.find((one) => one.kind === kind && comesToPass(kind, one.value ?? 0) === passing);
    return found && quoted(shortened(found.text ?? "", 120).replace(/\.$/, ""));
  };
  const [gained, missed] = [first("achievement", true), first("achievement", false)];
  const [suffered, escaped] = [first("consequence", true), first("consequence", false)];
  const hope = gained ? ` and gains ${gained}` : missed ? ` and falls short of ${missed}` : "";
  if (suffered) return `${opens}${hope}, ${gained ? "at a price" : "and it costs"}: ${suffered}.`;
  return `${opens}${hope}${escaped ? `, ${hope && !gained ? "but" : "and"} escapes ${escaped}` : ""}.`;
}

function outcomeHtml({ label, kind, text, value }: Outcome): Content {
  const passes = value !== null && comesToPass(kind, value);
  return html`<li${passes && html` class="passes"`}>${value ? die(value) : html`<span class="die"></span>`}<span><span class="label">${kind} ${label}</span> <bdi>${text ?? "Not yet worded"}</bdi> ${value && html`<em>(${meaningOf(kind, value)})</em>`}</span></li>`;
}

function diceOf(event: Event): Content {
  const turned = (was: number, value: number) => html`${die(was)}<span class="to"></span>${die(value)} `;
  if (event.type === "Rolled") return event.dice.map(die);
  if (event.type === "Flipped") return event.dice.map(({ was, value }) => turned(was, value));
  if (event.type !== "ClaimUsed") return false;
  return event.effect.does === "add" ? die(event.effect.value) : turned(event.effect.was, event.effect.value);
}

export class Moments {
  readonly all: Played[] = [];
  /** The Moment that is not yet set in the story, and the turning points that wait to follow it. */
  private open: Played | undefined;
  private turnings: string[] = [];
  private turned = 0;
  private draw: number | undefined;

  constructor(
    private readonly story: Story,
    private readonly claims: Claims,
  ) {}

  /** Whether it has taken the event. */
  follow(event: Event, t: Open, entry: number): boolean {
    const ended = this.open?.ended;
    if (ended && (ended.entry !== entry || AFTERWARDS.includes(event.type))) this.set();
    if (event.type === "MomentOpened") {
      const { character, seat, active } = event;
      this.open = {
        number: this.all.length + 1,
        character,
        pushed: seat !== active,
        outcomes: [],
        steps: [],
      };
      this.all.push(this.open);
    }
    const turning = TURNING_POINTS.includes(event.type);
    if (turning) this.turnings.push(tellEvent(event, t) ?? "");
    if (this.open) return this.record(this.open, event, t, entry);
    if (turning) this.set();
    return turning;
  }

  private record(m: Played, event: Event, t: Open, entry: number): boolean {
    if (event.type === "Drawn") this.draw = event.draw;
    if (event.type === "MomentClosed" || event.type === "MomentDropped")
      m.ended = { entry, dropped: event.type === "MomentDropped" };
    m.outcomes = event.type === "MomentClosed" ? event.outcomes : (t.state.moment?.outcomes ?? m.outcomes);
    const told = !tableEvents.some(({ type }) => type === event.type) && tellEvent(event, t);
    if (!told || UNRECORDED.includes(event.type))
      return event.type === "MomentClosed" || event.type === "OutcomeWorded";

    const dice = diceOf(event);
    const proof =
      dice &&
      this.draw !== undefined &&
      html` <a class="label" href="/${places.draw(this.story.book.id, this.draw)}">proof</a>`;
    if (dice) this.draw = undefined;
    m.steps.push(
      html`<li>${this.claims.linked(told, event)}${dice && html` <span class="faces">${dice}</span>`}${proof}</li>`,
    );
    return true;
  }

  /** Sets all that is waiting into the story. */
  set(): void {
    const m = this.open;
    if (m) {
      m.sentence = sentenceOf(m);
      const outcomes =
        m.outcomes.length > 0 && html`<ul class="outcomes">${inLabelOrder(m.outcomes).map(outcomeHtml)}</ul>`;
      const record = html`${outcomes}<ol class="steps">${m.steps}</ol>`;
      m.spot = this.story.inset({ anchor: `m${m.number}`, style: "moment", sentence: m.sentence, record });
      this.claims.settle(m.spot);
      m.steps = [];
    }
    for (const sentence of this.turnings) this.story.inset({ anchor: `t${++this.turned}`, style: "turning", sentence });
    this.open = undefined;
    this.turnings = [];
  }
}
