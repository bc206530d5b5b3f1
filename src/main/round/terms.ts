/** From what a player or a link asks for to the terms of a round. */

import type { RoundTerms, Seat } from "../../shared/formats/replay.ts";
import { existingLevel, type GameId } from "../../shared/games/registry.ts";
import { type Difficulty, MAX_SEED } from "../../shared/round.ts";
import { simulation } from "../simulation/client.ts";
import { loadLevel } from "../simulation/levels.ts";
import { settings } from "../storage/settings.ts";

export interface Wish {
  level: number;
  difficulty: Difficulty;
  seats: Seat[];
  mode?: string;
  seed?: number;
  carry?: unknown;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

export async function settleTerms(game: GameId, wish: Wish): Promise<RoundTerms> {
  const { difficulty, seats, mode, carry, seed = randomSeed() } = wish;
  const level = existingLevel(game, wish.level, seed);
  const map = await loadLevel(game, level);
  const options = settings.value.gameOptions[game];
  const request = { level, players: seats.length, difficulty, mode, map, options, carry };
  const setup = await simulation().call((worker) => worker.prepare(game, request));
  return { game, setup, seed, seats, practice: false };
}
