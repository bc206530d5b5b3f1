/** Poses and draws towers. Lengths are art pixels, and times are seconds. */

import type { Region } from "../../../main/render/painter.ts";
import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { FULL, Status, type TowerEntity } from "../model/snapshot.ts";
import type { Context, Sprite } from "./art.ts";
import type { Effects } from "./effects.ts";
import { CELL_PIXELS, cellAt, frameFacing } from "./layout.ts";
import { type TowerStyle, towerStyleOf } from "./tower-styles.ts";

export const HEADINGS = 16;
/** From the top of a base's frame down to its turret's pivot. */
const PIVOT = 10;
/** The rows at the foot of a base that stay when its top is lowered. */
const PLINTH = 4;
const RISING = 0.3;
const RELOADING = 1.1;

/** One tower, worked out once a frame and drawn in several passes. */
export interface TowerPose {
  entity: TowerEntity;
  style: TowerStyle;
  base: Sprite;
  top: Sprite;
  centre: Point;
  feet: Point;
  pivot: Point;
  muzzle: Point;
  heading: Point;
  range: number;
  sinceShot: number;
}

/** `range` is in cells. */
export function poseTower(
  { atlas, layout, time, isMotionReduced }: Context,
  { moments }: Effects,
  entity: TowerEntity,
  range: number,
): TowerPose {
  const style = towerStyleOf(entity);
  const sinceShot = moments.since("shot", time, entity.id);
  const cell = cellAt(layout.field, entity.x / FULL, entity.y / FULL);
  const unbuilt = isMotionReduced ? 0 : clamp(1 - moments.since("work", time, cell) / RISING, 0, 1);
  const centre = layout.placeEntity(entity);
  const feet = { x: centre.x, y: centre.y + CELL_PIXELS / 2 };
  const height = (atlas.region(style.base)[3] - PIVOT) * (1 - 0.6 * unbuilt ** 2);
  // In the top row a tall tower is shortened, so that its top stays on the screen.
  const pivot = { x: feet.x, y: Math.max(Math.round(feet.y - height), style.headroom) };
  // The rules create towers facing down. Until one aims, draw it facing right, like its icon.
  const isNew = entity.headingX === 0 && entity.headingY > 0 && sinceShot === Infinity;
  const heading = isNew ? { x: 1, y: 0 } : layout.headingOf(entity);
  const muzzle = {
    x: pivot.x + heading.x * style.barrel,
    y: pivot.y + heading.y * style.barrel * 0.85 - style.muzzleHeight,
  };
  const isJammed = (entity.status & Status.jammed) !== 0;
  const working = style.loosed && sinceShot < RELOADING ? style.loosed : style.top;
  return {
    entity,
    style,
    base: isJammed ? style.jammedBase : style.base,
    top: isJammed ? style.jammedTop : working,
    centre,
    feet,
    pivot,
    muzzle,
    heading,
    range: range * CELL_PIXELS,
    sinceShot,
  };
}

/** Draws a frame centred on `x` with its top at `top`, clipped at y = `floor`. */
export function drawAbove(
  { painter, atlas }: Context,
  frame: Region,
  x: number,
  top: number,
  floor: number,
) {
  const rows = Math.min(Math.round(floor - top), frame[3]);
  if (rows <= 0) return;
  painter.draw(atlas.picture, [frame[0], frame[1], frame[2], rows], x - frame[2] / 2, top);
}

function drawUpperParts(context: Context, pose: TowerPose, floor: number): void {
  const { atlas, time } = context;
  const { entity, style, pivot, heading, sinceShot } = pose;
  const recoil = clamp(1 - sinceShot / style.recovery, 0, 1);
  const frame = style.turns
    ? frameFacing(heading, HEADINGS)
    : time * style.framesASecond + entity.id;
  const top = atlas.region(pose.top, frame);
  const x = pivot.x - heading.x * style.kick * recoil;
  const y = pivot.y + (style.dip - heading.y * style.kick) * recoil;
  const base = atlas.region(pose.base, time * 6 + pivot.x / 7);
  drawAbove(context, base, pivot.x, pivot.y - PIVOT, Math.min(floor, pose.feet.y - PLINTH));
  drawAbove(context, top, x, y - top[3] / 2, floor);
}

export function drawTower(context: Context, pose: TowerPose): void {
  const { painter, atlas } = context;
  const { x, y } = pose.feet;
  const [left, top, width, height] = atlas.region(pose.base);
  atlas.draw(painter, "shadow-medium", 0, x + 1, y - 2.5, 0.25);
  const plinth: Region = [left, top + height - PLINTH, width, PLINTH];
  painter.draw(atlas.picture, plinth, x - width / 2, y - PLINTH);
  drawUpperParts(context, pose, y);
}

/** Redraws what stands above the tower's own cell, in front of whoever walks behind it. */
export function drawOverhang(context: Context, pose: TowerPose): void {
  drawUpperParts(context, pose, pose.feet.y - CELL_PIXELS + 2);
}
