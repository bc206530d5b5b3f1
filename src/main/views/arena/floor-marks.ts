/** Tracks, skids, scorches and old wrecks. They are baked into one layer, and fade there. */

import type { ArenaLevel } from "../../../shared/games/arena/level.ts";
import type { Point } from "../../../shared/geometry.ts";
import { createLayer, type Layer, type Painter } from "../../render/painter.ts";
import type { ArenaAtlas, Sprite } from "./art.ts";
import { between, distanceBetween, RIM, sceneOf } from "./geometry.ts";

/** Times are seconds. */
interface Mark extends Point {
  sprite: Sprite;
  frame: number;
  opacity: number;
  born: number;
  life: number;
}

const BAKE_EVERY = 0.07;
const MOST_MARKS = 700;
/** Pixels between the prints of a track. */
const PITCH = 3;
const PRINTS = { track: { opacity: 0.2, life: 2.5 }, skid: { opacity: 0.55, life: 4 } };

export class FloorMarks {
  private readonly layer: Layer;
  private marks: Mark[] = [];
  private bakedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly atlas: ArenaAtlas,
    level: ArenaLevel,
  ) {
    const { width, height } = sceneOf(level);
    this.layer = createLayer(width - 2 * RIM, height - 2 * RIM);
  }

  add(mark: Mark): void {
    if (this.marks.push(mark) > MOST_MARKS) this.marks.shift();
  }

  /** Prints a robot's way, each print when the robot passes over it. */
  trace(sprite: keyof typeof PRINTS, from: Point, to: Point, began: number, ended: number): void {
    const prints = Math.round(distanceBetween(from, to) / PITCH);
    const frame = Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? 1 : 0;
    for (let print = 0; print < prints; print++) {
      const share = print / prints;
      const born = began + (ended - began) * share;
      this.add({ sprite, frame, ...between(from, to, share), ...PRINTS[sprite], born });
    }
  }

  clear(): void {
    this.marks = [];
    this.bakedAt = Number.NEGATIVE_INFINITY;
  }

  draw(painter: Painter, time: number): void {
    if (time - this.bakedAt >= BAKE_EVERY) this.bake(time);
    painter.draw(this.layer, this.layer.whole, RIM, RIM);
  }

  private bake(time: number): void {
    const { context, whole } = this.layer;
    this.marks = this.marks.filter(({ born, life }) => time < born + life);
    context.clearRect(...whole);
    for (const { sprite, frame, x, y, opacity, born, life } of this.marks) {
      if (born > time) continue;
      context.globalAlpha = opacity * Math.min(2 * (1 - (time - born) / life), 1);
      this.atlas.stamp(context, sprite, frame, x - RIM, y - RIM);
    }
    this.layer.revision++;
    this.bakedAt = time;
  }
}
