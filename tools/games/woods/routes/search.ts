/**
 * A best-first search over whole moves, towards the next waypoint. Jobs are bucketed by the hero's
 * tile, and heavily searched tiles lose priority, so that a dead end cannot stall the search. Each
 * node carries variants that made the last press slightly early or late, and is dropped if any of
 * them fails.
 */

import { TILE } from "../../../../src/games/woods/model/level.ts";
import type { Inputs } from "../../../../src/games/woods/rules/autopilot/route.ts";
import { heroOf, playInputs } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import type { Terrain } from "../../../../src/shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../../src/shared/time.ts";
import { type Failure, FailureLog } from "./failure-log.ts";
import { Frontier } from "./frontier.ts";
import { type Batch, batchesFrom } from "./moves.ts";
import { simulateMove } from "./simulate-move.ts";
import { stateKey } from "./surroundings.ts";
import { goesOnToWin, hasKeptUp, type Press, SHIFTS, shifted } from "./timing-windows.ts";
import { distanceTo, nextWaypoint, type Waypoint } from "./waypoints.ts";

interface Node {
  parent: Node | null;
  state: WoodsState;
  /** The move that led here. */
  inputs: Inputs;
  press: Press | undefined;
  cost: number;
  waypoint: number;
  /** Ticks of running still to go. */
  remaining: number;
  variants: WoodsState[];
}

export type Search =
  | { isFound: true; inputs: Inputs }
  | { isFound: false; inputs: Inputs; waypoint: number; failures: Failure[] };

/** The heuristic's weight, as in weighted A*. */
const HEURISTIC_WEIGHT = 2;
/** Ticks of play tried without getting any further, after which the search gives up. */
const MAX_STALLED_TICKS = 1_000_000;

export function searchRoute(start: WoodsState, waypoints: Waypoint[]): Search {
  const frontier = new Frontier<{ node: Node; batch?: Batch }>();
  const seen = new Set<string>();
  const terrains = new Map<string, Terrain>();
  const failures = new FailureLog();
  const [cost, waypoint, remaining] = [0, 0, Number.MAX_VALUE];
  let best: Node = {
    ...{ parent: null, state: start, inputs: [], press: undefined },
    ...{ cost, waypoint, remaining, variants: [] },
  };
  let effort = 0;

  function offer(node: Node, batch?: Batch): void {
    const { x, y } = heroOf(node.state);
    const place = `${node.waypoint} ${Math.floor(x / TILE)} ${Math.floor(y / TILE)}`;
    const rank = node.cost + (batch?.penalty ?? 0) + HEURISTIC_WEIGHT * node.remaining;
    frontier.add(place, { node, batch }, rank);
  }

  function expand(parent: Node, { moves, penalty }: Batch): number {
    const canPress = parent.variants.every((variant) => hasKeptUp(variant, parent.state));
    let work = 0;
    for (const move of moves()) {
      if (move.press && !canPress) continue;
      const { state, inputs, cost } = simulateMove(parent.state, move);
      work += inputs.length;
      const waypoint = nextWaypoint(waypoints, state);
      const remaining = remainingFrom(state, waypoints, waypoint);
      if (state.outcome === "lost") failures.note(state.loss ?? "fell", state);
      else if (remaining === Number.POSITIVE_INFINITY) failures.note("stranded", state);
      else {
        if (state.terrain !== parent.state.terrain) shareTerrain(state, terrains);
        const progress = { cost: parent.cost + penalty + cost, waypoint, remaining };
        offer({ parent, state, inputs, press: move.press, ...progress, variants: [] });
      }
    }
    return work;
  }

  for (const batch of batchesFrom(start)) offer({ ...best, remaining: 1e5 }, batch);
  while (effort < MAX_STALLED_TICKS) {
    const job = frontier.take();
    if (!job) break;
    const { node, batch } = job;
    let work = 1;
    const key = batch ? "" : `${node.waypoint} ${stateKey(node.state)}`;
    if (batch) {
      work += expand(node, batch);
    } else if (!seen.has(key)) {
      work += node.inputs.length * SHIFTS.length;
      if (!advanceVariants(node)) failures.note("tight", node.parent?.state ?? start);
      else if (node.state.outcome) return { isFound: true, inputs: inputsTo(node) };
      else {
        seen.add(key);
        for (const next of batchesFrom(node.state)) offer(node, next);
        if (
          node.waypoint > best.waypoint ||
          (node.waypoint === best.waypoint && node.remaining < best.remaining - 1)
        ) {
          best = node;
          effort = 0;
        }
      }
    }
    effort += work;
    frontier.charge(work);
  }
  const near = failures.near(heroOf(best.state));
  return { isFound: false, inputs: inputsTo(best), waypoint: best.waypoint, failures: near };
}

function remainingFrom(state: WoodsState, waypoints: Waypoint[], index: number): number {
  const waypoint = waypoints[index];
  if (!waypoint) return 0;
  if (state.outcome) return index === waypoints.length - 1 ? 0 : Number.POSITIVE_INFINITY;
  // A state from which the door is out of reach is no use, however near the next prize is.
  if (distanceTo(waypoints.at(-1) ?? waypoint, state) === Number.POSITIVE_INFINITY) {
    return Number.POSITIVE_INFINITY;
  }
  return (
    ((distanceTo(waypoint, state) + waypoint.onward) * TICKS_PER_SECOND) / state.setup.tuning.run
  );
}

/** Plays the move for each timing variant. Returns whether all of them succeeded. */
function advanceVariants(node: Node): boolean {
  const { parent, press, inputs, state } = node;
  if (!parent) return true;
  const trials = press
    ? SHIFTS.map((shift) => () => playInputs(parent.state, shifted(inputs, press, shift)))
    : parent.variants.map((variant) => () => playInputs(variant, inputs));
  for (const trial of trials) {
    const variant = trial();
    if (state.outcome ? !goesOnToWin(variant, inputs) : hasStrayed(variant, state)) return false;
    node.variants.push(variant);
  }
  return true;
}

function hasStrayed(variant: WoodsState, state: WoodsState): boolean {
  const [hero, model] = [heroOf(variant), heroOf(state)];
  if (variant.outcome || Math.abs(hero.x - model.x) > TILE) return true;
  return model.grounded && (Math.abs(hero.y - model.y) >= TILE || variant.stars < state.stars);
}

/** Interns equal terrains, which are too large to keep one per state. */
function shareTerrain(state: WoodsState, terrains: Map<string, Terrain>): void {
  let sum = 0;
  const { cells, revision } = state.terrain;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) sum += cell * cell;
  const name = `${revision} ${sum}`;
  state.terrain = terrains.get(name) ?? state.terrain;
  terrains.set(name, state.terrain);
}

function inputsTo(last: Node): Inputs {
  const moves: Inputs[] = [];
  for (let node: Node | null = last; node; node = node.parent) moves.push(node.inputs);
  return moves.reverse().flat();
}
