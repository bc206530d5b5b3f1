/** Touching a fleeing keeper eats it, for doubling points. Any other keeper catches the hero. */

import { ticks } from "../../../../shared/time.ts";
import { CELL } from "../../model/snapshot.ts";
import { gapBetween, standingOn } from "../motion.ts";
import {
  type Events,
  freeHeroes,
  type Hero,
  isEaten,
  isSteered,
  type Keeper,
  type MazeState,
  pausePlay,
} from "../state.ts";
import { award } from "./award.ts";

export function collideWithKeepers(state: MazeState, events: Events): void {
  // Eating the last seed takes priority over being caught on the same tick.
  if (state.foodLeft === 0) return;
  for (const keeper of state.keepers) {
    for (const hero of freeHeroes(state)) {
      if (!touches(state, keeper, hero)) continue;
      if (keeper.isFleeing) eatKeeper(state, hero, keeper, events);
      else if (hero.shield === 0) catchHero(state, hero, events);
    }
  }
}

export function touches({ setup }: MazeState, keeper: Keeper, hero: Hero): boolean {
  return !isEaten(keeper) && gapBetween(setup.map.ground, hero, keeper) < setup.tuning.reach * CELL;
}

function eatKeeper(state: MazeState, hero: Hero, keeper: Keeper, events: Events): void {
  const { points, waits } = state.setup.tuning;
  const value = points.keepers[Math.min(state.streak, points.keepers.length - 1)] ?? 0;
  // A player may have been cutting a corner, and the way home keeps to the middle of the path.
  if (isSteered(keeper)) Object.assign(keeper, standingOn(keeper, keeper.facing));
  keeper.isFleeing = false;
  keeper.activity = keeper.activity === "leaving" ? "entering" : "homing";
  keeper.mustReverse = keeper.activity === "entering";
  state.streak++;
  state.hasFeasted ||= state.streak === state.keepers.length;
  hero.tally.keepers++;
  events.oneShot("keeper-eaten", { x: keeper.x, y: keeper.y, player: hero.player, value });
  award(state, hero, value, events);
  pausePlay(state, "gulp", ticks(waits.gulp));
}

function catchHero(state: MazeState, hero: Hero, events: Events): void {
  hero.caught = 0;
  hero.lives--;
  hero.isMoving = false;
  hero.turn = null;
  state.wasCaught = true;
  events.oneShot("caught", { x: hero.x, y: hero.y, player: hero.player });
}
