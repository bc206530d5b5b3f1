/**
 * Short-lived sprites: blasts, debris, dust. Each is a formula of its age in game time, so they stop
 * for a pause and keep pace with a fast replay. Lengths are art pixels, and times are seconds.
 */

import type { Point } from "../../shared/geometry.ts";
import type { Atlas } from "./atlas.ts";
import type { Painter } from "./painter.ts";

/** Where and when something happened. */
export interface SpawnPoint extends Point {
  born: number;
}

export interface Particle<Name extends string> extends SpawnPoint {
  sprite: Name;
  life: number;
  /** One frame to keep. Without it, the sprite's frames play once over the particle's life. */
  frame?: number;
  /** How far it travels in all, slowing as it goes. */
  driftX?: number;
  driftY?: number;
  /** The height of the arc in which it is thrown. */
  hop?: number;
  /** How far it falls in all, gathering speed. */
  fall?: number;
  opacity?: number;
  /** -1 mirrors it. */
  facing?: number;
}

type Stored<Name extends string> = Required<Omit<Particle<Name>, "frame">> & { frame?: number };

/** The share of its life over which a particle of one frame fades out. */
const FADING = 0.3;
const MAX_PARTICLES = 160;

export class Particles<Name extends string> {
  private readonly particles: Stored<Name>[] = [];

  constructor(private readonly atlas: Atlas<Name>) {}

  add(particle: Particle<Name>): void {
    const { sprite, frame, x, y, born, life } = particle;
    const { driftX = 0, driftY = 0, hop = 0, fall = 0, opacity = 1, facing = 1 } = particle;
    // Objects of one shape are far quicker to read in every frame than the callers' many.
    const stored = { sprite, frame, x, y, born, life, driftX, driftY, hop, fall, opacity, facing };
    if (this.particles.push(stored) > MAX_PARTICLES) this.particles.shift();
  }

  /** Throws `count` particles outward, up to `reach` away, each with a frame picked at random. */
  scatter(count: number, reach: number, particle: Particle<Name>): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const strength = 0.5 + Math.random() / 2;
      this.add({
        ...particle,
        frame: Math.random() * this.atlas.frameCount(particle.sprite),
        life: particle.life * strength,
        driftX: Math.cos(angle) * reach * strength,
        driftY: Math.sin(angle) * reach * strength,
        hop: (particle.hop ?? 0) * strength,
      });
    }
  }

  clear(): void {
    this.particles.length = 0;
  }

  draw(painter: Painter, time: number): void {
    const { particles, atlas } = this;
    let alive = 0;
    for (const particle of particles) {
      if (time >= particle.born + particle.life) continue;
      particles[alive++] = particle;
      const { sprite, frame, driftX, driftY, hop, fall, opacity, facing } = particle;
      const age = (time - particle.born) / particle.life;
      if (age < 0) continue;
      const travelled = age * (2 - age);
      const x = particle.x + driftX * travelled;
      const y = particle.y + driftY * travelled - hop * 4 * age * (1 - age) + fall * age * age;
      const fade = frame === undefined ? 1 : Math.min((1 - age) / FADING, 1);
      const shown = frame ?? age * atlas.frameCount(sprite);
      const region = atlas.region(sprite, shown);
      const left = x - region[2] / 2;
      const top = y - region[3] / 2;
      atlas.place(painter, sprite, shown, left, top, opacity * fade, region[2] * facing);
    }
    particles.length = alive;
  }
}
