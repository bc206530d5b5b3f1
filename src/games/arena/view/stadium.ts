/** The stadium, baked once for each pose of its crowd. Lengths are pixels. */

import { createLayer, drawLayer, type Layer } from "../../../main/render/painter.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import type { ArenaLevel } from "../model/level.ts";
import type { ArenaAtlas, ArenaContext } from "./art.ts";
import { drawFloor, noiseAt } from "./floor.ts";
import { RIM, sceneOf } from "./geometry.ts";
import { layerContext } from "./layer-context.ts";

const BARRIER = { length: 12, thickness: 5 };
const STANDS = RIM - BARRIER.thickness;
const SEAT = { width: 6, height: 7, pitch: 8 };
const FANS = [0, 1, 2, 3, 4, 5, 6, 7] as const;
/** Poses a second. */
const RATE = { calm: 2, cheering: 6 };

export class Stadium {
  readonly size: Size;
  private readonly floor: Layer;
  /** Two calm and then two cheering, each baked when it is first shown. */
  private readonly poses: Layer[] = [];

  constructor(atlas: ArenaAtlas, level: ArenaLevel) {
    this.size = sceneOf(level);
    this.floor = createLayer(this.size.width, this.size.height);
    drawFloor(layerContext(this.floor, atlas), this.size, level.lesson > 0);
  }

  draw({ painter, atlas, time }: ArenaContext, isCheering: boolean): void {
    const beat = Math.floor(time * RATE[isCheering ? "cheering" : "calm"]) % 2;
    const pose = beat + (isCheering ? 2 : 0);
    this.poses[pose] ??= this.bake(atlas, beat, isCheering);
    drawLayer(painter, this.poses[pose]);
  }

  private bake(atlas: ArenaAtlas, beat: number, isCheering: boolean): Layer {
    const layer = createLayer(this.size.width, this.size.height);
    const context = layerContext(layer, atlas);
    drawLayer(context.painter, this.floor);
    this.drawStands(context, 1);
    for (const { x, y } of this.seats()) {
      const noise = noiseAt(x, y);
      const isUp = isCheering || noise % 7 === 0;
      const frame = (isUp ? 2 : 0) + ((beat + (noise >> 3)) % 2);
      atlas.place(context.painter, `fan-${FANS[noise % FANS.length] ?? 0}`, frame, x, y);
    }
    this.drawStands(context, isCheering ? 0.1 : 0.3);
    this.drawBarrier(context);
    return layer;
  }

  private seats(): Point[] {
    const { width, height } = this.size;
    const seats: Point[] = [];
    for (let x = RIM + 1; x < width - RIM; x += SEAT.pitch - 1) {
      seats.push({ x, y: 1 }, { x, y: height - SEAT.height });
    }
    for (let y = RIM; y < height - RIM; y += SEAT.pitch) {
      seats.push({ x: 1, y }, { x: width - SEAT.width - 1, y });
    }
    return seats;
  }

  /** Darkens the band in which the crowd sits. */
  private drawStands({ painter, atlas }: ArenaContext, opacity: number): void {
    const { width, height } = this.size;
    for (const y of [0, height - STANDS])
      atlas.place(painter, "ink", 0, 0, y, opacity, width, STANDS);
    for (const x of [0, width - STANDS])
      atlas.place(painter, "ink", 0, x, 0, opacity, STANDS, height);
  }

  private drawBarrier({ painter, atlas }: ArenaContext): void {
    const { width, height } = this.size;
    const lengths = (side: number) =>
      Array.from({ length: Math.ceil((side - 2 * RIM) / BARRIER.length) }, (_, index) => {
        return RIM + index * BARRIER.length;
      });
    for (const x of lengths(width)) {
      for (const y of [STANDS, height - RIM]) atlas.place(painter, "barrier", 0, x, y);
    }
    for (const y of lengths(height)) {
      for (const x of [STANDS, width - RIM]) atlas.place(painter, "barrier", 1, x, y);
    }
    for (const x of [0, width - RIM]) {
      for (const y of [0, height - RIM]) atlas.place(painter, "floodlight", 0, x, y);
    }
  }
}
