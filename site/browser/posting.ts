// The composer's last step: what the engine makes of the reply, and the email that carries it.

import type { Open } from "../../engine/table/contract.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import type { Receipt } from "../../engine/table/playing/reply.ts";
import type { Heading } from "../../engine/table/words/mailto.ts";
import { mailto, mailtoWith } from "../../engine/table/words/mailto.ts";
import { el, fill, inline } from "./dom.ts";
import type { Outlook } from "./rehearsal.ts";

const UNCHECKED = {
  luck: "All is in order up to a roll or a draw. That is made only when your letter arrives, so what follows it is not checked here.",
  sealed: "This turns on something that only the club knows, so it is checked when your letter arrives.",
};

function proseGoes(t: Open, prose: NonNullable<Receipt["prose"]>): string {
  if (prose.as === "talk") return "Your prose goes to the players as table talk.";
  if (prose.as === "whisper") return `Your prose goes to ${nameAt(t.table, prose.to)} alone.`;
  return prose.as === "amendment" ? `Your prose replaces passage ${prose.passage}.` : "Your prose joins the story.";
}

export function showOutlook(notice: HTMLElement, t: Open, outlook: Outlook | undefined): void {
  const refused = typeof outlook === "object" && outlook.refused;
  notice.className = `notice ${refused ? "unsound" : outlook && outlook !== "sealed" ? "sound" : ""}`;
  if (typeof outlook !== "object") {
    fill(notice, outlook ? UNCHECKED[outlook] : "Write something, or add an order.");
  } else if (refused) {
    fill(
      notice,
      el("p", {}, "As it stands, this would be refused. ", inline(refused.why)),
      refused.line && el("pre", {}, refused.line),
    );
  } else {
    const notes = outlook.orders.flatMap(({ text, note }) => (note ? `\`${text.split(/[:\n]/)[0]}\`: ${note}` : []));
    const all = [...(outlook.prose ? [proseGoes(t, outlook.prose)] : []), ...notes, ...outlook.notes];
    fill(
      notice,
      el("p", {}, "All is in order."),
      all.map((note) => el("p", {}, inline(note))),
    );
  }
}

/** `address` comes from the link in a letter. Without it, the reply is copied into an answer to one. */
export function emailOf(text: string, address?: Heading): HTMLElement[] {
  const preview = el("pre", { id: "letter", dir: "auto" }, text);
  const copy = el("button", { type: "button" }, "Copy the text");
  copy.onclick = async () => {
    getSelection()?.selectAllChildren(preview);
    await navigator.clipboard.writeText(text);
    copy.textContent = "Copied";
  };
  if (!address) {
    const how =
      "Paste it into a reply to your newest letter. Next time, come by the link in that letter, and the email is made for you.";
    return [preview, el("p", { className: "actions" }, copy), el("p", { className: "gloss" }, how)];
  }
  const whole = mailtoWith(address, text);
  const open = el(
    "a",
    { id: "send", className: "button", href: whole ?? mailto(address) },
    whole ? "Open it as an email" : "Open an email to paste it into",
  );
  return [
    preview,
    el("p", { className: "actions" }, whole ? [open, copy] : [copy, open]),
    el(
      "p",
      { className: "gloss" },
      !whole && "It is too long for a link to carry. ",
      `It goes to ${address.to}. Send it from the address that your letters come to, and leave its subject as it is.`,
    ),
  ];
}
