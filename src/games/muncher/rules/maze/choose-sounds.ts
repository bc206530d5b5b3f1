import { ticks } from "../../../../shared/time.ts";
import type { MuncherSounds } from "../../model/snapshot.ts";
import { type Events, isEaten, type MazeState } from "../state.ts";

/** The share of the food that is left when the music grows tense. */
const LAST_STRETCH = 0.25;

export function chooseSounds(state: MazeState, events: Events): void {
  if (state.tick === 1) events.oneShot("start");
  const isRunning = state.phase === "playing" || state.phase === "gulp";
  events.music(isRunning ? trackOf(state) : null);
  if (!isRunning) return;
  if (isExpiring(state, state.fright)) events.sustain("fright-ending");
  if (state.keepers.some(isEaten)) events.sustain("scurry");
}

export function isExpiring({ setup }: MazeState, timer: number): boolean {
  return timer > 0 && timer <= ticks(setup.tuning.warning);
}

function trackOf({ fright, foodLeft, foodAtStart }: MazeState): MuncherSounds["music"] {
  if (fright > 0) return "chilli-rush";
  return foodLeft <= LAST_STRETCH * foodAtStart ? "maze-tense" : "maze";
}
