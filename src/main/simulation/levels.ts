/** Fetches a built-in level's Tiled file, if it has one, and has the worker make the level. */

import { levelFile } from "../../games/levels.ts";
import type { GameId } from "../../games/registry.ts";
import type { LevelChoice } from "../../shared/round.ts";
import { downloaded } from "../failure.ts";
import { simulation } from "./client.ts";

const MAP_ADDRESSES = import.meta.glob<string>("/assets/games/*/maps/*.tmx", {
  eager: true,
  query: "?url",
  import: "default",
});

export async function loadLevel(game: GameId, { level, mode }: LevelChoice): Promise<unknown> {
  const path = levelFile(game, { level, mode });
  const client = simulation();
  const text = path && (await downloaded(fetchText(MAP_ADDRESSES[path] ?? path)));
  return client.call((worker) => worker.builtInLevel(game, { level, mode }, text));
}

async function fetchText(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}
