// The rehearsal's page: an inbox for each seat, a reply box, a clock, and the site.
import { must } from "../../engine/table/playing/verdict.ts";
import { byId, el } from "../../site/browser/dom.ts";
import type { PostOffice } from "./post-office.ts";

type View = ReturnType<PostOffice["view"]> & { news?: string };
type Letter = View["letters"][number];

interface Parts {
  text: HTMLTextAreaElement;
  plain: HTMLInputElement;
  inbox: HTMLSelectElement;
  reply: HTMLFormElement;
  letter: HTMLIFrameElement;
  site: HTMLIFrameElement;
  day: HTMLButtonElement;
  deadline: HTMLButtonElement;
  send: HTMLButtonElement;
}

const $ = <K extends string>(id: K) => byId<K extends keyof Parts ? Parts[K] : HTMLElement>(id);
const windowOf = (frame: "letter" | "site") => must($(frame).contentWindow ?? undefined, "frame");
const BLANK = /\[write\s[^[\]]*\]/gi;
const when = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

let table: View;
/** The letter on show. */
let shown: Letter;
let busy = false;
let lastFill: string | undefined;
const read = new Set<number>();
const drafts = new Map<number, string>();

const lettersTo = (seat: number) => table.letters.filter((letter) => letter.seat === seat);
const unread = (seat: number) => lettersTo(seat).filter(({ number }) => !read.has(number));
const subjectOf = ({ subject = "" }: Letter) => subject.replace(/ - A Rehearsal\b.*$/, "");

/** Prose in reply to a private letter is never published, so a seat opens at its newest other one. */
const newest = (seat: number) =>
  must(lettersTo(seat).findLast((letter) => !letter.private || letter.refusal) ?? lettersTo(seat)[0], "letter");

function showPane(pane: "post" | "site") {
  document.body.dataset.pane = pane;
  $("show-site").ariaPressed = String(pane === "site");
}

function show(letter: Letter) {
  if (shown) drafts.set(shown.seat, $("text").value);
  shown = letter;
  $("text").value = drafts.get(letter.seat) ?? "";
  // A newer letter asks afresh, so the routine ones before it are no longer news.
  for (const old of lettersTo(letter.seat))
    if (old === letter || (old.number < letter.number && (!old.private || old.refusal))) read.add(old.number);
  windowOf("letter").location.replace(`letters/${letter.number}.${$("plain").checked ? "txt" : "html"}`);
  showPane("post");
  draw();
  $("seats").children[letter.seat]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function seatButton({ name, character, awaited }: View["seats"][number], seat: number) {
  const count = unread(seat).length;
  const badge = el("i", { ariaLabel: `${count} unread`, role: "img" }, String(count));
  return el(
    "button",
    {
      type: "button",
      className: awaited ? "awaited" : "",
      ariaPressed: String(seat === shown.seat),
      onclick: () => show(newest(seat)),
    },
    el("b", {}, name, count ? badge : ""),
    el("small", {}, awaited ? "to move" : (character ?? "waiting")),
  );
}

function draw() {
  const me = must(table.seats[shown.seat], "seat");
  $("rules").textContent = `a rehearsal of ${table.rules}`;
  $("now").textContent = when.format(table.now);
  $("deadline").title = table.nextDue ? `Skip to ${when.format(table.nextDue)}` : "No clock is running";
  $("deadline").disabled = busy || !table.nextDue;
  $("day").disabled = $("send").disabled = busy;
  $("seats").replaceChildren(...table.seats.map(seatButton));

  const option = (letter: Letter) =>
    new Option(
      `${subjectOf(letter)} · ${when.format(new Date(letter.date ?? table.now))}`,
      String(letter.number),
      false,
      letter.number === shown.number,
    );
  $("inbox").replaceChildren(...lettersTo(shown.seat).reverse().map(option));
  const other = (letter: Letter, label: string) => el("button", { type: "button", onclick: () => show(letter) }, label);
  const latest = newest(shown.seat);
  $("also").replaceChildren(
    ...unread(shown.seat).flatMap((letter) => (letter.private ? other(letter, `Unopened: ${subjectOf(letter)}`) : [])),
    ...(latest.number === shown.number ? [] : [other(latest, `Back to: ${subjectOf(latest)}`)]),
  );

  const answers = table.letters[shown.number]?.answers ?? [];
  $("sent").hidden = answers.length === 0;
  $("sent").lastElementChild?.replaceChildren(answers.join("\n\n· · ·\n\n"));
  $("text").placeholder = `Reply as ${me.name}…`;
  $("send").textContent = busy ? "Posting…" : `Send as ${me.name}`;
  const next = me.awaited ? -1 : table.seats.findIndex(({ awaited }) => awaited);
  $("next").hidden = next < 0;
  $("next").textContent = `Go to ${table.seats[next]?.name} →`;
  $("next").onclick = () => show(newest(next));
  growBox();
}

function growBox() {
  $("text").style.height = "auto";
  $("text").style.height = `${$("text").scrollHeight + 2}px`;
}

/** Selects the next blank, so that typing replaces it. False if none is left after `from`. */
function selectBlank(from: number) {
  const blank = [...$("text").value.matchAll(BLANK)].find(({ index }) => index >= from);
  $("text").focus();
  if (blank) $("text").setSelectionRange(blank.index, blank.index + blank[0].length);
  return Boolean(blank);
}

function say(news: string, isFault = false) {
  $("news").textContent = news;
  $("news").className = isFault ? "fault" : "";
}

/** A link that would open a mail program fills the box instead, and one to the site opens beside the letter. */
function follow(event: MouseEvent) {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]");
  const url = link && new URL(link.href);
  if (url?.protocol === "mailto:") {
    event.preventDefault();
    const body = /[?&]body=([^&]*)/.exec(url.search)?.[1] ?? "";
    // Another ready reply is replaced, but never what was typed.
    const typed = $("text").value === lastFill ? "" : $("text").value;
    lastFill = decodeURIComponent(body).replaceAll("\r", "").trim();
    $("text").value = `${typed.trim()}\n\n${lastFill}`.trim();
    showPane("post");
    growBox();
    say(selectBlank(0) ? "Type over each [blank]. Tab goes to the next." : "");
  } else if (url && link.ownerDocument === $("letter").contentDocument) {
    event.preventDefault();
    if (url.port !== location.port) return void open(url, "_blank", "noopener");
    $("site").src = url.pathname + url.hash;
    showPane("site");
  }
}

