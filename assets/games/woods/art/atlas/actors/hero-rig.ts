/** Assembles one frame of a hero: drawn heads, coats and boots, joined by limbs and a scarf. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import { fill, type Point, rectangle, stroke } from "../../../../../../tools/art/shapes/figures.ts";
import { drawOutlined, tint } from "../../../../../../tools/art/shapes/shading.ts";
import { recolour } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { inked } from "./frames.ts";
import { FLAT, type Foot, type Pose } from "./hero-poses.ts";

export const heroParts = openSheet(new URL("heroes.txt", import.meta.url));

/** Colours are palette keys, from light to dark. */
export interface Child {
  name: string;
  /** Pixels shorter than Wren at the shoulder. */
  shorter: number;
  cut: "long" | "short";
  coat: string;
  scarf: string;
  scarfLength: number;
  /** The near limb, then the far one. */
  legs: readonly [string, string];
  boots: readonly [string, string];
  bobble: boolean;
}

type Side = 0 | 1;

const NEAR = 0;
const FAR = 1;
const SIZE = 24;
const MIDDLE = 12;
const ANKLE = 21;
const NECK = 13;

export function drawHero(child: Child, pose: Pose): Bitmap {
  const [right, down] = pose.body;
  const neck: Point = [MIDDLE + right, NECK + down + child.shorter];
  const head: Point = [neck[0] + pose.head[0], neck[1] + pose.head[1]];
  return inked(SIZE, SIZE, (layer) => {
    drawScarf(layer, child, pose, neck);
    drawArm(layer, child, pose, neck, FAR);
    drawLeg(layer, child, pose, FAR);
    drawLeg(layer, child, pose, NEAR);
    const coat = recolour(heroParts.frame(`${child.cut}-${pose.coat}`), "Yyo", child.coat);
    stamp(layer, coat, neck[0] - 6, NECK + down + 1);
    const collar = recolour(heroParts.frame("collar"), "oRr", child.scarf);
    stamp(layer, collar, head[0] - 3, head[1]);
    drawHead(layer, child, pose, head);
    drawArm(layer, child, pose, neck, NEAR);
    drawLantern(layer, pose, neck);
  });
}

function drawHead(layer: Bitmap, child: Child, pose: Pose, [x, y]: Point): void {
  // Hair and hats grow up and back, so a head is placed by its chin.
  const head = heroParts.frame(`${child.name}-head`);
  stamp(layer, head, x + 6 - head.width, y - head.height);
  stamp(layer, heroParts.frame(`face-${pose.face}`), x, y - 4);
  if (!child.bobble) return;
  // The bobble feels the same wind as the scarf, and lags behind the bounce of a run.
  const [lift, turn] = pose.scarf;
  const nod = Math.sin(turn * 2 * Math.PI) > 0.3 ? 1 : 0;
  const [back, up] = lift > 30 ? [2, 12] : [lift > 0 ? 4 : 2, 11];
  stamp(
    layer,
    heroParts.frame("bobble"),
    x - back - nod,
    Math.max(1, y - up + (lift > 0 ? nod : 0)),
  );
}

function drawScarf(layer: Bitmap, child: Child, { scarf }: Pose, neck: Point): void {
  const [lift, turn] = scarf;
  const length = child.scarfLength + (lift > 30 ? 3 : 0);
  let [x, y] = [neck[0] - 3, neck[1] + 1];
  for (let along = 0; along < length; along++) {
    const sway = Math.min(lift < -20 ? 0.45 : 0.85, along * 0.25);
    const ripple = Math.sin(along * 0.8 - turn * 2 * Math.PI) * sway;
    // It leaves the neck level and never curls forward, or the head would hide it.
    const slope = lift > 0 && along < 5 ? 0 : (lift * 1.2 * Math.PI) / 180;
    const angle = Math.min(slope + ripple, 1.4);
    [x, y] = [Math.max(2, x - Math.cos(angle)), y - Math.sin(angle)];
    const [left, top] = [Math.round(x) - 1, Math.round(y) - 1];
    const tip = along === length - 1;
    fill(layer, rectangle(left, top, tip ? 1 : 2, 2), child.scarf.charAt(tip ? 0 : 1));
    if (!tip) fill(layer, rectangle(left + 1, top + 1, 1, 1), child.scarf.charAt(2));
  }
}

function drawLeg(layer: Bitmap, child: Child, pose: Pose, side: Side): void {
  const [x, y, boot]: Foot = pose.feet[side];
  const hipHeight = 18 + pose.body[1];
  const hip: Point = [MIDDLE + pose.body[0] + (side === NEAR ? -1.5 : 1.5), hipHeight];
  const top = ANKLE + y - (boot === FLAT ? 0 : 1);
  fill(layer, stroke(hip, [MIDDLE + x + 1, top + 0.5], 0.95), child.legs[side]);
  const shoe = recolour(heroParts.frame("boot", boot), "Rr", child.boots[side]);
  stamp(layer, shoe, MIDDLE + x - 1, top);
}

function shoulderOf([x, y]: Point, side: Side): Point {
  return [x + (side === NEAR ? -1 : 2), y + 3];
}

function drawArm(layer: Bitmap, child: Child, pose: Pose, neck: Point, side: Side): void {
  const shoulder = shoulderOf(neck, side);
  const [x, y] = [shoulder[0] + pose.hands[side][0], shoulder[1] + pose.hands[side][1]];
  const sleeve = stroke(shoulder, [x, y], 1);
  if (side === NEAR) {
    const crease = (atX: number, atY: number) =>
      sleeve(atX, atY - 1) || sleeve(atX - 1, atY) || sleeve(atX + 1, atY);
    fill(layer, crease, tint(layer, child.coat, child.coat.charAt(2).repeat(3)));
  }
  fill(layer, sleeve, child.coat.charAt(side));
  fill(layer, rectangle(x - 1, y - 1, 2, 2), "blush");
}

function drawLantern(layer: Bitmap, { lantern, hands }: Pose, neck: Point): void {
  if (lantern === undefined) return;
  const [x, y] = shoulderOf(neck, FAR);
  const lamp = heroParts.frame("hand-lantern", lantern);
  drawOutlined(layer, "ink", (sheet) =>
    stamp(sheet, lamp, Math.min(x + hands[FAR][0] - 2, SIZE - 6), y + hands[FAR][1] + 1),
  );
}
