/** Draws a model made of solids as pixel art: flat tones, cast shadows and inked overlaps. */

import { type Bitmap, paint, stamp } from "../bitmap.ts";
import { outline } from "../transforms.ts";
import type { Point } from "./figures.ts";
import { type Ramp, tone } from "./ramps.ts";
import { type Solid, swing, type Vector } from "./solids.ts";

export interface Part {
  solid: Solid;
  /** A ramp, or one for each point of the surface. Its first colour inks the overlaps. */
  material: Ramp | ((x: number, y: number, z: number) => Ramp);
}

export interface Pose {
  /** Where the model's origin falls in the picture. */
  at: Point;
  /** Pixels to a unit of the model. */
  scale: number;
  /** Degrees that the right-hand end swings towards the viewer. */
  turn?: number;
  /** Degrees that the viewer looks down. */
  tilt?: number;
  /** Degrees anticlockwise in the picture. */
  roll?: number;
}

interface Hit {
  part: Part;
  point: Vector;
  depth: number;
}

const TOWARDS_LIGHT: Vector = [-0.45, 0.72, 0.53];
/** No model may reach further than this from its origin. */
const REACH = 80;
const TOUCHING = 0.02;
/** A step in depth of more than this many pixels between two parts is inked. */
const OVERLAP = 2.2;

export function drawModel(target: Bitmap, parts: readonly Part[], pose: Pose): void {
  const forward = toModel([0, 0, -1], pose);
  const light = toModel(TOWARDS_LIGHT, pose);
  const { width, height } = target;
  const hits = Array.from({ length: width * height }, (_, index) => {
    const right = ((index % width) + 0.5 - pose.at[0]) / pose.scale;
    const up = (pose.at[1] - Math.floor(index / width) - 0.5) / pose.scale;
    if (Math.hypot(right, up) > REACH) return undefined;
    return cast(parts, toModel([right, up, REACH], pose), forward);
  });

  const model = paint(width, height, (x, y) => {
    const hit = hits[y * width + x];
    if (!hit) return 0;
    const { material } = hit.part;
    const colours = typeof material === "function" ? material(...hit.point) : material;
    const overlapped = [-1, 1, -width, width].some((step) => {
      const other = hits[y * width + x + step];
      return other && other.part !== hit.part && (hit.depth - other.depth) * pose.scale > OVERLAP;
    });
    return overlapped ? tone(colours, 0) : tone(colours.slice(1), brightness(parts, hit, light));
  });
  stamp(target, outline(model), -1, -1);
}

/** Where a point of the model falls in the picture, for attaching flames and flags. */
export function project([x, y, z]: Vector, pose: Pose): Point {
  const [turnedX, turnedZ] = swing(x, z, pose.turn ?? 0);
  const [tiltedY] = swing(y, turnedZ, pose.tilt ?? 0);
  const [right, up] = swing(turnedX, tiltedY, pose.roll ?? 0);
  return [pose.at[0] + right * pose.scale, pose.at[1] - up * pose.scale];
}

function toModel([right, up, near]: Vector, { turn = 0, tilt = 0, roll = 0 }: Pose): Vector {
  const [turnedX, tiltedY] = swing(right, up, -roll);
  const [y, turnedZ] = swing(tiltedY, near, -tilt);
  const [x, z] = swing(turnedX, turnedZ, -turn);
  return [x, y, z];
}

function advance(from: Vector, way: Vector, length: number): Vector {
  return [from[0] + way[0] * length, from[1] + way[1] * length, from[2] + way[2] * length];
}

/** Steps along a ray, each time by the distance to the nearest part. */
function cast(parts: readonly Part[], from: Vector, way: Vector): Hit | undefined {
  for (let depth = 0; depth < 2 * REACH; ) {
    const point = advance(from, way, depth);
    let nearest = Infinity;
    for (const part of parts) {
      nearest = Math.min(nearest, part.solid(point[0], point[1], point[2]));
      if (nearest < TOUCHING) return { part, point, depth };
    }
    depth += nearest;
  }
  return undefined;
}

function brightness(parts: readonly Part[], { part, point }: Hit, light: Vector): number {
  const slope = (way: Vector) =>
    part.solid(...advance(point, way, 0.05)) - part.solid(...advance(point, way, -0.05));
  const normal: Vector = [slope([1, 0, 0]), slope([0, 1, 0]), slope([0, 0, 1])];
  const length = Math.hypot(...normal) || 1;
  const facing = (normal[0] * light[0] + normal[1] * light[1] + normal[2] * light[2]) / length;
  const level = 0.3 + 0.7 * facing;
  const shadowed = cast(parts, advance(point, normal, 0.3 / length), light);
  return shadowed ? Math.min(level, 0.3) : level;
}
