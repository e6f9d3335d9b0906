import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

export const POST_FILE = "post.yaml";
export const gamePath = (id: string) => `games/${id}/game.yaml`;
export const volumePath = (id: string, number: number) => `games/${id}/volumes/${String(number).padStart(4, "0")}.yaml`;
export const snapshotPath = (id: string) => `games/${id}/snapshot`;

export function gameIds(dir: string): string[] {
  const folder = join(dir, "games");
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((id) => existsSync(join(dir, gamePath(id))))
        .sort()
    : [];
}
