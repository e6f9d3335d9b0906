// Joining a reply with the prose that a refusal kept. That prose goes once, and is never replaced by accident.

import type { Kept } from "../playing/reply.ts";
import { refuse } from "../playing/verdict.ts";
import { type Command, formatCommands } from "../reading/grammar/command.ts";
import type { Parsed } from "../reading/grammar/parse.ts";
import { areAlike, shortened } from "../words/phrases.ts";
import { gistOf } from "./courtesy.ts";
import type { Judge } from "./judge.ts";
import { polar } from "./picking.ts";
import type { Understood } from "./understood.ts";

const LONGEST_REMARK = 200;
const ANYWAY = /^(?!.*\b(?:no|not|don't|dont|never)\b).*\b(?:send|publish|post|yes|ahead)\b.*\banyway\b/is;

/** "Sorry, typo!" */
const isRemark = (prose: string, sender: string, judge: Judge) =>
  prose.length <= LONGEST_REMARK && (!gistOf(prose, sender) || polar(prose)?.rest === "" || judge(prose) > 0);

const isFarShorter = (prose: string, old: string) => old.length >= 80 && prose.length < Math.min(120, old.length / 3);

type Parse = (text: string, lenient: boolean) => Parsed;

/** `own` is the reply by itself. */
export function withKept(own: Understood, kept: Kept, parse: Parse, sender: string, judge: Judge): Understood {
  const asTyped = parse(kept.text, false);
  const understood =
    own.prose && asTyped.prose ? besideKept(own, kept, asTyped.prose, isRemark(own.prose, sender, judge)) : own;
  if (understood.prose || understood.kept) return understood;

  const { commands, anyway, answering, orderOf } = understood;
  const directs = commands.some((command) => orderOf(command).directsProse);
  const moves = directs || Boolean(understood.doubt) || commands.some((command) => !orderOf(command).aside);
  const mends = commands.some(({ id }) => id !== "anyway" && asTyped.commands.some((old) => old.id === id));
  const wanted = answering.refusal
    ? anyway || directs || (!kept.stopped && (moves || mends))
    : kept.passedOver
      ? anyway && !moves
      : anyway || (mends && (directs || !kept.stopped));
  if (!wanted) return moves && asTyped.prose && !kept.passedOver ? { ...understood, kept: "passed over" } : understood;

  const old = anyway ? parse(kept.text, true) : asTyped;
  // Orders that were themselves refused would only be refused again.
  const whole = anyway && !moves && !mends && Boolean(kept.warned || asTyped.mistake);
  const carried = old.commands.filter((command) => (orderOf(command).directsProse ? !directs : whole));
  return {
    ...understood,
    anyway: anyway && Boolean(kept.warned),
    prose: old.prose,
    sorted: false,
    proseBelow: old.proseBelow,
    mistake: understood.mistake ?? (whole ? old.mistake : undefined),
    commands: [...carried, ...commands],
    typed: new Map([...old.typed, ...understood.typed]),
    guessed: new Set([...old.guessed, ...understood.guessed]),
    answering: kept.answering,
    kept: "used",
  };
}

/** New words may be a new version of the kept prose, or only a word about it. */
function besideKept(own: Understood, kept: Kept, old: string, remark: boolean): Understood {
  const { prose, commands, answering } = own;
  if (areAlike(prose, old) || (own.sorted && answering.refusal)) return { ...own, kept: "replaced" };
  if (!answering.refusal) return kept.passedOver ? own : { ...own, kept: "passed over" };

  const silent = { ...own, prose: "", proseBelow: undefined, greeted: true };
  if (remark && ANYWAY.test(prose.replaceAll("’", "'"))) {
    const anyway: Command = { id: "anyway", word: "anyway", value: "", details: {} };
    return { ...silent, anyway: true, commands: [...commands, anyway] };
  }
  if (remark && commands.length > 0) return silent;
  if (!remark && (own.anyway || own.mistake || !isFarShorter(prose, old))) return { ...own, kept: "replaced" };

  const orders = formatCommands(commands);
  const why = `This may be only a word about your last reply, whose prose is still kept. Which is to be sent?`;
  const offers = [
    { label: "Send the prose that was kept", text: orders || "anyway" },
    ...(remark ? [] : [{ label: "Send these new words instead", text: `${prose}\n\n${orders}\nanyway` }]),
  ];
  const mistake = { refusal: refuse("unclear", why), line: shortened(prose), offers, private: answering.private };
  return { ...silent, prose: old, answering: kept.answering, mistake, kept: "used", unchanged: kept };
}
