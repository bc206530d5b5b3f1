/** A whole robot, standing on its origin and facing right. It is about 62 high. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { draw } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, type Placing } from "../../../../../art/pictures/drawing/pen.ts";
import { LYING, round, UPRIGHT } from "../../../../../art/pictures/drawing/rounding.ts";
import type { Look } from "../../atlas/looks.ts";
import { HEADS } from "./heads.ts";
import { CHROME, type Mood, materialOf, plate, RUBBER, type Sitting } from "./parts.ts";

export interface Pose extends Placing {
  mood?: Mood;
  /** Degrees by which the gun is raised. */
  aim?: number;
  isHeadless?: boolean;
}

const SHOULDER = [9, -24] as const;
const HEAD_SCALE = 1.15;

export function sit(target: Bitmap, look: Look, { mood = "keen", ...placing }: Pose): Sitting {
  return { target, pen: createPen(placing), paint: materialOf(look.paint), eyes: look.eyes, mood };
}

function drawTracks({ target, pen, paint }: Sitting): void {
  round(target, pen.line("-8,-8 17,-8", 5.5), RUBBER, LYING);
  const links = (x: number) => (x % 3 === 0 ? -0.5 : 0.15);
  round(target, pen.line("-15,-6.5 11,-6.5", 6.5), "kndst", LYING, links);
  draw(target, pen.line("-15,-6.5 11,-6.5", 4.4), "ink");
  for (const x of [-15, -6.3, 2.3, 11]) {
    round(target, pen.oval(x, -6.2, 3.6), CHROME);
    draw(target, pen.oval(x, -6.2, 1.3), paint.charAt(2));
  }
  round(target, pen.corners("-22,-11 -18,-16 16,-16 23,-11"), paint, LYING);
}

function drawJets({ target, pen, paint }: Sitting): void {
  for (const x of [-10, 8]) {
    for (const [name, size] of Object.entries({ blue: 1, sky: 0.8, frost: 0.6, white: 0.4 })) {
      draw(target, pen.line(`${x},-7 ${x - 3 * size},${-7 + 17 * size}`, 5 * size, 0), name);
    }
    round(target, plate(pen, x, -9, 4.5, 3, 1), CHROME, UPRIGHT);
  }
  round(target, pen.blob("-21,-13 -12,-17.5 12,-17.5 21,-13 12,-9.5 -12,-9.5"), paint);
}

function drawBlade({ target, pen }: Sitting): void {
  round(target, pen.corners("17,-18 22,-18 22,-10 25,-4 31,0 17,0"), CHROME, UPRIGHT);
}

function drawTorso({ target, pen, paint, eyes }: Sitting): void {
  round(target, pen.line("-11,-27 -19,-23 -18,-19", 2), CHROME);
  round(target, plate(pen, 0, -31, 4, 3, 0), RUBBER, UPRIGHT);
  round(target, pen.corners("-9,-30 9,-30 12,-27 9,-16 -9,-16 -12,-27"), paint);
  round(target, pen.oval(-12, -27, 4.2), CHROME);
  round(target, pen.oval(-18, -19, 4), paint);
  draw(target, pen.oval(-1.5, -23, 3.4), "ink");
  draw(target, pen.oval(-1.5, -23, 2.2), eyes);
}

function drawGun({ target, pen, paint, eyes }: Sitting): void {
  round(target, plate(pen, 14, 0, 8, 3.2, 0), CHROME, LYING);
  round(target, plate(pen, 22, 0, 2.6, 5, 1), CHROME, LYING);
  round(target, plate(pen, 5, 0, 8, 5.4, 2.4), paint, LYING);
  draw(target, plate(pen, 5.5, 0.5, 5, 1.6, 0), "ink");
  for (const x of [2.5, 5.5, 8.5]) draw(target, plate(pen, x, 0.5, 0.9, 0.9, 0), eyes);
}

/** Returns the placing of its muzzle. */
export function drawRobot(target: Bitmap, look: Look, pose: Pose): Placing {
  const sitting = sit(target, look, pose);
  const { pen } = sitting;
  if (look.chassis === "hover") drawJets(sitting);
  else drawTracks(sitting);
  if (look.chassis === "dozer") drawBlade(sitting);
  drawTorso(sitting);
  const head = { ...pose, at: pen.point([0, -43]), scale: pen.scale * HEAD_SCALE };
  if (!pose.isHeadless) HEADS[look.head](sit(target, look, head));
  const arm = { ...pose, at: pen.point(SHOULDER), tilt: (pose.tilt ?? 0) - (pose.aim ?? 0) };
  const gun = sit(target, look, arm);
  drawGun(gun);
  return { ...arm, at: gun.pen.point([25, 0]) };
}
