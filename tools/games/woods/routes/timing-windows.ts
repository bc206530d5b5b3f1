/**
 * Checks that a route is not frame-perfect. Each jump or slide is replayed early and late. It
 * passes if, by the next press, the hero is alive, has the same stars, and stands at the same
 * height within a tile of the same place. After the last press, the hero has to win.
 */

import { TILE } from "../../../../src/games/woods/model/level.ts";
import type { Inputs } from "../../../../src/games/woods/rules/autopilot/route.ts";
import { heroOf, playInputs } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";

/** Ticks either way: seven ticks in all, whose first and last are 100 ms apart. */
export const LEEWAY = 3;
export const SHIFTS = [LEEWAY, -LEEWAY, 2, -2, 1, -1];
/** Extra ticks in which a delayed hero may still reach the door. */
const OVERTIME = 30;

export interface Press {
  action: "jump" | "slide";
  tick: number;
  length: number;
}

export function pressesIn(inputs: Inputs): Press[] {
  return inputs.flatMap((held, tick) =>
    (["jump", "slide"] as const)
      .filter((action) => held.includes(action) && !inputs[tick - 1]?.includes(action))
      .map((action) => {
        let length = 1;
        while (inputs[tick + length]?.includes(action)) length++;
        return { action, tick, length };
      }),
  );
}

export function shifted(inputs: Inputs, { action, tick, length }: Press, shift: number): Inputs {
  return inputs.map((held, now) => {
    const isWithin = (first: number) => now >= first && now < first + length;
    if (isWithin(tick + shift)) return held.includes(action) ? held : [...held, action];
    return isWithin(tick) ? held.filter((other) => other !== action) : held;
  });
}

export function hasKeptUp(state: WoodsState, route: WoodsState): boolean {
  const [hero, model] = [heroOf(state), heroOf(route)];
  return (
    state.outcome !== "lost" &&
    state.stars === route.stars &&
    hero.grounded &&
    Math.abs(hero.y - model.y) < 1 &&
    Math.abs(hero.x - model.x) <= TILE
  );
}

export function goesOnToWin(state: WoodsState, inputs: Inputs): boolean {
  return playInputs(state, new Array(OVERTIME).fill(inputs.at(-1) ?? [])).outcome === "won";
}

/** The presses of a winning route that fail when they are made a little early or late. */
export function tightPresses(start: WoodsState, inputs: Inputs): Press[] {
  const presses = pressesIn(inputs);
  let state = start;
  return presses.filter((press, index) => {
    const [from, next] = [press.tick - LEEWAY, presses[index + 1]];
    const before = playInputs(state, inputs.slice(state.tick, from));
    const stretch = inputs.slice(from, next && next.tick - LEEWAY);
    state = playInputs(before, stretch);
    return !SHIFTS.every((shift) => {
      const after = playInputs(before, shifted(stretch, { ...press, tick: LEEWAY }, shift));
      return next ? hasKeptUp(after, state) : goesOnToWin(after, stretch);
    });
  });
}
