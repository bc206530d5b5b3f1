/**
 * Particles that are placed on the map and survive its turning. Each is kept once for each way that
 * the map can lie, so that smoke rises and numbers read the same way up in both.
 */

import { type Particle, Particles } from "../../../main/render/particles.ts";
import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { Brush, Sprite, TowerAtlas } from "./art.ts";
import type { Layout } from "./layout.ts";

/** A place on the map in cells, and a time in game seconds. */
export interface Moment extends Point {
  born: number;
}

/** A particle without its place. `right`, `up` and `delay` move it from its moment. */
export type Spray = Omit<Particle<Sprite>, "x" | "y" | "born"> & {
  right?: number;
  up?: number;
  delay?: number;
  /** Pixels from the top and sides of the screen that it must start within. */
  margin?: number;
};

export class Sprays {
  private readonly pools: { layout: Layout; particles: Particles<Sprite> }[];

  constructor(atlas: TowerAtlas, layouts: readonly Layout[]) {
    this.pools = layouts.map((layout) => ({ layout, particles: new Particles(atlas) }));
  }

  add(at: Moment, spray: Spray): void {
    for (const { layout, particles } of this.pools) particles.add(placed(layout, at, spray));
  }

  /** Throws `count` particles up to `reach` pixels away. */
  scatter(at: Moment, count: number, reach: number, spray: Spray): void {
    for (const { layout, particles } of this.pools) {
      particles.scatter(count, reach, placed(layout, at, spray));
    }
  }

  clear(): void {
    for (const { particles } of this.pools) particles.clear();
  }

  draw({ painter, layout, time }: Brush): void {
    this.pools.find((pool) => pool.layout === layout)?.particles.draw(painter, time);
  }
}

function placed(layout: Layout, at: Moment, spray: Spray): Particle<Sprite> {
  const { right = 0, up = 0, delay = 0, margin = 0 } = spray;
  const { x, y } = layout.place(at);
  return {
    ...spray,
    x: clamp(x, margin, layout.width - margin) + right,
    y: Math.max(y - up, margin),
    born: at.born + delay,
  };
}
