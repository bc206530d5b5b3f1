/**
 * A best-first search over whole moves, drawn towards the next stop of an itinerary. Work waits in
 * the tile where the hero stands, and a tile that has had much work done in it gives way to others,
 * so that a dead end cannot hold the search. Beside each state go its doubles, who made the last
 * press a little early or late. A state is given up as soon as one of them is lost.
 */

import { TILE } from "../../../../src/games/woods/model/level.ts";
import type { Inputs } from "../../../../src/games/woods/rules/autopilot/route.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import type { Terrain } from "../../../../src/shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../../src/worker/core/time.ts";
import { Frontier } from "./frontier.ts";
import { distanceTo, nextStop, type Stop } from "./itinerary.ts";
import { type Batch, batchesFrom } from "./moves.ts";
import { perform } from "./perform.ts";
import { type Setback, Setbacks } from "./setbacks.ts";
import { likenessOf } from "./surroundings.ts";
import { heroOf, played } from "./trial.ts";
import { goesOnToWin, hasKeptUp, type Press, SHIFTS, shifted } from "./windows.ts";

interface Node {
  parent: Node | null;
  state: WoodsState;
  /** The move that led here. */
  inputs: Inputs;
  press: Press | undefined;
  cost: number;
  stop: number;
  /** Ticks of running still to go. */
  remaining: number;
  doubles: WoodsState[];
}

export type Search =
  | { isFound: true; inputs: Inputs }
  | { isFound: false; inputs: Inputs; stop: number; setbacks: Setback[] };

/** How much more a tick still to go counts than a tick spent. */
const HASTE = 2;
/** Ticks of play tried without getting any further, after which the search gives up. */
const TIMEOUT_SECONDS = 1_000_000;

export function searchRoute(start: WoodsState, stops: Stop[]): Search {
  const frontier = new Frontier<{ node: Node; batch?: Batch }>();
  const seen = new Set<string>();
  const terrains = new Map<string, Terrain>();
  const setbacks = new Setbacks();
  const [cost, stop, remaining] = [0, 0, Number.MAX_VALUE];
  let best: Node = {
    ...{ parent: null, state: start, inputs: [], press: undefined },
    ...{ cost, stop, remaining, doubles: [] },
  };
  let effort = 0;

  function offer(node: Node, batch?: Batch): void {
    const { x, y } = heroOf(node.state);
    const place = `${node.stop} ${Math.floor(x / TILE)} ${Math.floor(y / TILE)}`;
    frontier.add(
      place,
      { node, batch },
      node.cost + (batch?.reluctance ?? 0) + HASTE * node.remaining,
    );
  }

  function expand(parent: Node, { moves, reluctance }: Batch): number {
    const canPress = parent.doubles.every((double) => hasKeptUp(double, parent.state));
    let work = 0;
    for (const move of moves()) {
      if (move.press && !canPress) continue;
      const { state, inputs, cost } = perform(parent.state, move);
      work += inputs.length;
      const stop = nextStop(stops, state);
      const remaining = remainingFrom(state, stops, stop);
      if (state.outcome === "lost") setbacks.note(state.loss ?? "fell", state);
      else if (remaining === Number.POSITIVE_INFINITY) setbacks.note("stranded", state);
      else {
        if (state.terrain !== parent.state.terrain) shareTerrain(state, terrains);
        const total = parent.cost + reluctance + cost;
        offer({
          parent,
          state,
          inputs,
          press: move.press,
          cost: total,
          stop,
          remaining,
          doubles: [],
        });
      }
    }
    return work;
  }

  for (const batch of batchesFrom(start)) offer({ ...best, remaining: 1e5 }, batch);
  while (effort < TIMEOUT_SECONDS) {
    const job = frontier.take();
    if (!job) break;
    const { node, batch } = job;
    let work = 1;
    const likeness = batch ? "" : `${node.stop} ${likenessOf(node.state)}`;
    if (batch) {
      work += expand(node, batch);
    } else if (!seen.has(likeness)) {
      work += node.inputs.length * SHIFTS.length;
      if (!bringDoubles(node)) setbacks.note("tight", node.parent?.state ?? start);
      else if (node.state.outcome) return { isFound: true, inputs: inputsTo(node) };
      else {
        seen.add(likeness);
        for (const next of batchesFrom(node.state)) offer(node, next);
        if (
          node.stop > best.stop ||
          (node.stop === best.stop && node.remaining < best.remaining - 1)
        ) {
          best = node;
          effort = 0;
        }
      }
    }
    effort += work;
    frontier.charge(work);
  }
  const near = setbacks.near(heroOf(best.state));
  return { isFound: false, inputs: inputsTo(best), stop: best.stop, setbacks: near };
}

function remainingFrom(state: WoodsState, stops: Stop[], index: number): number {
  const stop = stops[index];
  if (!stop) return 0;
  if (state.outcome) return index === stops.length - 1 ? 0 : Number.POSITIVE_INFINITY;
  // A state from which the door is out of reach is no use, however near the next prize is.
  if (distanceTo(stops.at(-1) ?? stop, state) === Number.POSITIVE_INFINITY) {
    return Number.POSITIVE_INFINITY;
  }
  return ((distanceTo(stop, state) + stop.onward) * TICKS_PER_SECOND) / state.setup.tuning.run;
}

/** Returns whether they all came through the move. */
function bringDoubles(node: Node): boolean {
  const { parent, press, inputs, state } = node;
  if (!parent) return true;
  const trials = press
    ? SHIFTS.map((shift) => () => played(parent.state, shifted(inputs, press, shift)))
    : parent.doubles.map((double) => () => played(double, inputs));
  for (const trial of trials) {
    const double = trial();
    if (state.outcome ? !goesOnToWin(double, inputs) : hasStrayed(double, state)) return false;
    node.doubles.push(double);
  }
  return true;
}

function hasStrayed(double: WoodsState, state: WoodsState): boolean {
  const [hero, model] = [heroOf(double), heroOf(state)];
  if (double.outcome || Math.abs(hero.x - model.x) > TILE) return true;
  return model.grounded && (Math.abs(hero.y - model.y) >= TILE || double.stars < state.stars);
}

/** Many states clear the same cells, and a terrain is too large for each to keep its own. */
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
