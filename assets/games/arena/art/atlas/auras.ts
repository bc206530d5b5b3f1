/** Light round a robot: its shield, its double damage, its arrival and its player's ring. */

import { type Bitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { paintRound } from "../../../../art/atlases/paint-round.ts";
import { sequence } from "../../../../art/atlases/sheet.ts";
import { EVERY_LOOK } from "./looks.ts";

/** A six-sided bubble with a gleam running round it. `time` runs from 0 to 1 over the loop. */
function shield(time: number): Bitmap {
  return paintRound(29, (_distance, turns, right, down) => {
    const out = Math.max(Math.abs(down), Math.abs(right) * 0.87 + Math.abs(down) * 0.5);
    const gleam = (2 * turns - time + 1) % 1;
    if (out > 12.4) return ".";
    if (out > 11.4) return "CCiiww".charAt(gleam * 6);
    return out > 9.4 && gleam > 0.5 && (right + down) % 2 === 0 ? "C" : ".";
  });
}

/** A saw of pink fire. */
function overcharge(time: number): Bitmap {
  return paintRound(31, (distance, turns) => {
    const depth = 11.5 + 4 * ((9 * turns + time) % 1) - distance;
    return depth < 0 ? "." : "QqqPPPpppp".charAt(depth);
  });
}

/** A column of light that narrows, and breaks into streaks. */
function beam(time: number): Bitmap {
  return paint(19, 48, (x, y) => {
    const out = Math.abs(x - 9) / (9.5 * (1 - time * 0.7));
    const reach = 48 * (1 - out * 0.5) * (1 - time * random(x, 3)) - random(x, 5) * 10;
    const foot = 47 - out * out * 5 - time * time * 30 * random(x, 9);
    if (out > 1 || 48 - y > reach || y > foot || random(x, 7) < time * 0.7) return 0;
    return colour("wwiiC".charAt(Math.min(out * 4 + time * 2, 4)));
  });
}

function ripple(size: number, time: number, keys: string): Bitmap {
  const radius = (size / 2) * (0.3 + 0.7 * time * (2 - time));
  return paintRound(size, (distance, turns) => {
    const isBroken = (turns * 12) % 1 < time * 1.4 - 0.7;
    const isOnRing = distance < radius && distance > radius - 3 + 2 * time;
    return isOnRing && !isBroken ? keys.charAt(time * keys.length) : ".";
  });
}

function playerRing(time: number, keys: string): Bitmap {
  return paintRound(29, (distance, turns) =>
    (4 * turns - time + 1) % 1 < 0.7 && distance > 12 ? keys.charAt(distance - 12) : ".",
  );
}

/** A disc that frays at its edge. The view draws it translucent. */
function glow(size: number, keys: string): Bitmap {
  return paintRound(size, (distance, _turns, right, down) => {
    const isFrayed = distance > size / 2 - 2.5 && Math.round(right + down) % 2 !== 0;
    return isFrayed ? "." : keys.charAt((distance / size) * 2 * keys.length);
  });
}

export function auraSprites(): Sprites {
  const loop = (count: number, frameAt: (time: number) => Bitmap) =>
    sequence(count, (frame) => frameAt(frame / count));
  return {
    glow: [glow(23, "wiiC")],
    "glow-charged": [glow(27, "wQqq")],
    spotlight: [glow(47, "Y")],
    "roving-light": [glow(80, "i"), glow(80, "Q")],
    underglow: EVERY_LOOK.map(({ paint }) => glow(29, paint.charAt(1))),
    shield: loop(6, shield),
    overcharge: loop(4, overcharge),
    beam: loop(7, beam),
    ripple: loop(6, (time) => ripple(39, time, "wiiCCc")),
    "ripple-charged": loop(6, (time) => ripple(55, time, "wQqqPP")),
    beacon: loop(9, (time) => ripple(45, time, "YYyyo")),
    shockwave: loop(6, (time) => ripple(67, time, "wwYyos")),
    "ring-p1": loop(8, (time) => playerRing(time, "Yy")),
    "ring-p2": loop(8, (time) => playerRing(time, "iC")),
    "ring-p3": loop(8, (time) => playerRing(time, "Qq")),
    "ring-p4": loop(8, (time) => playerRing(time, "Ee")),
  };
}
