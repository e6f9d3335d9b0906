// The files in which a build hands a game to the composer.
import type { Marks, Setup, Table } from "../../engine/table/log/state.ts";

export interface PublicGame {
  setup: Setup;
  table: Table;
  state: unknown;
  marks: Marks;
  entries: number;
}

/** By passage. */
export type Texts = Record<number, string>;

export const TABLE_FILE = "table.json";

export const passagesFile = (passage: number) => `passages-${Math.ceil(passage / 500)}.json`;
