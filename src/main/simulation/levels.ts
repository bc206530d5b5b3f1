/** Fetches a built-in level's Tiled file and has the worker read it. */

import { type GameId, levelPath } from "../../shared/games/registry.ts";
import { downloaded } from "../failure.ts";
import { simulation } from "./client.ts";

const MAP_ADDRESSES = import.meta.glob<string>("/assets/maps/*/*.tmx", {
  eager: true,
  query: "?url",
  import: "default",
});

export async function loadLevel(game: GameId, level: number): Promise<unknown> {
  const path = levelPath(game, level);
  const client = simulation();
  const text = await downloaded(fetchText(MAP_ADDRESSES[path] ?? path));
  const read = await client.call((worker) => worker.readLevel(game, text));
  if (!read.ok) throw new Error(`${path}: ${JSON.stringify(read.problems)}`);
  return read.value;
}

async function fetchText(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}
