/** Shells of different sides cancel. They pass through a mate, and cannot hurt their own eagle. */

import { ticks } from "../../../../shared/time.ts";
import { shuffled } from "../../../../worker/core/random.ts";
import { sideOf } from "../../model/contest/modes.ts";
import { BULLET_RADIUS, positionOf } from "../../model/geometry.ts";
import { STOPS_BULLETS, tilesUnder } from "../../model/terrain.ts";
import type { Bullet, Events } from "../state.ts";
import { advanceBullets, cancelOpposing } from "../steps/fly-bullets.ts";
import { isStruck, pierces } from "../steps/hit-tanks.ts";
import { breakBricks, surfaceOf } from "../steps/hit-terrain.ts";
import { destroyTank } from "./destroy-tank.ts";
import { hitEagle } from "./eagles.ts";
import type { ContestState, Rival } from "./state.ts";

export function flyShells(state: ContestState, events: Events): void {
  const sideOfSeat = (seat: number) => sideOf(state.setup.mode, seat);
  advanceBullets(state, (shell) => {
    const shooter = state.players[shell.player];
    if (!shooter) return;
    cancelOpposing(state, shell, sideOfSeat, events);
    if (!shell.spent) hitTerrain(state, shell, shooter, events);
    if (!shell.spent) hitRival(state, shell, shooter, events);
  });
}

function hitTerrain(state: ContestState, shell: Bullet, shooter: Rival, events: Events): void {
  const tiles = tilesUnder(state.terrain, shell, BULLET_RADIUS);
  if (!(tiles & STOPS_BULLETS)) return;
  shell.spent = true;
  const struck = surfaceOf(tiles);
  if (struck === "brick") breakBricks(state.terrain, shell);
  if (struck === "eagle") hitEagle(state, shell, shooter, events);
  else events.oneShot(struck, { ...positionOf(shell), player: shooter.index });
}

function hitRival(state: ContestState, shell: Bullet, shooter: Rival, events: Events): void {
  const struck = state.players.filter(
    ({ side, tank }) => side !== shooter.side && isStruck(tank, shell),
  );
  // A shell between two tanks touches both.
  const [target] = shuffled(state.random, struck);
  if (!target?.tank || !pierces(state, shell, target.tank, events)) return;
  const { tank, index } = target;
  if (--target.hits > 0) {
    tank.shield = ticks(state.setup.tuning.recovery);
    events.oneShot("armour", { ...positionOf(tank), player: index, value: tank.id });
  } else {
    shooter.kills++;
    destroyTank(state, target, tank, events);
  }
}
