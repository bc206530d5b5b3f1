/** Circles on the ground, of any radius in art pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { Context, Sprite, TowerAtlas } from "./art.ts";

export type Wave = Extract<Sprite, `wave-${string}`>;
export type Disc = Extract<Sprite, `disc-${string}`>;

/** Each frame of a wave is a ring this much wider in radius than the last. */
const WAVE_STEP = 3;

/** The frame whose radius is nearest. */
export function waveFrame(atlas: TowerAtlas, wave: Wave, radius: number): number {
  return clamp(Math.round(radius / WAVE_STEP), 1, atlas.frameCount(wave)) - 1;
}

export function drawWave(
  { painter, atlas }: Context,
  wave: Wave,
  { x, y }: Point,
  radius: number,
  opacity = 1,
): void {
  atlas.draw(painter, wave, waveFrame(atlas, wave, radius), x, y, opacity);
}

/** A disc is stretched, which does not show while it is faint. */
export function drawDisc(
  { painter, atlas }: Context,
  disc: Disc,
  { x, y }: Point,
  radius: number,
  opacity: number,
): void {
  atlas.place(painter, disc, 0, x - radius, y - radius, opacity, radius * 2, radius * 2);
}
