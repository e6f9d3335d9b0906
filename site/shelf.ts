import type { Game } from "../engine/table/log/game.ts";
import type { SiteSettings } from "./pages/frame.ts";

/** All that the site is made from. Its games are opened without the key, so nothing sealed can reach a page. */
export interface Shelf extends SiteSettings {
  games: ShelvedGame[];
  /** The compiled package, which has the assets and the manual, and the fingerprint of its code. */
  dist: string;
  build: string;
}

export interface ShelvedGame {
  id: string;
  title: string;
  sequelOf?: string;
  /** Changes whenever the game's file does. */
  stamp: string;
  open(): Game;
}

export interface Building {
  /** The folder to write. Afterwards it holds the site and nothing else. */
  out: string;
  /** A folder for short cuts between builds. Deleting or damaging it changes no result. */
  cache: string;
  progress?(step: string): void;
  /** Told of each game whose pages could not be made. The rest of the site is built without it. */
  skipped?(game: string, error: unknown): void;
}
