/**
 * Particles that survive the map rotating. Each is kept in one pool per orientation, so that smoke
 * rises and numbers stay upright in both. Spawn points are in map cells.
 */

import { type Particle, Particles, type SpawnPoint } from "../../../main/render/particles.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { Context, Sprite, TowerAtlas } from "./art.ts";
import type { Layout } from "./layout.ts";

/** A particle without a position. `right`, `up` and `delay` are offsets from its spawn point. */
type ParticleSpec = Omit<Particle<Sprite>, "x" | "y" | "born"> & {
  right?: number;
  up?: number;
  delay?: number;
  /** Pixels from the top and sides of the screen that it must start within. */
  margin?: number;
};

export class MapParticles {
  private readonly pools: { layout: Layout; particles: Particles<Sprite> }[];

  constructor(atlas: TowerAtlas, layouts: readonly Layout[]) {
    this.pools = layouts.map((layout) => ({ layout, particles: new Particles(atlas) }));
  }

  add(at: SpawnPoint, spec: ParticleSpec): void {
    for (const { layout, particles } of this.pools) particles.add(placed(layout, at, spec));
  }

  /** Throws `count` particles up to `reach` pixels away. */
  scatter(at: SpawnPoint, count: number, reach: number, spec: ParticleSpec): void {
    for (const { layout, particles } of this.pools) {
      particles.scatter(count, reach, placed(layout, at, spec));
    }
  }

  clear(): void {
    for (const { particles } of this.pools) particles.clear();
  }

  draw({ painter, layout, time }: Context): void {
    this.pools.find((pool) => pool.layout === layout)?.particles.draw(painter, time);
  }
}

function placed(layout: Layout, at: SpawnPoint, spec: ParticleSpec): Particle<Sprite> {
  const { right = 0, up = 0, delay = 0, margin = 0 } = spec;
  const { x, y } = layout.place(at);
  return {
    ...spec,
    x: clamp(x, margin, layout.width - margin) + right,
    y: Math.max(y - up, margin),
    born: at.born + delay,
  };
}
