/** Tread marks, rubble and scorches. They are baked, so many cost no more to draw than few. */

import { type Direction, isVertical } from "../../../shared/games/tanks/geometry.ts";
import type { Size } from "../../../shared/geometry.ts";
import type { Painter } from "../../render/painter.ts";
import { type Area, contains, grown } from "./area.ts";
import type { Sprite, TankAtlas } from "./art.ts";
import { Patchwork } from "./patchwork.ts";

interface Mark {
  sprite: Sprite;
  frame: number;
  x: number;
  y: number;
  opacity: number;
  born: number;
  life: number;
}

/** Seconds between bakes. Marks are made under tanks and blasts, so the delay never shows. */
const BAKE_EVERY = 0.1;
/** Pixels between tread marks. */
const TREAD_PITCH = 4;
const LARGEST_RADIUS = 12;

export class GroundMarks {
  private readonly baked: Patchwork;
  private marks: Mark[] = [];
  private readonly lastTread = new Map<number, string>();
  private bakedAt = 0;

  constructor(
    private readonly atlas: TankAtlas,
    field: Size,
  ) {
    this.baked = new Patchwork(
      field,
      (context, area) => this.bake(context, area),
      (area) => !this.marks.some(isIn(area)),
    );
  }

  /** Leaves a mark each time that a tank enters a new stretch of ground. */
  tread(tank: number, direction: Direction, x: number, y: number, born: number): void {
    const onPitch = (along: number) => Math.round(along / TREAD_PITCH) * TREAD_PITCH;
    const vertical = isVertical(direction);
    const place = vertical ? { x, y: onPitch(y) } : { x: onPitch(x), y };
    const key = `${place.x},${place.y}`;
    if (this.lastTread.get(tank) === key) return;
    this.lastTread.set(tank, key);
    const frame = vertical ? 0 : 1;
    this.marks.push({ sprite: "track", frame, ...place, opacity: 0.2, born, life: 3 });
  }

  leave(sprite: Sprite, x: number, y: number, opacity: number, born: number): void {
    const frame = Math.random() * this.atlas.frameCount(sprite);
    this.marks.push({ sprite, frame, x, y, opacity, born, life: 20 });
  }

  clear(): void {
    this.marks = [];
    this.bakedAt = Number.NEGATIVE_INFINITY;
  }

  draw(painter: Painter, view: Area, time: number): void {
    if (time - this.bakedAt >= BAKE_EVERY) {
      this.marks = this.marks.filter(({ born, life }) => time < born + life);
      this.bakedAt = time;
      this.baked.spoil();
    }
    this.baked.draw(painter, view);
  }

  private bake(context: CanvasRenderingContext2D, area: Area): void {
    for (const { sprite, frame, x, y, opacity, born, life } of this.marks.filter(isIn(area))) {
      context.globalAlpha = opacity * Math.min(2 * (1 - (this.bakedAt - born) / life), 1);
      this.atlas.stamp(context, sprite, frame, x, y);
    }
  }
}

function isIn(area: Area): (mark: Mark) => boolean {
  const reach = grown(area, LARGEST_RADIUS);
  return ({ x, y }) => contains(reach, x, y);
}
