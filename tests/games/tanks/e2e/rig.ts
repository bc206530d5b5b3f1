/** Tank Battle, as the game in which the arcade's shared features are tried. */

import { expect } from "@playwright/test";
import type { TankState } from "../../../../src/games/tanks/rules/state.ts";
import { type Arcade, eventually } from "../../../e2e/rig/arcade.ts";
import { type Recording, recordDemo } from "../../../e2e/rig/recordings.ts";

export type { TankState };

/** On easy, nobody can end the round by a stray shot at the eagle. */
export const SOLO = "#/tanks/play?level=1&players=1&seed=7&difficulty=easy";
export const PAIR = "#/tanks/play?level=1&players=2&seed=7&difficulty=easy";

export async function wonRound(): Promise<Recording> {
  const recording = await recordDemo("tanks", 1, 1);
  expect(recording.replay.result?.outcome).toBe("won");
  return recording;
}

export async function stateOf(arcade: Arcade): Promise<TankState> {
  return (await arcade.round<TankState>()).state;
}

/** Waits until every player's tank has appeared, and returns where they stand. */
export async function readyTanks(arcade: Arcade) {
  const tanks = async () => (await stateOf(arcade)).players.map(({ tank }) => tank);
  await eventually(async () => (await tanks()).every((tank) => tank?.appearing === 0)).toBe(true);
  return tanks();
}
