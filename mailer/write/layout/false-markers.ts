import { OPENING_MARKER } from "../../marker.ts";

/** What could stand between a marker's letters and not be seen: a tag, Markdown's emphasis, or a character of no width. */
const UNSEEN = "(?:<[^<>]*>|[\\s*_\\p{Cf}])*";

const LOOKALIKE = new RegExp(
  `\\[(${UNSEEN}(?:/${UNSEEN})?${[...OPENING_MARKER.slice(1, -1)].join(UNSEEN)}${UNSEEN})\\]`,
  "giu",
);

/** Gives round brackets to anything in plain text or markup that a reader of replies could take for a marker. */
export const withoutMarkers = (text: string) => text.replace(LOOKALIKE, "($1)");
