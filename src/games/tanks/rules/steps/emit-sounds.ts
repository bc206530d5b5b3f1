/** The start jingle, looping sounds, and music that gets tenser as the enemy reserve shrinks. */

import { type Battle, type Events, isActive, playerTanks, type TankState } from "../state.ts";

export function emitSounds(state: TankState, events: Events): void {
  if (state.tick === 1) events.oneShot("start");
  if (state.outcome) {
    events.music(null);
    return;
  }
  const reserve = state.reserve.length;
  events.music(reserve < 5 ? "battle-final" : reserve < 10 ? "battle-tense" : "battle");
  emitEngines(state, events);
  if (state.freeze > 0) events.sustain("ticking");
}

export function emitEngines(state: Battle, events: Events): void {
  const tanks = playerTanks(state).filter(isActive);
  if (tanks.some((tank) => tank.moving && !tank.sliding)) events.sustain("engine-drive");
  else if (tanks.length > 0) events.sustain("engine-idle");
  if (tanks.some((tank) => tank.sliding)) events.sustain("slide");
}
