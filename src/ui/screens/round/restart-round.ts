/** Playing a round's level again: after its result, or from the pause dialog. */

import { modeOf, resolveChoice } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import { Failure } from "../../../main/failure.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { loadRound, resumeRound, startRound } from "../../../main/round/open-round.ts";
import { prepareRound, type RoundOptions, retryConfig } from "../../../main/round/prepare-round.ts";
import { library } from "../../../main/storage/library.ts";
import { isReached } from "../../../main/storage/records.ts";
import type { RoundConfig } from "../../../shared/formats/replay.ts";
import type { GameScope } from "../../game-kit.ts";

export interface Restart {
  /** Overrides for the round's setup. */
  changes?: object;
  /** From a checkpoint. */
  isPartWay?: boolean;
  /** The id of a stored round to use for this restart, if it is still unstarted. */
  waiting?: string;
}

export async function restartRound(
  scope: GameScope,
  round: LiveRound,
  { changes, isPartWay, waiting }: Restart,
  seed?: number,
): Promise<LiveRound> {
  const { game } = scope;
  const saved = await loadRound(game, waiting);
  if (saved?.replay.ticks === 0) return resumeRound(game, saved);

  const { parameters, slot } = round.saver.details;
  const retry = retryConfig(round.runner.config, changes, seed);
  const rematch = await withLatestBots(scope, retry, parameters);
  const config =
    rematch?.config ?? (retry.practice && !isPartWay ? await withoutPractice(game, retry) : retry);
  return startRound(game, config, {
    sources: rematch?.sources ?? round.saver.details.sources,
    parameters,
    // Keep an editor trial's slot; `startRound` decides on the scratch slot again.
    slot: slot?.untilTick === undefined ? slot : undefined,
  });
}

function optionsFor({
  setup: { level, mode, difficulty },
  seats,
  seed,
}: RoundConfig): RoundOptions {
  return { level, mode, difficulty, seats, seed };
}

/** Undefined where no bots play, or where one has been deleted and only its old code is left. */
async function withLatestBots(
  { game, kit }: GameScope,
  config: RoundConfig,
  parameters?: Record<string, string | undefined>,
) {
  if (!parameters || !kit.resolveOptions) return undefined;
  try {
    const roundOptions = await kit.resolveOptions(optionsFor(config), parameters);
    return { config: await prepareRound(game, roundOptions), sources: roundOptions.sources };
  } catch (error) {
    if (error instanceof Failure && error.reason.kind === "missing-file") return undefined;
    throw error;
  }
}

/**
 * Restarting a taken-over round makes it count for records. It is set up as from the menu, without
 * the replay's tuning or carried state, provided that the menu offers the level.
 */
async function withoutPractice(game: GameId, config: RoundConfig): Promise<RoundConfig> {
  const { setup, seed } = config;
  if (modeOf(game, setup.mode).levels.kind === "custom") return { ...config, practice: false };
  const isOffered =
    resolveChoice(game, setup, seed, Date.now()).level === setup.level &&
    isReached(game, library.value.progress, setup.level);
  return isOffered ? prepareRound(game, optionsFor(config)) : config;
}
