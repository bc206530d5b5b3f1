/** A round on a real level that never ends: the eagle, the lives and the reserve are all renewed. */

import type { TankSetup } from "../../../../src/games/tanks/model/setup.ts";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import type { TankState } from "../../../../src/games/tanks/rules/state.ts";
import { mashButtons } from "../../../worker/rounds.ts";

export const SILENCE = { oneShot() {}, sustain() {}, music() {} };

interface Config {
  seed: number;
  seconds: number;
  /** The players leave their controls alone. */
  idle?: boolean;
}

export function playEndlessly(
  setup: TankSetup,
  { seed, seconds, idle = false }: Config,
  watch: (state: TankState) => void,
) {
  const state = tanks.create(setup, seed);
  const reserve = [...state.reserve];
  for (const actions of mashButtons(
    "tanks",
    idle ? { ...setup, players: 0 } : setup,
    seconds * 60,
    seed,
  )) {
    tanks.step(state, actions, SILENCE);
    state.eagleStands = true;
    state.outcome = null;
    for (const player of state.players) player.lives = 3;
    if (state.reserve.length === 0) state.reserve = [...reserve];
    watch(state);
  }
  return state;
}
