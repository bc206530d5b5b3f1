import type { Snapshot } from "../../../../shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import type { MuncherHud } from "../../model/snapshot.ts";
import { snapshotMaze } from "../maze/snapshot.ts";
import type { HuntState } from "../state.ts";
import { huntScores, isTurnOver } from "./scoring.ts";
import { turnCount } from "./turns.ts";

export function snapshotHunt(state: HuntState): Snapshot<MuncherHud> {
  const snapshot = snapshotMaze(state);
  const { turn, timeLeft, timesCaught } = state.hunt;
  const [pip] = state.heroes;
  snapshot.hud.players = huntScores(state).map((score) => ({ lives: 1, score }));
  snapshot.hud.hunt = {
    pip: pip.player,
    turn,
    turns: turnCount(state),
    secondsLeft: Math.ceil(timeLeft / TICKS_PER_SECOND),
    timesCaught,
    haul: isTurnOver(state) ? pip.tally.points : 0,
  };
  return snapshot;
}
