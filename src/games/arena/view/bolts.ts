/** Draws a shell as a bolt of light, with a trail in the colour of the tank that fired it. */

import type { LookName } from "../model/looks.ts";
import { type ArenaContext, frameOf } from "./art.ts";
import { ahead } from "./geometry.ts";
import type { Bolt } from "./shell-trails.ts";

/** Laid one over another: a share of the trail's length, a thickness in pixels, and an opacity. */
const STREAKS = [
  [1, 1, 0.6],
  [0.7, 3, 0.45],
  [0.4, 3, 1],
] as const;

export function drawBolt({ painter, atlas }: ArenaContext, bolt: Bolt, look: LookName): void {
  const streak = (sprite: "paint" | "white", share: number, thickness: number, opacity: number) => {
    const tail = ahead(bolt, bolt.facing, -bolt.trail * share);
    const left = Math.min(bolt.x, tail.x) - thickness / 2;
    const top = Math.min(bolt.y, tail.y) - thickness / 2;
    const width = Math.abs(bolt.x - tail.x) + thickness;
    const height = Math.abs(bolt.y - tail.y) + thickness;
    atlas.place(painter, sprite, frameOf(look), left, top, opacity, width, height);
  };
  if (bolt.trail > 0) {
    for (const [share, thickness, opacity] of STREAKS) {
      streak("paint", share, thickness + (bolt.isCharged ? 2 : 0), opacity);
    }
    streak("white", 0.35, 1, 0.9);
  }
  if (bolt.hasLanded) return;
  const { x, y } = ahead(bolt, bolt.facing, -2);
  atlas.draw(painter, bolt.isCharged ? "glow-charged" : "glow", 0, x, y, 0.22);
  atlas.draw(painter, `${bolt.isCharged ? "bolt-charged" : "bolt"}-${bolt.facing}`, 0, x, y);
}
