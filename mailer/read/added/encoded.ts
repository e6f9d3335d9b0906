// What was written for another program to read: PGP's armour, and files that were encoded into the text.
import { type Line, lineOf } from "../lines.ts";

type Kind = "file" | "encrypted" | "armour";

/** Each is known by its first and last lines. */
const FRAMES: [Kind, RegExp, RegExp][] = [
  ["armour", /^-----BEGIN PGP SIGNED MESSAGE-----$/, /^$/],
  ["encrypted", /^-----BEGIN PGP MESSAGE-----$/, /^-----END PGP /],
  ["armour", /^-----BEGIN PGP (?:SIGNATURE|PUBLIC KEY BLOCK)-----$/, /^-----END PGP /],
  ["file", /^begin(?:-base64)? [0-7]{3,4} \S/, /^(?:end|====)$/],
  ["file", /^=ybegin /, /^=yend /],
  ["file", /^\(This file must be converted with BinHex/, /^\S+:$/],
  ["file", /^BEGIN:V(?:CARD|CALENDAR)$/, /^END:V(?:CARD|CALENDAR)$/],
];
const BASE64 = /^(?=.*\d)(?=.*[A-Z])[A-Za-z\d+/]{60,76}$/;
/** What a plain part has in a picture's place. */
const PICTURE = /\[(?:cid:|image: )[^\][]{1,200}\]|<[\w -]{1,60}\.(?:png|jpe?g|gif|heic|pdf)>|\ufffc/gi;

/** What starts at this line, and the first line after it. A frame that never closes was typed. */
function blockAt(lines: Line[], from: number, unclosed: Set<RegExp>): [Kind, number] | undefined {
  const bare = (at: number) => lines[at]?.bare ?? "";
  let to = from;
  while (BASE64.test(bare(to))) to++;
  if (to - from >= 3) return ["file", to + Number(/^[A-Za-z\d+/]+=+$|^(?=.*\d)(?:[A-Za-z\d+/]{4})+$/.test(bare(to)))];
  const [kind, , last] = FRAMES.find(([, first]) => first.test(bare(from))) ?? [];
  if (!kind || !last || unclosed.has(last)) return undefined;
  for (to = from + 1; to < lines.length; to++) if (last.test(bare(to))) return [kind, to + 1];
  unclosed.add(last);
  return undefined;
}

export function decoded(lines: Line[]): { lines: Line[]; found: Set<Kind> } {
  const [kept, found, unclosed] = [[] as Line[], new Set<Kind>(), new Set<RegExp>()];
  let next = 0;
  for (const [at, line] of lines.entries()) {
    if (at < next) continue;
    const block = line.mark || !line.bare ? undefined : blockAt(lines, at, unclosed);
    if (block) {
      found.add(block[0]);
      next = block[1];
      continue;
    }
    // Signing puts "- " before each line that starts with a dash (RFC 4880, 7.1).
    const text = (found.has("armour") ? line.text.replace(/^- (?=-|From )/, "") : line.text).replace(PICTURE, "");
    kept.push(text === line.text || line.mark ? line : { ...line, ...lineOf(text) });
  }
  return { lines: kept, found };
}
