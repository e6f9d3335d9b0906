// What an owed letter is to hold. It is stored until the letter has gone, and worded only then.
import { type Fits, is } from "../../engine/table/log/shapes.ts";
import { Receipt } from "../../engine/table/playing/reply.ts";

/** Why a reply may not be its seat's own. */
export const Doubt = is.oneOf("address", "forged", "key");
export type Doubt = Fits<typeof Doubt>;

const range = { from: is.count, to: is.count };
const [receipts, notices, count] = [is.list(Receipt), is.list(is.text), is.optional(is.count)];

export const Contents = is.either([
  is.loose({ kind: is.oneOf("invitation"), ...range }),
  // The new story, what was understood of their replies, one question, ready replies and the sheet.
  is.loose({ kind: is.oneOf("routine"), receipts, notices, reminder: count, safetyTo: count, ...range }),
  // The Secrets told in the range and, when `status` asked for it, the private sheet.
  is.loose({ kind: is.oneOf("private"), sheet: is.yesOrNo, ...range }),
  // One player's whispers in the range.
  is.loose({ kind: is.oneOf("whisper"), whisperer: is.seat, ...range }),
  // The Lines, Veils and strikes in the range.
  is.loose({ kind: is.oneOf("safety"), ...range }),
  is.loose({ kind: is.oneOf("refusal"), receipt: Receipt, notices, earlier: is.optional(receipts) }),
  // Asks the registered address whether a reply was theirs.
  is.loose({ kind: is.oneOf("confirm"), address: is.text, doubt: Doubt }),
  is.loose({ kind: is.oneOf("farewell"), receipts }),
  // To the address that had the seat.
  is.loose({ kind: is.oneOf("unseated"), address: is.text, name: is.text, to: is.text }),
]);
export type Contents = Fits<typeof Contents>;
