/** Draws tanks, bullets, bonuses and the eagle. Times are seconds, and rates are frames a second. */

import { reducesMotion } from "../../../main/platform/device-features.ts";
import type { DrawContext } from "../../../main/render/draw-context.ts";
import { DIRECTION_NAMES } from "../../../shared/actions.ts";
import type { Point } from "../../../shared/geometry.ts";
import { type Direction, moved, STEP_X, STEP_Y } from "../model/geometry.ts";
import { ENEMY_KINDS } from "../model/level.ts";
import { BONUS_KINDS, EntityType, Flag, NO_PLAYER, type TankEntity } from "../model/snapshot.ts";
import { EAGLES, hasSeatsLikeEnemies, SEATS, type Sprite, TIERS } from "./art.ts";
import type { Effects } from "./effects.ts";
import { inPixels, pixels } from "./pixels.ts";

const MUZZLE_FLASH = 0.1;
const HIT_FLASH = 0.09;
export const ALARM_SECONDS = 1.6;
/** Pixels from a tank's centre. */
const MUZZLE_REACH = 11;
const WEAR = ["", "-worn1", "-worn2", "-worn3"] as const;

export interface TankDrawContext extends DrawContext<Sprite> {
  effects: Effects;
  players: number;
}

/** On and off, two and a half times a second. With reduced motion it stays on. */
export function blinks(time: number): boolean {
  return reducesMotion() || Math.floor(time * 5) % 2 === 0;
}

export function drawShadow({ painter, atlas }: TankDrawContext, tank: TankEntity): void {
  if (tank.flags & Flag.appearing) return;
  atlas.draw(painter, "shadow", 0, pixels(tank.x) + 1.5, pixels(tank.y) + 1.5, 0.35);
}

export function drawTank(context: TankDrawContext, tank: TankEntity): void {
  const { painter, atlas, effects, time } = context;
  const centre = inPixels(tank);
  if (tank.flags & Flag.appearing) {
    const portal = tank.type === EntityType.player ? "spawn" : "spawn-enemy";
    atlas.draw(painter, portal, time * 12, centre.x, centre.y);
    return;
  }
  const facing = tank.facing as Direction;
  const shotAge = Math.max(time - (effects.firedAt.get(tank.id) ?? -1), 0) / MUZZLE_FLASH;
  const hull = moved(centre, facing, shotAge < 1 ? 1.5 * (shotAge - 1) : 0);
  // Animate the treads by distance, not time, so that they match the speed.
  const tread = 4096 + (centre.x * STEP_X[facing] + centre.y * STEP_Y[facing]) / 1.5;
  atlas.draw(painter, hullSprite(context, tank), tread, hull.x, hull.y);

  if (shotAge < 1 && !context.isMotionReduced) {
    const { x, y } = moved(centre, facing, MUZZLE_REACH);
    atlas.draw(painter, `muzzle-${DIRECTION_NAMES[facing]}`, shotAge * 3, x, y);
  }
  if (tank.flags & Flag.carrier) {
    atlas.draw(
      painter,
      "sparkle",
      context.isMotionReduced ? 1 : time * 5,
      centre.x + 6,
      centre.y - 6,
    );
  }
  if (tank.flags & Flag.shielded) {
    const opacity = tank.flags & Flag.expiring && blinks(time) ? 0.35 : 1;
    atlas.draw(painter, "shield", time * 14, centre.x, centre.y, opacity);
  }
  if (tank.flags & Flag.stunned) atlas.draw(painter, "stun", time * 10, centre.x, centre.y - 5);
}

