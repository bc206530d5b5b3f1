/** Builds a `RoundConfig` from the options chosen in a menu or a link. */

import { resolveChoice } from "../../games/levels.ts";
import { GAMES, type GameId } from "../../games/registry.ts";
import type { RoundConfig, Seat } from "../../shared/formats/replay.ts";
import { type Device, type Difficulty, MAX_SEED } from "../../shared/round.ts";
import { latestDevice } from "../input/device.ts";
import { simulation } from "../simulation/client.ts";
import { loadLevel } from "../simulation/levels.ts";
import { changeLibrary, library } from "../storage/library.ts";
import { settings } from "../storage/settings.ts";

export interface RoundOptions {
  level: number;
  difficulty: Difficulty;
  seats: Seat[];
  mode?: string;
  seed?: number;
  carry?: unknown;
  /** In place of the player's choices among the game's own settings. */
  options?: Record<string, string>;
  /** Set when the round continues from a replay that was taken over. */
  practice?: boolean;
  /** Replaces the built-in level. */
  map?: unknown;
  /** Where bots play: the name of each player and then of each bot, and each bot's code. */
  names?: string[];
  identities?: (string | undefined)[];
  sources?: string[];
  /** What each person plays with. By default, the device that was last used here. */
  devices?: readonly Device[];
  isOnline?: boolean;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

export async function prepareRound(game: GameId, roundOptions: RoundOptions): Promise<RoundConfig> {
  const { seats, carry, names, identities, practice = false, seed = randomSeed() } = roundOptions;
  const players = seats.length;
  const asked = { ...roundOptions, players };
  const { level, mode, difficulty } = resolveChoice(game, asked, seed, Date.now());
  // The worker starts while the level downloads.
  const client = simulation();
  const map = roundOptions.map ?? (await loadLevel(game, { level, mode }));
  const { options = settings.value.gameOptions[game] } = roundOptions;
  const records = GAMES[game].hasUpgrades ? await recordsOf(game) : undefined;
  const { devices = [latestDevice()], isOnline } = roundOptions;
  const request = { level, players, difficulty, mode, map, options, carry, devices, isOnline };
  const setup = await client.call((worker) =>
    worker.prepare(game, { ...request, records, names, identities }),
  );
  return { game, setup, seed, seats, practice };
}

/** The same round again, with the changes that a checkpoint or a result names. */
export function retryConfig(
  config: RoundConfig,
  changes?: object,
  seed = randomSeed(),
): RoundConfig {
  const { game, setup, seats, practice } = config;
  return { game, setup: { ...setup, ...changes }, seed, seats, practice };
}

/** Queued, because a link may start a round before the library has been read. */
async function recordsOf(game: GameId) {
  const { progress } = await changeLibrary(async () => library.value);
  return progress.filter((record) => record.game === game);
}
