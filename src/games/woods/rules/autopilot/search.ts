/** A best-first search through the real rules, for a few moves that the hero survives. */

import type { WoodsState } from "../state.ts";
import type { Move } from "./moves.ts";
import type { Inputs } from "./route.ts";
import { cloneState, heroOf, playTick } from "./simulation.ts";

/** Work that can be spread over ticks. It yields the number of ticks that it has just simulated. */
export type Task<Result> = Generator<number, Result, void>;

/** Whether a plan must not pass through this state. */
export type Veto = (state: WoodsState) => boolean;

export interface Goal {
  /** In pixels. More is better. */
  progressOf(state: WoodsState): number;
  isReached(state: WoodsState): boolean;
  /** The pixels of progress that a tick is worth. */
  tickCost: number;
  /** Simulated ticks, after which the search gives up. */
  budget: number;
}

interface Node {
  state: WoodsState;
  /** The inputs of each move that led here. */
  path: Inputs[];
  cost: number;
  promise: number;
}

const LONGEST_MOVE = 150;

export function hasFailed(state: WoodsState): boolean {
  return state.loss !== null || heroOf(state).status === "fallen";
}

/** The inputs of each move, or null if the budget ran out. */
export function* search(
  start: WoodsState,
  moves: readonly Move[],
  goal: Goal,
  isVetoed: Veto,
): Task<Inputs[] | null> {
  const open: Node[] = [{ state: start, path: [], cost: 0, promise: 0 }];
  const seen = new Set<string>();
  let budget = goal.budget;
  for (let node = open.pop(); node && budget > 0; node = open.pop()) {
    const isDone =
      node.state.outcome === "won" || (node.path.length > 0 && goal.isReached(node.state));
    if (isDone) return node.path;
    for (const move of moves) {
      const state = cloneState(node.state);
      const inputs = playMove(state, move, isVetoed);
      budget -= inputs.length;
      yield inputs.length;
      const key = keyOf(state);
      if (hasFailed(state) || isVetoed(state) || seen.has(key)) continue;
      seen.add(key);
      const cost = node.cost + move.cost + inputs.length * goal.tickCost;
      open.push({
        state,
        path: [...node.path, inputs],
        cost,
        promise: goal.progressOf(state) - cost,
      });
    }
    open.sort((one, other) => one.promise - other.promise);
  }
  return null;
}

/** Stops at a state that is vetoed. */
function playMove(state: WoodsState, move: Move, isVetoed: Veto): Inputs {
  const inputs: Inputs = [];
  while (!state.outcome && inputs.length < LONGEST_MOVE) {
    if (inputs.length >= move.length && heroOf(state).grounded) break;
    const held = move.heldAt(inputs.length);
    playTick(state, held);
    inputs.push(held);
    if (isVetoed(state)) break;
  }
  return inputs;
}

/** States that are this much alike are searched once. */
function keyOf(state: WoodsState): string {
  const { x, y, slid } = heroOf(state);
  return [x >> 2, y >> 3, state.tick >> 4, slid > 0, state.acorns.length].join();
}
