/** Worst-case bounds on what other tanks and bullets can do during the flight of a shot. */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import {
  BONUS_RADIUS,
  BULLET_RADIUS,
  HALF_CELL,
  separation,
  TANK_RADIUS,
} from "../../model/geometry.ts";
import { BONUS_KINDS, Flag, NO_PLAYER } from "../../model/snapshot.ts";
import { Tile, tilesUnder, WALLS } from "../../model/terrain.ts";
import { HIT_REACH, MUZZLE } from "../reach.ts";
import { collisionTime, leg, NEVER, standing } from "./course.ts";
import { clearanceFor } from "./forecast.ts";
import { hasLastingFlag, type SeenBullet, type SeenTank, type WorldView } from "./world-view.ts";

/** A bullet this near a place may break the brick that lies there. */
const BRICK_REACH = HALF_CELL + 2 * BULLET_RADIUS;
/** One shot can clear this much brick from another's path, even from a slanting one. */
const BRICK_LAYER = 2 * HALF_CELL;

function isHeld({ setup }: WorldView, enemy: SeenTank, time: number): boolean {
  return hasLastingFlag(enemy, Flag.frozen) && time < ticks(setup.tuning.bonuses.blinks);
}

/** How far an enemy could get. One that is stopped between lanes may snap to either as it turns. */
export function maxDrift(world: WorldView, enemy: SeenTank, time: number): number {
  if (isHeld(world, enemy, time)) return 0;
  const drive = enemy.speed * (time + 1);
  const isBetweenLanes = enemy.x % HALF_CELL !== 0 || enemy.y % HALF_CELL !== 0;
  const maySnap =
    isBetweenLanes &&
    (!(enemy.flags & Flag.moving) ||
      clearanceFor(world, enemy, enemy, enemy.direction, enemy.speed) < enemy.speed);
  return drive + (maySnap ? HALF_CELL : 0);
}

/** Call the result in order along one flight. It tells whether a wall has certainly stopped it. */
export function createWallTest(
  world: WorldView,
  radius: number,
): (place: Point, time: number) => boolean {
  let layers = 0;
  let lastLayer = -NEVER;
  let breakers = 0;
  return (place, time) => {
    const tiles = tilesUnder(world.terrain, place, radius);
    // The shovel's steel may turn back to brick at any moment.
    if (tiles & Tile.edge || (tiles & Tile.steel && !(tiles & Tile.fort))) return true;
    if (!(tiles & WALLS) || (time - lastLayer) * world.self.bulletSpeed < BRICK_LAYER) return false;
    lastLayer = time;
    breakers = Math.max(breakers, brickBreakers(world, place, time));
    return ++layers > breakers;
  };
}

/** How many shots could land on the brick at `place` within `time`. */
function brickBreakers(world: WorldView, place: Point, time: number): number {
  const { mind, enemyFireFactor, reload } = world.setup.tuning;
  let shots = world.bullets.filter((bullet) => mayFlyTo(bullet, place, BRICK_REACH, time)).length;
  for (const tank of world.others) {
    if (isHeld(world, tank, time) || !mayShoot(tank, place, BRICK_REACH, time)) continue;
    const pause = "player" in tank ? reload : mind.aim / enemyFireFactor;
    shots += 1 + Math.floor(time / Math.max(ticks(pause), 1));
  }
  return shots;
}

/** Whether another shot or a grenade could take the enemy out of the bullet's way. */
export function mayBeDestroyed(world: WorldView, enemy: SeenTank, time: number): boolean {
  const { self, partners, bullets, bonuses } = world;
  const reach = HIT_REACH + enemy.speed * time;
  let shots = bullets.filter(
    (bullet) => bullet.player !== NO_PLAYER && mayFlyTo(bullet, enemy, reach, time),
  ).length;
  for (const partner of partners) {
    if (mayShoot(partner, enemy, reach, time)) shots += partner.bullets;
  }
  const mayCollect = (tank: SeenTank, bonus: Point) =>
    separation(tank, bonus) < TANK_RADIUS + BONUS_RADIUS + HALF_CELL + tank.speed * time;
  const mayExplode = bonuses.some(
    (bonus) =>
      BONUS_KINDS[bonus.variant] === "grenade" &&
      [self, ...partners].some((tank) => mayCollect(tank, bonus)),
  );
  return mayExplode || shots >= enemy.hitsLeft;
}

/** A player's bullet may yet glance off an enemy, so its heading is not to be relied on. */
function mayFlyTo(bullet: SeenBullet, place: Point, reach: number, time: number): boolean {
  if (bullet.player !== NO_PLAYER)
    return separation(bullet, place) < reach + bullet.speed * (time + 1);
  const flight = leg(bullet, bullet.heading, bullet.speed, 0, time + 1);
  return collisionTime(flight, [standing(place)], reach) < NEVER;
}

function mayShoot(tank: SeenTank, place: Point, reach: number, time: number): boolean {
  const aside = Math.min(Math.abs(tank.x - place.x), Math.abs(tank.y - place.y));
  const range = separation(tank, place) - MUZZLE;
  return aside < reach + tank.speed * (time + 1) && range < reach + tank.bulletSpeed * (time + 1);
}
