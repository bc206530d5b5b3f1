/** Playing a round's level again: after its result, or from the pause dialog. */

import { modeOf, settleChoice } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import { Failure } from "../../../main/failure.ts";
import type { LiveRound } from "../../../main/round/live-round.ts";
import { loadRound, resumeRound, startRound } from "../../../main/round/open-round.ts";
import { settleTerms, termsOfRetry, type Wish } from "../../../main/round/terms.ts";
import { library } from "../../../main/storage/library.ts";
import { isReached } from "../../../main/storage/records.ts";
import type { RoundTerms } from "../../../shared/formats/replay.ts";
import type { GameScope } from "../../game-kit.ts";

export interface Restart {
  /** To the round's setup. */
  changes?: object;
  /** From a checkpoint. */
  isPartWay?: boolean;
  /** A stored round that is this very restart, if it has not been played since. */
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
  const retry = termsOfRetry(round.projector.terms, changes, seed);
  const rematch = await withLatestBots(scope, retry, parameters);
  const terms =
    rematch?.terms ?? (retry.practice && !isPartWay ? await forReal(game, retry) : retry);
  return startRound(game, terms, {
    sources: rematch?.sources ?? round.saver.details.sources,
    parameters,
    // A trial stays a trial. Whether the new round is a look is decided afresh.
    slot: slot?.untilTick === undefined ? slot : undefined,
  });
}

function wishFor({ setup: { level, mode, difficulty }, seats, seed }: RoundTerms): Wish {
  return { level, mode, difficulty, seats, seed };
}

/** Undefined where no bots play, or where one has been deleted and only its old code is left. */
async function withLatestBots(
  { game, kit }: GameScope,
  terms: RoundTerms,
  parameters?: Record<string, string | undefined>,
) {
  if (!parameters || !kit.amendWish) return undefined;
  try {
    const wish = await kit.amendWish(wishFor(terms), parameters);
    return { terms: await settleTerms(game, wish), sources: wish.sources };
  } catch (error) {
    if (error instanceof Failure && error.reason.kind === "missing-work") return undefined;
    throw error;
  }
}

/**
 * A taken-over round, played again from its start, is the player's own work. It is set up as the
 * menu would, without the replay's tuning or carried state, provided that the menu offers the level.
 */
async function forReal(game: GameId, terms: RoundTerms): Promise<RoundTerms> {
  const { setup, seed } = terms;
  if (modeOf(game, setup.mode).levels.kind === "custom") return { ...terms, practice: false };
  const isOffered =
    settleChoice(game, setup, seed, Date.now()).level === setup.level &&
    isReached(game, library.value.progress, setup.level);
  return isOffered ? settleTerms(game, wishFor(terms)) : terms;
}
