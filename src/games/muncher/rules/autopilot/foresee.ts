/**
 * The likely case: it plays the chase forward a cell at a time, knowing the keepers' minds as a
 * practised player does. It cannot see whether they scatter or chase, so it tries both.
 */

import type { DirectionName } from "../../../../shared/actions.ts";
import { REVERSE } from "../../model/cells.ts";
import { CELL, Flag, Food } from "../../model/snapshot.ts";
import { exitTowards, type Hunt, type Hunter, targetOf } from "../maze/targets.ts";
import { pastMiddle } from "../motion.ts";
import type { Order } from "../state.ts";
import type { Place, Way } from "./paths.ts";
import type { Sight } from "./sight.ts";

/** Cells. */
export const FORESIGHT = 20;

interface Guess extends Hunter {
  place: Place;
  facing: DirectionName;
  /** Cells past the middle of its place. */
  past: number;
  /** Seconds from now for which it flees. */
  flees: number;
}

/** For how many cells Pip could stay free after setting off this way. */
export function foresee(sight: Sight, way: Way): number {
  const { setup, paths, hero, here, fright } = sight;
  const guesses = setup.tuning.keepers.flatMap(({ kind, corner }, index): Guess[] => {
    const keeper = sight.keepers[index];
    if (!keeper || keeper.flags & (Flag.eaten | Flag.waiting)) return [];
    const outside = paths.placeAt(keeper);
    const place = outside ?? paths.doorstep;
    const past = outside ? pastMiddle(keeper) / CELL : keeper.y / CELL - place.row - 0.5;
    const flees = keeper.flags & Flag.fleeing ? fright : 0;
    const { column, row } = place;
    return [
      { kind, corner, column, row, place, facing: outside ? keeper.facing : "down", past, flees },
    ];
  });
  // Pip has just entered his cell: he must cross it to go on, but can turn back at once.
  const isBack = way.direction === REVERSE[hero.facing];
  const first = isBack ? way : { direction: hero.facing, to: here };
  const under = (order: Order) => run(sight, order, guesses, first, 0, isBack ? undefined : [way]);
  return Math.min(under("chase"), under("scatter"));
}

function run(
  sight: Sight,
  order: Order,
  before: Guess[],
  { direction, to: place }: Way,
  steps: number,
  onward = place.ways.filter((way) => way.direction !== REVERSE[direction]),
): number {
  const { setup, partners, food } = sight;
  const time = steps / setup.tuning.speeds.hero;
  const heroes = [{ column: place.column, row: place.row, facing: direction }, ...partners];
  const hunt = { setup, order, keepers: before, heroes };
  const after = before.map((guess) => advance(hunt, guess, time));
  const catches = (guess: Guess) => guess.place === place && guess.flees <= time;
  if (before.some(catches)) return steps;
  if (steps === FORESIGHT || food[place.index] === Food.chilli) return FORESIGHT;
  if (after.some(catches)) return steps;

  let longest = steps;
  for (const way of onward) {
    if (longest < FORESIGHT) longest = Math.max(longest, run(sight, order, after, way, steps + 1));
  }
  return longest;
}

/** Where a keeper gets to while Pip crosses one cell. */
function advance(hunt: Hunt, before: Guess, time: number): Guess {
  const { speeds } = hunt.setup.tuning;
  const guess = { ...before };
  const speed = guess.place.isTunnel
    ? speeds.tunnel
    : guess.flees > time
      ? speeds.fleeing
      : speeds.keeper;
  for (let left = speed / speeds.hero; left > 0; ) {
    if (guess.past === 0) guess.facing = exitOf(hunt, guess);
    const next = guess.past < 0 ? 0 : 0.5;
    const leg = Math.min(left, next - guess.past);
    guess.past = leg < left ? next : guess.past + leg;
    left -= leg;
    if (guess.past < 0.5) continue;
    guess.place = guess.place.ways.find((way) => way.direction === guess.facing)?.to ?? guess.place;
    guess.column = guess.place.column;
    guess.row = guess.place.row;
    guess.past = -0.5;
  }
  return guess;
}

function exitOf(hunt: Hunt, guess: Guess): DirectionName {
  const back = REVERSE[guess.facing];
  const exits = guess.place.ways.map((way) => way.direction).filter((exit) => exit !== back);
  return (exits.length > 1 ? exitTowards(targetOf(hunt, guess), guess, exits) : exits[0]) ?? back;
}
