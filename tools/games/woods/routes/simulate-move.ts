import { Chapter } from "../../../../src/games/woods/model/level.ts";
import type { Inputs } from "../../../../src/games/woods/rules/autopilot/route.ts";
import {
  cloneState,
  heroOf,
  playTick,
} from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import type { Move } from "./moves.ts";
import { LEEWAY } from "./timing-windows.ts";

interface MoveResult {
  state: WoodsState;
  inputs: Inputs;
  /** In ticks of running. */
  cost: number;
}

const LONGEST = 240;
/** For each tick. Waiting is cheap, or the search would try all else before waiting for a board. */
const COST = { moving: 1, waiting: 0.12, blocked: 3 };

export function simulateMove(from: WoodsState, move: Move): MoveResult {
  const state = cloneState(from);
  const hero = heroOf(state);
  const isAutomatic = state.setup.map.chapter === Chapter.run;
  const inputs: Inputs = [];
  let cost = 0;
  // After a jump, stay grounded until a late version of the same jump would have landed too.
  let settling = 0;
  for (let tick = 0; tick < LONGEST && !state.outcome; tick++) {
    const held = heldAt(move, tick);
    const wasFalling = hero.vy >= 0;
    playTick(state, held);
    inputs.push(held);

    const isSteering = isAutomatic
      ? hero.x !== heroOf(from).x || hero.vx !== 0
      : steerAt(move, tick);
    if (isSteering && hero.vx === 0) cost += COST.blocked;
    else cost += isSteering || isAutomatic || !hero.grounded ? COST.moving : COST.waiting;
    settling = hero.grounded ? settling - 1 : move.press ? LEEWAY + 1 : 0;
    const hasBounced = wasFalling && hero.vy === -state.setup.tuning.bounceSpeed;
    if (tick + 1 >= move.ticks && (hasBounced || (hero.grounded && settling <= 0))) break;
  }
  return { state, inputs, cost };
}

function steerAt({ steer, turnAt = LONGEST, turnTo = 0 }: Move, tick: number): number {
  return tick < turnAt ? steer : turnTo;
}

function heldAt(move: Move, tick: number): string[] {
  const { press, throwAt } = move;
  const steer = steerAt(move, tick);
  const held = steer === 0 ? [] : [steer > 0 ? "right" : "left"];
  if (press && tick >= press.tick && tick < press.tick + press.length) held.push(press.action);
  if (tick === throwAt) held.push("fire");
  return held;
}
