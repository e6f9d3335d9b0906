// Who is waited for: whoever has something to answer, else the GM once a player has written, else the players.
import type { Seat, Section } from "../index.ts";
import { blank, hostOf, listed, quoted, seatsPresent } from "../index.ts";
import { answerAsk } from "./attempts/answers.ts";
import { waitingAttempts } from "./attempts/attempts.ts";
import { characterAt, latestAt, ofSeat } from "./characters/sheet.ts";
import { compelAsk } from "./compels/compels.ts";
import { unanswered } from "./investigations/investigations.ts";
import type { Ask, Open } from "./kinds.ts";
import { sessionIsDue, sessionJustEnded } from "./scenes/scenes.ts";
import { GM } from "./state.ts";

const playersPresent = (t: Open) => seatsPresent(t.table).filter((seat) => seat !== GM);

export const quorate = (t: Open) => seatsPresent(t.table).includes(GM) && playersPresent(t).length > 0;

const prose = (label: string, what: string) => [{ label, text: blank(what) }];
const names = (all: { character: { name: string } }[]) => listed([...new Set(all.map((one) => one.character.name))]);

/** Everything that the GM has yet to speak to. */
function agenda(t: Open): Section[] {
  const rows = [
    ...t.state.untold.map(({ character, question, answer }) => ({
      label: `${character.name} has an answer`,
      text: `${quoted(question)} ${answer}.`,
    })),
    ...waitingAttempts(t).map(({ character, question }) => ({ label: `${character.name} attempts`, text: question })),
    ...unanswered(t).map(({ character, method, dug }) => ({
      label: `${character.name} ${dug > 0 ? "has paid to learn more" : "investigates"}`,
      text: method ?? "The method is in a private letter.",
    })),
  ];
  return rows.length > 1 ? [{ title: "Waiting for you", rows }] : [];
}

/** What the players have put to the GM. */
function gmQuestion(t: Open): Ask | undefined {
  const attempts = waitingAttempts(t);
  const looks = unanswered(t);
  const ask = { seat: GM, brief: agenda };
  if (attempts[0]) {
    const question =
      attempts.length > 1
        ? `${names(attempts)} are each attempting something. Do you allow it, and do any of your traits hinder or aid them?`
        : `${attempts[0].character.name} asks: ${quoted(attempts[0].question)} Do you allow it, and do any of your traits hinder or aid?`;
    return { ...ask, id: `allow-${attempts[0].id}`, headline: "allow an attempt", question, orders: ["allow", "deny"] };
  }
  if (!looks[0]) return undefined;
  const paid = looks.filter(({ dug }) => dug > 0);
  const more =
    paid.length > 0 ? ` ${names(paid)} paid a token, so go further, into traits and numbers if that helps.` : "";
  return {
    ...ask,
    id: `tell-${looks[0].asked}`,
    headline: "say what they find",
    question: `What ${looks.length > 1 ? "do" : "does"} ${names(looks)} find? Tell all that a first look would show.${more}`,
    orders: ["expose", "compel"],
    offers: prose("Say what they find", "what they find"),
  };
}

function gmMove(t: Open): Ask {
  const { scene, untold, floor } = t.state;
  const ask = { id: `gm-${floor.turn}`, seat: GM, guiding: true as const, brief: agenda };
  if (!scene) {
    const question = "You are the GM: you play the island and everyone on it. Where does the story open?";
    return { ...ask, headline: "open the first scene", question, orders: ["scene", "npc"] };
  }
  const cut = sessionIsDue(t) ? "session" : "scene";
  const offers = prose("Tell what happens", "what happens");
  if (untold.length > 0) {
    const question = `${names(untold)} ${untold.length > 1 ? "have their answers" : "has an answer"}. What comes of it?`;
    return { ...ask, headline: "tell what comes of it", question, orders: [cut, "consequence"], offers };
  }
  // Three ready replies cannot show all that a GM can do, so the third takes turns.
  const spur = ["npc", "compel", "challenge"][scene.beats % 3] ?? "npc";
  const due = sessionIsDue(t) ? " When this scene is done, it would be a good place to end the session." : "";
  return { ...ask, headline: "what happens next?", question: `What happens next?${due}`, orders: [cut, spur], offers };
}

function playerMove(t: Open, seat: Seat): Ask {
  const sheet = characterAt(t, seat);
  if (!sheet) {
    const last = latestAt(t, seat);
    const question = last
      ? `${last.name} is dead. Who steps off the next plane?`
      : "Who is your character? Give them a name and five traits.";
    return { id: `character-${last?.id ?? 0}`, seat, headline: "make your character", question, orders: ["character"] };
  }
  const learned = ofSeat(t, t.state.investigations, seat).some(({ asked, dug }) => asked === null && dug === 0);
  return {
    id: `play-${t.state.floor.turn}`,
    seat,
    headline: `what does ${sheet.name} do?`,
    question: `What does ${sheet.name} do?`,
    orders: ["attempt", ...(learned ? ["dig"] : []), "investigate", "compel"],
    offers: prose("Write what you do", "what you do and say"),
  };
}

const idly = (ask: Ask): Ask => ({ ...ask, idle: true });

function withFinish(t: Open, ask: Ask): Ask {
  const note = "A session has ended, and as host you may close the story here.";
  const offered = sessionJustEnded(t) && ask.seat === hostOf(t.setup, t.table) && ask.offers;
  return offered ? { ...ask, otherwise: { label: "End the game", text: "finish", note } } : ask;
}

export function asks(t: Open): Ask[] {
  const players = playersPresent(t);
  const unmade = players.filter((seat) => !characterAt(t, seat));
  const making = !t.state.scene || unmade.length === players.length ? unmade : [];
  const pressing = [
    ...players.flatMap((seat) => [compelAsk(t, seat), answerAsk(t, seat)]),
    ...making.map((seat) => playerMove(t, seat)),
    gmQuestion(t),
  ].filter((ask) => ask !== undefined);

  const floor = pressing.some((ask) => !ask.idle) ? undefined : t.state.scene ? t.state.floor.with : "gm";
  const free = (seat: Seat) => !pressing.some((ask) => ask.seat === seat);
  const moves = [
    floor === "gm" ? gmMove(t) : free(GM) ? idly(gmMove(t)) : [],
    // Before the first scene, a character has nowhere to be.
    (t.state.scene ? players : [])
      .filter(free)
      .map((seat) => (floor === "players" ? playerMove(t, seat) : idly(playerMove(t, seat)))),
  ].flat();
  return [...pressing, ...moves.map((ask) => withFinish(t, ask))].map((ask) => ({ ...ask, scene: t.state.scene?.id }));
}
