/** The music and the countdown, which follow the clock on the screen. */

import { TICKS_PER_SECOND } from "../model/time.ts";
import { type ArenaState, atTank, type Events } from "./state.ts";

const FINAL_SECONDS = 30;
const COUNTDOWN_SECONDS = 5;

export function emitMatchSounds({ setup, tick, tanks, verdict }: ArenaState, events: Events): void {
  if (tick === 1) for (const tank of tanks) events.oneShot("spawn", atTank(tank));
  if (verdict) {
    events.music(null);
    return;
  }
  const secondsLeft = (setup.map.ticks - tick) / (TICKS_PER_SECOND * setup.pace);
  const isFinal = secondsLeft <= FINAL_SECONDS && tick > setup.map.ticks / 2;
  events.music(isFinal && setup.map.goal.kind === "lead" ? "final" : "match");
  if (Number.isInteger(secondsLeft) && secondsLeft <= COUNTDOWN_SECONDS)
    events.oneShot("countdown");
}
