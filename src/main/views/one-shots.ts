/** When a frame's one-shots happened, so that their effects start on time. */

import type { GameEvent, OneShot, SoundNames } from "../../shared/events.ts";

/** In ticks: tick 5 runs from moment 4 to moment 5. */
export function eventTime({ tick, moment = 0 }: OneShot): number {
  return tick - 1 + moment;
}

/**
 * Each with the game second at which it `began`. One that a rollback reveals late begins at
 * `shownTick`, or a short effect would be over before it was seen.
 */
export function oneShotsIn<Sounds extends SoundNames>(
  events: readonly GameEvent[],
  ticksPerSecond: number,
  shownTick = 0,
) {
  return events
    .filter((event) => event.kind === "one-shot")
    .map((shot) => ({
      shot: shot as OneShot<Sounds["oneShot"]>,
      began: Math.max(eventTime(shot), shownTick) / ticksPerSecond,
    }));
}
