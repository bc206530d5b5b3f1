/** Playing a round's level again: after its result, or from the pause dialog. */

import { resolveChoice } from "../../../games/levels.ts";
import { modeOf } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import { Failure } from "../../../main/failure.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { loadRound, resumeRound, startRound } from "../../../main/round/open-round.ts";
import { prepareRound, type RoundOptions, retryConfig } from "../../../main/round/prepare-round.ts";
import { renewConfig } from "../../../main/round/renew-round.ts";
import { library } from "../../../main/storage/library.ts";
import { SCRATCH_SLOT } from "../../../main/storage/listing.ts";
import { isReached } from "../../../main/storage/records.ts";
import { archiveRound } from "../../../main/storage/rounds.ts";
import type { RoundConfig } from "../../../shared/formats/replay.ts";
import type { GameScope } from "../../game-kit.ts";

export interface Restart {
  /** Overrides for the round's setup. */
  changes?: object;
  /** From a checkpoint. */
  isPartWay?: boolean;
  /** The id of the round that a loss left at its checkpoint. */
  waiting?: string;
}

/** Takes the checkpoint that a retry from the start passes over out of Continue. Returns its id. */
export async function abandonCheckpoint(game: GameId, { isPartWay, waiting }: Restart) {
  const saved = isPartWay ? undefined : await loadRound(game, waiting);
  if (saved?.replay.ticks !== 0) return undefined;
  await archiveRound(saved.id);
  return saved.id;
}

export async function restartRound(
  scope: GameScope,
  round: LiveRound,
  { changes, isPartWay, waiting }: Restart,
  seed?: number,
): Promise<LiveRound> {
  const { game } = scope;
  const saved = isPartWay ? await loadRound(game, waiting) : undefined;
  if (saved?.replay.ticks === 0) return resumeRound(game, saved);

  const { parameters, slot } = round.saver.details;
  const retry = retryConfig(round.runner.config, changes, seed);
  const latest = await withLatestFiles(scope, retry, parameters);
  const fromStart = retry.practice ? withoutPractice : renewConfig;
  const config = latest?.config ?? (isPartWay ? retry : await fromStart(game, retry));
  return startRound(game, config, {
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
    isReached(game, library.value.progress, setup.level, setup.mode);
  return isOffered ? prepareRound(game, optionsFor(config)) : config;
}
