// Checks each draw as the page shows it, and from the first page, those on all the rest.
import { facesOf } from "../../engine/table/log/chance.ts";
import { listed, plural } from "../../engine/table/words/phrases.ts";
import { byId, fetched } from "./dom.ts";

async function isSound(draw: HTMLElement): Promise<boolean> {
  const [promised, proof = ""] = [".promised", ".proof"].map((part) => draw.querySelector(part)?.textContent ?? "");
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(proof));
  const hash = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const sides = (draw.dataset.sides ?? "").split(" ").map(Number);
  return hash === promised && facesOf(proof, sides).join(" ") === draw.dataset.faces;
}

async function check(notice: HTMLElement): Promise<void> {
  const failed: string[] = [];
  let checked = 0;
  let whole = notice.dataset.first === "true";
  for (let page: Document | undefined = document; page; ) {
    for (const draw of page.querySelectorAll<HTMLElement>(".proofs > li")) {
      const sound = await isSound(draw);
      checked += 1;
      if (!sound) failed.push(draw.id.slice(1));
      draw.className = sound ? "sound" : "unsound";
      draw.querySelector(".verdict")?.append(sound ? "as promised" : "does not match");
    }
    const next: string | null | undefined = whole ? page.querySelector("a[rel=next]")?.getAttribute("href") : undefined;
    if (next) notice.textContent = `Checked ${checked} so far…`;
    const text: string | undefined = next
      ? await fetched(next).then(
          (response) => response.text(),
          () => undefined,
        )
      : undefined;
    if (next && !text) whole = false;
    page = text ? new DOMParser().parseFromString(text, "text/html") : undefined;
  }
  if (checked === 0) return;
  const which = `${plural(checked, "draw")}${whole ? ", all that there are" : " from this page"}`;
  notice.classList.add(failed.length > 0 ? "unsound" : "sound");
  notice.textContent =
    failed.length > 0
      ? `Your browser checked ${which}. These do not match their proofs: ${listed(failed.slice(0, 20))}.`
      : `Your browser checked ${which}. Every one fell as it was promised.`;
}

if (isSecureContext) void check(byId("check"));
else byId("check").textContent = "Your browser will check the proofs only when this page comes over HTTPS.";
