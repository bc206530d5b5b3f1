/** Fetches a built-in level or, if it has no file, has the worker compose it. */

import { compiledName, levelFile } from "../../games/levels.ts";
import type { GameId } from "../../games/registry.ts";
import type { LevelChoice } from "../../shared/round.ts";
import { downloaded } from "../failure.ts";
import { simulation } from "./client.ts";

const ADDRESSES = import.meta.glob<string>("./*/*.json", {
  base: "/generated/levels",
  eager: true,
  query: "?url",
  import: "default",
});

export function loadLevel(game: GameId, { level, mode }: LevelChoice): Promise<unknown> {
  const file = levelFile(game, { level, mode });
  if (!file) return simulation().call((worker) => worker.composeLevel(game, { level, mode }));
  return downloaded(fetchJson(ADDRESSES[`./${compiledName(file)}`] ?? file));
}

async function fetchJson(address: string): Promise<unknown> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.json();
}
