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

/** The share of its life over which a particle of one frame fades out. */
const FADING = 0.3;
const MAX_PARTICLES = 160;

export class Particles<Name extends string> {
  private particles: Particle<Name>[] = [];

  constructor(private readonly atlas: Atlas<Name>) {}

  add(particle: Particle<Name>): void {
    if (this.particles.push(particle) > MAX_PARTICLES) this.particles.shift();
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
    this.particles = [];
  }

  draw(painter: Painter, time: number): void {
    this.particles = this.particles.filter(({ born, life }) => time < born + life);
    for (const particle of this.particles) {
      const { sprite, frame, driftX = 0, driftY = 0, hop = 0, fall = 0, opacity = 1 } = particle;
      const age = (time - particle.born) / particle.life;
      if (age < 0) continue;
      const travelled = age * (2 - age);
      const x = particle.x + driftX * travelled;
      const y = particle.y + driftY * travelled - hop * 4 * age * (1 - age) + fall * age * age;
      const fade = frame === undefined ? 1 : Math.min((1 - age) / FADING, 1);
      const shown = frame ?? age * this.atlas.frameCount(sprite);
      const [, , width, height] = this.atlas.region(sprite, shown);
      const [left, top, turned] = [x - width / 2, y - height / 2, width * (particle.facing ?? 1)];
      this.atlas.place(painter, sprite, shown, left, top, opacity * fade, turned);
    }
  }
}
