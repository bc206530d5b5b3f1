/** What drifts over a garden: fireflies, leaves, snow. */

import { cellNoise } from "../../../main/views/ground-tiles.ts";
import type { Size } from "../../../shared/geometry.ts";
import { wrap } from "../../../shared/numbers.ts";
import { THEMES, type Theme } from "../model/level.ts";
import type { Context } from "./art.ts";

/** How many, and how many pixels a second across and down. */
const MOTES: Record<Theme, { count: number; across: number; down: number }> = {
  hedge: { count: 9, across: 3, down: -2 },
  pumpkin: { count: 9, across: 13, down: 9 },
  greenhouse: { count: 12, across: 1, down: -4 },
  frost: { count: 22, across: 4, down: 14 },
  rooftop: { count: 10, across: 22, down: 2 },
};

/** Returns what draws them. */
export function createMotes(theme: Theme, { width, height }: Size) {
  const { count, across, down } = MOTES[theme];
  const frame = THEMES.indexOf(theme);
  const motes = Array.from({ length: count }, (_, phase) => {
    const roll = (salt: number) => cellNoise({ column: phase, row: 1 }, salt);
    return { phase, left: roll(1) * width, top: roll(2) * height, fall: down * (0.6 + roll(3)) };
  });
  return ({ painter, atlas, time }: Context) => {
    for (const { phase, left, top, fall } of motes) {
      const x = wrap(left + time * across + Math.sin(time * 0.9 + phase) * 7, width);
      const opacity = 0.4 + Math.sin(time * 1.7 + phase * 2) * 0.3;
      atlas.draw(painter, "mote", frame, x, wrap(top + time * fall, height), opacity);
    }
  };
}
