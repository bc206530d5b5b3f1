/** In a game with upgrades, gives a level that starts from its beginning the player's latest. */

import { GAMES, type GameId } from "../../games/registry.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { valueOrFail } from "../failure.ts";
import { simulation } from "../simulation/client.ts";
import { updateUnstarted } from "../storage/rounds.ts";
import { prepareRound } from "./prepare-round.ts";

/** A round that was taken over keeps the replay's setup. */
function isRenewable(game: GameId, { practice }: RoundConfig): boolean {
  return GAMES[game].hasUpgrades === true && !practice;
}

export async function renewConfig(game: GameId, config: RoundConfig): Promise<RoundConfig> {
  if (!isRenewable(game, config)) return config;
  const { level, mode, difficulty, carry } = config.setup;
  const { seats, seed } = config;
  return prepareRound(game, { level, mode, difficulty, carry, seats, seed });
}

/** A stored round keeps its id. One that has begun, or that waits at a checkpoint, stays as it is. */
export async function renewRound(game: GameId, saved: SavedRound): Promise<SavedRound> {
  const isAtStart = saved.replay.ticks === 0 && !saved.replay.setup.checkpoint;
  if (!isAtStart || !isRenewable(game, saved.replay)) return saved;
  const config = await renewConfig(game, saved.replay);
  const { replay, status } = valueOrFail(
    await simulation().call((worker) => worker.rebuild(config)),
  );
  return updateUnstarted({ ...saved, replay, status });
}
