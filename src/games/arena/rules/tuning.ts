import type { Tuning } from "../model/setup.ts";

/** Times are in ticks of 200 ms, lengths in units, and speeds in units a tick. */
export const TUNING: Tuning = {
  health: 100,
  /** A shot needs more than its cost, and nitro at least its cost. Each recovers by 1 a tick. */
  armed: { most: 30, cost: 10 },
  stamina: { most: 60, cost: 10 },
  /** How long any call of nitro stops stamina recovering. */
  staminaPause: 10,
  nitroGears: 2,
  /** Above this speed a tank has inertia. */
  skidSpeed: 2,
  recoil: 1,
  /** Its damage is multiplied by `fading` for each whole tick that it has flown. */
  shell: { speed: 18, damage: 40, fading: 0.95 },
  immortality: 10,
  respawn: 10,
  /** `factor` multiplies the damage of shells fired under it. */
  powerUp: { lasts: 50, returns: 50, factor: 2 },
  /** How long a lesson runs on once it is decided. */
  ending: 6,
};