function scrollToNewest() {
  const site = windowOf("site");
  const story = site.location.pathname.endsWith(table.story) && site.document.querySelector("main");
  if (!story) return;
  // Or a reload would put the page back where it was.
  site.history.scrollRestoration = "manual";
  story.scrollIntoView({ block: "end", behavior: "instant" });
}

/** The server holds a page back until it is built. */
function awaitSite(load: () => void) {
  $("site-note").textContent = "Building the site…";
  const arrived = () => {
    $("site-note").textContent = "The site: what anyone can read";
    scrollToNewest();
  };
  $("site").addEventListener("load", arrived, { once: true });
  load();
}

async function post(path: string, body: { letter?: number; text?: string; until?: string }) {
  if (busy) return;
  busy = true;
  draw();
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) return say(await response.text(), true);
    const before = table.letters.length;
    table = await response.json();
    const seat = table.letters[body.letter ?? -1]?.seat;
    if (seat !== undefined) {
      drafts.delete(seat);
      if (seat === shown.seat) $("text").value = "";
    }
    $("hint").hidden = true;
    const news =
      body.until && table.letters.length === before ? "Time passes, and no letter comes." : (table.news ?? "");
    say(table.finished ? "The story is told." : news);
    const fresh = table.letters.slice(before).filter(({ seat }) => seat === shown.seat);
    if (fresh.length > 0) show(fresh.find(({ refusal }) => refusal) ?? newest(shown.seat));
    // The composer may hold a reply in the making.
    const { location } = windowOf("site");
    if (!location.pathname.includes("/compose/")) awaitSite(() => location.reload());
  } catch {
    say("The rehearsal has ended. Run nightpost try to start another.", true);
  } finally {
    busy = false;
    draw();
  }
}

$("reply").onsubmit = (event) => {
  event.preventDefault();
  post("reply", { letter: shown.number, text: $("text").value });
};
$("text").oninput = growBox;
$("text").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("reply").requestSubmit();
  if (event.key === "Tab" && !event.shiftKey && selectBlank($("text").selectionEnd)) event.preventDefault();
};
$("day").onclick = () => post("wait", { until: "tomorrow" });
$("deadline").onclick = () => post("wait", { until: "deadline" });
$("inbox").onchange = () => show(table.letters[Number($("inbox").value)] ?? shown);
$("plain").onchange = () => show(shown);
$("show-site").onclick = () => {
  showPane("site");
  scrollToNewest();
};
for (const frame of [$("letter"), $("site")])
  frame.onload = () => frame.contentDocument?.addEventListener("click", follow);

table = await (await fetch("table")).json();
awaitSite(() => $("site").setAttribute("src", `site/${table.story}`));
const firstToMove = table.seats.findIndex(({ awaited }) => awaited);
show(newest(Math.max(0, firstToMove)));
