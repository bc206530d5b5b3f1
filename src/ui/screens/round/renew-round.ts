/** Lets a game bring a round's setup up to date before its first tick. */

import type { LiveRound } from "../../../main/round/live-round.ts";
import { resumeRound, startRound } from "../../../main/round/open-round.ts";
import { retryConfig } from "../../../main/round/prepare-round.ts";
import { library } from "../../../main/storage/library.ts";
import { deleteRounds } from "../../../main/storage/rounds.ts";
import type { RoundConfig } from "../../../shared/formats/replay.ts";
import type { SavedRound } from "../../../shared/formats/saved-round.ts";
import type { GameScope } from "../../game-kit.ts";

/** Undefined if it is up to date. A round that was taken over keeps the replay's setup. */
export async function renewedConfig({ kit }: GameScope, config: RoundConfig) {
  const setup = config.practice ? undefined : await kit.renewSetup?.(config.setup, config.seats);
  return setup && { ...retryConfig(config, {}, config.seed), setup };
}

export async function resumeOrRenew(scope: GameScope, saved: SavedRound): Promise<LiveRound> {
  const config = saved.replay.ticks === 0 && (await renewedConfig(scope, saved.replay));
  if (!config) return resumeRound(scope.game, saved);
  const round = await startRound(scope.game, config, {});
  await deleteRounds(library.value.rounds.filter(({ id }) => id === saved.id));
  return round;
}
