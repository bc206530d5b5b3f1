import { ticks } from "../../../../shared/time.ts";
import type { MuncherSounds } from "../../model/snapshot.ts";
import { type Events, isEaten, isHunt, type MazeState } from "../state.ts";

/** The share of the food that is left when the music grows tense. */
const LAST_STRETCH = 0.25;

export function chooseSounds(state: MazeState, events: Events): void {
  if (state.tick === 1) events.oneShot("start");
  const isRunning = state.phase === "playing" || state.phase === "gulp";
  // A hunt's turns are shorter than its tune, which plays on between them.
  const isBetweenTurns = isHunt(state) && state.hunt.turn > 0 && state.phase === "ready";
  const hasMusic = isRunning || isBetweenTurns || state.phase === "turn-over";
  events.music(hasMusic ? trackOf(state) : null);
  if (!isRunning) return;
  if (isExpiring(state, state.fright)) events.sustain("fright-ending");
  if (state.keepers.some(isEaten)) events.sustain("scurry");
}

export function isExpiring({ setup }: MazeState, timer: number): boolean {
  return timer > 0 && timer <= ticks(setup.tuning.warning);
}

function trackOf(state: MazeState): MuncherSounds["music"] {
  if (state.fright > 0) return "chilli-rush";
  if (isHunt(state)) return "hunt";
  return state.foodLeft <= LAST_STRETCH * state.foodAtStart ? "maze-tense" : "maze";
}
