/** Playing a round's level again: after its result, or from the pause dialog. */

import { resolveChoice } from "../../../games/levels.ts";
import { modeOf } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import { Failure } from "../../../main/failure.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { loadRound, startRound } from "../../../main/round/open-round.ts";
import { prepareRound, type RoundOptions, retryConfig } from "../../../main/round/prepare-round.ts";
import { library } from "../../../main/storage/library.ts";
import { SCRATCH_SLOT } from "../../../main/storage/listing.ts";
import { isReached } from "../../../main/storage/records.ts";
import type { RoundConfig } from "../../../shared/formats/replay.ts";
import type { GameScope } from "../../game-kit.ts";
import { renewedConfig, resumeOrRenew } from "./renew-round.ts";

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
  if (saved?.replay.ticks === 0) return resumeOrRenew(scope, saved);

  const { parameters, slot } = round.saver.details;
  const retry = retryConfig(round.runner.config, changes, seed);
  const latest = await withLatestFiles(scope, retry, parameters);
  const config =
    latest?.config ?? (retry.practice && !isPartWay ? await withoutPractice(game, retry) : retry);
  return startRound(game, (await renewedConfig(scope, config)) ?? config, {
    sources: latest?.sources ?? round.saver.details.sources,
    parameters,
    trial: slot?.name === SCRATCH_SLOT ? undefined : slot?.name,
  });
}

function optionsFor({
  setup: { level, mode, difficulty },
  seats,
  seed,
}: RoundConfig): RoundOptions {
  return { level, mode, difficulty, seats, seed };
}

/** With the player's bots or map as they are now. Undefined if one is deleted or unfinished. */
async function withLatestFiles(
  { game, kit }: GameScope,
  config: RoundConfig,
  parameters?: Record<string, string | undefined>,
) {
  if (!parameters || !kit.resolveOptions) return undefined;
  try {
    const roundOptions = await kit.resolveOptions(optionsFor(config), parameters);
    return { config: await prepareRound(game, roundOptions), sources: roundOptions.sources };
  } catch (error) {
    if (error instanceof Failure && ["missing-file", "unfinished-map"].includes(error.reason.kind))
      return undefined;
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
