import { annaliseEvents } from "../../../engine/annalise/index.ts";
import { amongst, type EventOf } from "../../../engine/table/log/declare.ts";
import { tableEvents } from "../../../engine/table/log/folds.ts";

const known = [...tableEvents, ...annaliseEvents];

/** Any event of a game of Annalise. */
export type Event = EventOf<(typeof known)[number]>;
export const isKnown = amongst(known);
