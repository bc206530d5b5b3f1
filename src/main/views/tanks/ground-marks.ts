/** Tread marks, rubble and scorches. They are baked into one layer, so any number costs one quad. */

import { type Direction, isVertical } from "../../../shared/games/tanks/geometry.ts";
import type { TankLevel } from "../../../shared/games/tanks/level.ts";
import { drawLayer, type Layer, type Painter } from "../../render/painter.ts";
import type { Sprite, TankAtlas } from "./art.ts";
import { createFieldLayer } from "./scenery.ts";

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

export class GroundMarks {
  private readonly layer: Layer;
  private marks: Mark[] = [];
  private readonly lastTread = new Map<number, string>();
  private bakedAt = 0;

  constructor(
    private readonly atlas: TankAtlas,
    level: TankLevel,
  ) {
    this.layer = createFieldLayer(level);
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

  draw(painter: Painter, time: number): void {
    if (time - this.bakedAt >= BAKE_EVERY) this.bake(time);
    drawLayer(painter, this.layer);
  }

  private bake(time: number): void {
    const { context, whole } = this.layer;
    this.marks = this.marks.filter(({ born, life }) => time < born + life);
    context.clearRect(...whole);
    for (const { sprite, frame, x, y, opacity, born, life } of this.marks) {
      context.globalAlpha = opacity * Math.min(2 * (1 - (time - born) / life), 1);
      this.atlas.stamp(context, sprite, frame, x, y);
    }
    this.layer.revision++;
    this.bakedAt = time;
  }
}