function hullSprite(context: TankDrawContext, tank: TankEntity): Sprite {
  const { effects, time, isMotionReduced } = context;
  const facing = DIRECTION_NAMES[tank.facing as Direction];
  const isHit = time - (effects.hitAt.get(tank.id) ?? -1) < HIT_FLASH && !isMotionReduced;
  if (tank.type === EntityType.player) {
    const tier = TIERS[tank.variant - 1] ?? TIERS[0];
    return isHit
      ? `${tier}-flash-${facing}`
      : `${SEATS[tank.player] ?? SEATS[0]}-${tier}-${facing}`;
  }
  const kind = ENEMY_KINDS[tank.variant] ?? ENEMY_KINDS[0];
  if (isHit) return `${kind}-flash-${facing}`;
  const avoidsSeatColours = hasSeatsLikeEnemies(context.players);
  if (tank.flags & Flag.carrier && blinks(time)) {
    return avoidsSeatColours ? `${kind}-flash-${facing}` : `${kind}-carrier-${facing}`;
  }
  const isThawing = tank.flags & Flag.expiring && blinks(time);
  if (tank.flags & Flag.frozen && !isThawing) return `${kind}-frozen-${facing}`;
  if (kind === "armoured") return `armoured${WEAR[tank.damage] ?? WEAR[3]}-${facing}`;
  return kind === "basic" && avoidsSeatColours ? `basic-grey-${facing}` : `${kind}-${facing}`;
}

/** Shows a player's tank that is new or hidden by trees: by an arrow, or among several by its shape. */
export function drawMarker(context: TankDrawContext, tank: TankEntity): void {
  const { painter, atlas, time, players } = context;
  const { x, y } = inPixels(tank);
  if (players > 1) atlas.draw(painter, "seat-shape", tank.player, x, y);
  else atlas.draw(painter, "marker", 0, x, Math.max(y - 14, 4) + Math.sin(time * 7) * 1.5);
}

/** All players' tanks have the same outline, so each shows its seat's shape, clear of its gun. */
export function drawSeatShape({ painter, atlas }: TankDrawContext, tank: TankEntity): void {
  const { x, y } = inPixels(tank);
  const facing = tank.facing as Direction;
  atlas.draw(painter, "seat-badge", tank.player, x - 2 * STEP_X[facing], y - 2 * STEP_Y[facing]);
}

/** The plate on which a team's tanks and its eagle stand. */
export function drawPlate({ painter, atlas }: TankDrawContext, place: Point, team: number): void {
  atlas.draw(painter, "team-plate", team, pixels(place.x), pixels(place.y));
}

export function drawBullet({ painter, atlas }: TankDrawContext, bullet: TankEntity): void {
  const sprite = bullet.player === NO_PLAYER ? "bullet-enemy" : "bullet-player";
  atlas.draw(painter, sprite, bullet.facing, pixels(bullet.x), pixels(bullet.y));
}

export function drawBonus({ painter, atlas, time }: TankDrawContext, bonus: TankEntity): void {
  const { x, y } = inPixels(bonus);
  const opacity = bonus.flags & Flag.expiring && blinks(time) ? 0.25 : 1;
  const kind = BONUS_KINDS[bonus.variant] ?? BONUS_KINDS[0];
  atlas.draw(painter, "shadow", 0, x + 1.5, y + 2, 0.35 * opacity);
  atlas.draw(painter, `bonus-${kind}`, time * 6, x, y - 1 + Math.sin(time * 5), opacity);
}

/** The eagle rests, stirs every few seconds, and flaps wildly when its wall is hit. */
export function drawEagle(
  context: TankDrawContext,
  place: Point,
  stands: boolean,
  isAlarmed: boolean,
  team = 0,
): void {
  const { painter, atlas, time } = context;
  const { x, y } = inPixels(place);
  const eagle = EAGLES[team] ?? EAGLES[0];
  if (!stands) {
    atlas.draw(painter, "eagle-ruin", time * 5, x, y);
  } else if (isAlarmed) {
    atlas.draw(painter, eagle, 3 + ((time * 12) % 3), x, y - Math.abs(Math.sin(time * 12)) * 2);
    atlas.draw(painter, "stun", time * 12, x, y - 7);
  } else {
    const frame = (time * 4) % 14;
    atlas.draw(painter, eagle, frame < atlas.frameCount(eagle) ? frame : 0, x, y);
  }
}
