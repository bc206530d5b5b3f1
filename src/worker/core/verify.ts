/** Re-runs a replay from its first tick, and stops at the first sign of a different game. */

import { accept, refuse } from "../../shared/checked.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { actionsAt, type Claim, checkpointInterval } from "./recording.ts";
import { digest, type Run, startRun, stepRun } from "./run.ts";

/** Returns the run at the replay's last tick. `visit` sees it at the start and at each checkpoint. */
export function verify(claim: Claim, visit?: (run: Run) => void): Loaded<Run> {
  const { game, ticks, checkpoints } = claim;
  const interval = checkpointInterval(game);
  const run = startRun(game, claim.terms);
  const badCheckpoint = (checkpoint: number) =>
    refuse({ code: "bad-checkpoint", checkpoint, tick: run.tick });

  visit?.(run);
  while (run.tick < ticks) {
    // A game that is over too soon cannot reach the next checkpoint.
    if (game.result(run.state)) return badCheckpoint(Math.floor(run.tick / interval) + 1);
    stepRun(game, run, actionsAt(claim, run.tick));
    if (run.tick % interval !== 0) continue;
    const number = run.tick / interval;
    if (digest(game, run) !== checkpoints[number - 1]) return badCheckpoint(number);
    visit?.(run);
  }
  if (digest(game, run) !== claim.lastDigest) return badCheckpoint(checkpoints.length + 1);

  const result = game.result(run.state);
  if (result?.outcome !== claim.result?.outcome || result?.score !== claim.result?.score) {
    return refuse({ code: "wrong-ending", tick: ticks });
  }
  return accept(run);
}
