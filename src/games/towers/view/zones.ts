/** Draws fires, barrages on their way and barricades. Lengths are art pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { isRoad } from "../model/ground.ts";
import { FULL, type TowerEntity, ZONE_KINDS, type ZoneKind } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import { drawDisc, drawWave } from "./circles.ts";
import { CELL_PIXELS, type Layout } from "./layout.ts";
import { drawAbove } from "./towers.ts";

/** Where a barrage's shells land on the screen, as shares of its radius, from back to front. */
export const IMPACTS: readonly Point[] = [
  { x: 0.25, y: -0.6 },
  { x: -0.6, y: -0.25 },
  { x: 0, y: 0 },
  { x: 0.62, y: 0.2 },
  { x: -0.2, y: 0.6 },
];
/** How far they fall, and how far sideways for each pixel of that. */
const FALL = { height: 120, slant: 0.5 };
const FLAMES = 7;
/** Successive points this many radians apart fill a disc evenly. */
const GOLDEN_ANGLE = 2.4;
/** The shares of a barricade's time in which it drops into place, and falls apart. */
const DROPPING = 0.025;
const COLLAPSING = 0.07;
/** A barricade's frames before those of its collapse. */
const STAGES_OF_WEAR = 3;

export interface ZonePose {
  id: number;
  kind: ZoneKind;
  centre: Point;
  radius: number;
  /** From 0 to 1. */
  age: number;
}

export function poseZone({ layout }: Context, zone: TowerEntity): ZonePose {
  return {
    id: zone.id,
    kind: ZONE_KINDS[zone.variant] ?? "fire",
    centre: layout.placeEntity(zone),
    radius: (zone.radius / FULL) * CELL_PIXELS,
    age: zone.progress / FULL,
  };
}

export function drawFire(context: Context, { id, centre, radius, age }: ZonePose): void {
  const { painter, atlas, time } = context;
  const strength = Math.min(age * 14, (1 - age) * 5, 1);
  drawDisc(context, "disc-fire", centre, radius, 0.3 * strength);
  for (let flame = 0; flame < FLAMES * strength; flame++) {
    const angle = flame * GOLDEN_ANGLE + id;
    const out = Math.sqrt((flame + 0.5) / FLAMES) * (radius - 3);
    const [x, y] = [centre.x + Math.cos(angle) * out, centre.y + Math.sin(angle) * out];
    atlas.stand(painter, flame % 3 === 2 ? "flame" : "blaze", time * 10 + flame, x, y + 3);
  }
}

export function drawBarrageMarker(context: Context, { centre, radius, age }: ZonePose): void {
  drawDisc(context, "disc-fire", centre, radius, 0.15 + age * 0.25);
  drawWave(context, "wave-white", centre, radius * (1 - age), 0.8);
  drawWave(context, "wave-target", centre, radius);
}

export function drawBarrageShells({ painter, atlas, time }: Context, pose: ZonePose): void {
  const { centre, radius, age } = pose;
  for (const [index, { x, y }] of IMPACTS.entries()) {
    const height = (1 - age) * FALL.height * (1 + (index % 3) * 0.3);
    const left = centre.x + x * radius + height * FALL.slant;
    atlas.draw(painter, "meteor", time * 14 + index, left + 2, centre.y + y * radius - height - 6);
  }
}

/** Whether the road runs from side to side of the screen at a point, more than up and down. */
export function runsAcross(layout: Layout, { x, y }: Point): boolean {
  const [column, row] = [Math.floor(x / CELL_PIXELS), Math.floor(y / CELL_PIXELS)];
  const roadAt = (right: number, down: number) =>
    Number(
      layout.contains(column + right, row + down) &&
        isRoad(layout.groundAt(column + right, row + down)),
    );
  return roadAt(-1, 0) + roadAt(1, 0) > roadAt(0, -1) + roadAt(0, 1);
}

/** `isOverhang` draws only the part that stands in front of those who wait behind it. */
export function drawBarricade(context: Context, pose: ZonePose, isOverhang: boolean): void {
  const { painter, atlas, layout } = context;
  const { centre, age } = pose;
  const isSideOn = runsAcross(layout, centre);
  const sprite = isSideOn ? "barricade-side" : "barricade-front";
  const collapse = (age - (1 - COLLAPSING)) / COLLAPSING;
  const frame =
    collapse < 0
      ? age * STAGES_OF_WEAR
      : STAGES_OF_WEAR + Math.min(collapse, 0.99) * (atlas.frameCount(sprite) - STAGES_OF_WEAR);
  const region = atlas.region(sprite, frame);
  const top = centre.y - region[3] / 2 - 2 - clamp(1 - age / DROPPING, 0, 1) * 12;
  if (!isOverhang) atlas.draw(painter, "shadow-medium", 0, centre.x + 1, centre.y + 5, 0.25);
  const floor = isOverhang && !isSideOn ? centre.y : Number.POSITIVE_INFINITY;
  drawAbove(context, region, centre.x, top, floor);
}
