// Each letter opens and ends with one visible, unbroken word: wrapping splits phrases, and Outlook drops comments.
export const OPENING_MARKER = "[Nightpost]";
export const CLOSING_MARKER = "[/Nightpost]";
