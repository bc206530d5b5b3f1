/** Rings of light round a tank: appearing, shielded and stunned. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { compose, outline, recolour } from "../../../../../tools/art/transforms.ts";
import { paintRound } from "../../../../art/atlases/paint-round.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const particles = openSheet(new URL("particles.txt", import.meta.url));

/** A whirlpool of two arms, wound inwards. `time` runs from 0 to 1 over the loop. */
function portal(time: number): Bitmap {
  return paintRound(16, (distance, turns) => {
    if (distance > 8) return ".";
    if (distance < 2 + 0.6 * Math.sin(time * 2 * Math.PI)) return "w";
    const alongArm = (2 * turns + distance / 6 + time) % 1;
    const arm = distance > 7 ? "Ccv...." : distance > 5.6 ? "wiCcv.." : "wwiCcvv";
    return arm.charAt(Math.floor(alongArm * arm.length));
  });
}

/** Three bright arcs chasing each other round a thin bubble. */
function shield(time: number): Bitmap {
  return paintRound(24, (distance, turns) => {
    const alongArc = (3 * turns - time + 1.5) % 1;
    if (distance > 11.7 || distance < 8.8) return ".";
    if (distance > 10.8) return alongArc > 0.3 ? "c" : ".";
    if (distance > 9.7) return "CCiiww".charAt(Math.floor(alongArc * 6));
    return alongArc > 0.65 ? "i" : ".";
  });
}

function circlingStars(time: number): Bitmap {
  const star = outline(particles.frame("star"));
  return compose(
    createBitmap(21, 14),
    [0, 1, 2].map((index) => {
      const angle = ((index + time) / 3) * 2 * Math.PI;
      return [star, Math.round(7 + 7 * Math.cos(angle)), Math.round(4 + 4 * Math.sin(angle))];
    }),
  );
}

export function auraSprites(): Sprites {
  const spawn = sequence(6, (frame) => portal(frame / 6));
  return {
    spawn,
    // In the pink of the enemy's shells, so that it is never taken for a player's.
    "spawn-enemy": spawn.map((frame) => recolour(frame, "wiCcv", "wQqPp")),
    shield: sequence(6, (frame) => shield(frame / 6)),
    stun: sequence(4, (frame) => circlingStars(frame / 4)),
  };
}
