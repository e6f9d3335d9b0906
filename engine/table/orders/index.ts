import { hostOrders } from "./host.ts";
import { pacingOrders } from "./pacing.ts";
import { safetyOrders } from "./safety.ts";
import { talkOrders } from "./talk.ts";

/** The orders that every game has. */
export const tableOrders = [...talkOrders, ...safetyOrders, ...pacingOrders, ...hostOrders];
