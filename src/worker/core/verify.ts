/** Re-simulates a replay from its first tick, and stops at the first desync. */

import { accept, refuse } from "../../shared/checked.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { actionsAt, checkpointInterval, type ParsedReplay } from "./recording.ts";
import { digest, type Run, startRun, stepRun } from "./run.ts";

/** Returns the run at the replay's last tick. `visit` sees it at the start and at each checkpoint. */
export function verify(parsed: ParsedReplay, visit?: (run: Run) => void): Loaded<Run> {
  const { game, ticks, checkpoints } = parsed;
  const interval = checkpointInterval(game);
  const run = startRun(game, parsed.config);
  const badCheckpoint = (checkpoint: number) =>
    refuse({ code: "bad-checkpoint", checkpoint, tick: run.tick });

  visit?.(run);
  while (run.tick < ticks) {
    // A game that is over too soon cannot reach the next checkpoint.
    if (game.result(run.state)) return badCheckpoint(Math.floor(run.tick / interval) + 1);
    stepRun(game, run, actionsAt(parsed, run.tick));
    if (run.tick % interval !== 0) continue;
    const number = run.tick / interval;
    if (digest(game, run) !== checkpoints[number - 1]) return badCheckpoint(number);
    visit?.(run);
  }
  if (digest(game, run) !== parsed.lastDigest) return badCheckpoint(checkpoints.length + 1);

  const result = game.result(run.state);
  if (result?.outcome !== parsed.result?.outcome || result?.score !== parsed.result?.score) {
    return refuse({ code: "wrong-ending", tick: ticks });
  }
  return accept(run);
}
