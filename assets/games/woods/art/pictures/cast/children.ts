/** Wren and Pip as puppets. At a scale of 1 she is about 42 pixels tall. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { drawOutlined } from "../../../../../../tools/art/shapes/shading.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  readPoints,
} from "../../../../../art/pictures/drawing/pen.ts";
import type { Mood } from "./faces.ts";
import {
  type DrawHead,
  drawPipHead,
  drawWrenHead,
  RAINCOAT,
  RED_WOOL,
  SKIN,
  SKY_COAT,
} from "./heads.ts";
import type { Pose } from "./poses.ts";

export interface Acting extends Placing {
  pose: Pose;
  /** Without a mood, the child is seen from behind. */
  mood?: Mood;
  lookingBack?: boolean;
  /** Degrees that the chin drops. */
  nod?: number;
  light?: Point;
}

interface Child {
  /** Of the body and of the head, beside Wren's. */
  bodyScale: number;
  headScale: number;
  coat: string;
  boots: string;
  scarf: string;
  scarfLength: number;
  drawHead: DrawHead;
}

export const WREN: Child = {
  bodyScale: 1,
  headScale: 1,
  coat: RAINCOAT,
  boots: "mrRR",
  scarf: RED_WOOL,
  scarfLength: 1,
  drawHead: drawWrenHead,
};
export const PIP: Child = {
  bodyScale: 0.74,
  headScale: 0.88,
  coat: SKY_COAT,
  boots: "boyY",
  scarf: "gGeE",
  scarfLength: 0.75,
  drawHead: drawPipHead,
};

function bodyPen(child: Child, acting: Acting): Pen {
  return createPen({ ...acting, scale: (acting.scale ?? 1) * child.bodyScale });
}

/** Where the leading hand falls in the picture. */
export function farHand(child: Child, acting: Acting): Point {
  return bodyPen(child, acting).point(readPoints(acting.pose.farArm).at(-1) ?? [0, 0]);
}

export function drawChild(target: Bitmap, child: Child, acting: Acting): void {
  const { pose, light = FROM_LEFT, scale = 1, mirrored = false, lookingBack = false } = acting;
  const [neckX, neckY] = pose.neck;
  const pen = bodyPen(child, acting);
  const fromNeck = createPen({ ...acting, at: pen.point(pose.neck), scale: pen.scale });
  drawOutlined(target, "ink", (layer) => {
    const tail = readPoints(pose.scarf).map(([x, y]): Point => [x * child.scarfLength, y]);
    model(layer, fromNeck.line(tail, 1.3, 2), `.${child.scarf.slice(1)}`, [0, -1], scale);
    drawArm(layer, pen, child, [neckX + 2.5, neckY + 3], pose.farArm, light);
    drawLeg(layer, pen, child, [pose.hip[0] + 2, pose.hip[1]], pose.farLeg);
    drawLeg(layer, pen, child, [pose.hip[0] - 2, pose.hip[1]], pose.nearLeg);
    drawCoat(layer, pen, child, acting);
    drawArm(layer, pen, child, [neckX - 3, neckY + 3.5], pose.nearArm, light);
    const [chinX, chinY] = pen.point([neckX, neckY]);
    const headScale = scale * child.headScale;
    const at: Point = [Math.round(chinX), Math.round(chinY - 8.4 * headScale)];
    model(layer, fromNeck.line("-4,0 0.5,1.4 4.6,0.4", 1.8), child.scarf, [0, -1], scale);
    child.drawHead(
      layer,
      { at, scale: headScale, mirrored: mirrored !== lookingBack, tilt: acting.nod ?? 0 },
      light,
      acting.mood,
    );
  });
}

function drawCoat(target: Bitmap, pen: Pen, child: Child, { pose, light, mood }: Acting): void {
  const [[neckX, neckY], [hipX, hipY]] = [pose.neck, pose.hip];
  const flare = (neckX - hipX) * 0.35;
  const coat = pen.blob([
    [neckX - 3.6, neckY],
    [neckX + 3.6, neckY],
    [(neckX + hipX) / 2 + 5.8, (neckY + hipY) / 2],
    [hipX + 7.4, hipY + 1.5],
    [hipX, hipY + 2.4],
    [hipX - 7.6 - flare, hipY + 1.5 - flare],
    [(neckX + hipX) / 2 - 5.8, (neckY + hipY) / 2],
  ]);
  model(target, coat, child.coat, light, 2.4 * pen.scale);
  if (!mood) return;
  draw(
    target,
    pen.line([
      [neckX + 1.4, neckY + 2],
      [hipX + 2, hipY + 1.8],
    ]),
    child.coat.charAt(1),
  );
  for (const share of [0.42, 0.75]) {
    draw(
      target,
      pen.oval(neckX + (hipX - neckX) * share + 3.4, neckY + (hipY - neckY) * share, 0.7),
      "white",
    );
  }
}

function drawArm(
  target: Bitmap,
  pen: Pen,
  child: Child,
  shoulder: Point,
  arm: string,
  light: Point,
): void {
  const [elbow = shoulder, hand = shoulder] = readPoints(arm);
  const length = Math.hypot(hand[0] - elbow[0], hand[1] - elbow[1]);
  const [across, down] = [(hand[0] - elbow[0]) / length, (hand[1] - elbow[1]) / length];
  const cuff: Point = [hand[0] - across * 2.6, hand[1] - down * 2.6];
  const thumb = pen.oval(
    hand[0] + down * 1.5 - across * 0.3,
    hand[1] - across * 1.5 - down * 0.3,
    0.75,
  );
  model(target, join(pen.oval(...hand, 1.7), thumb), SKIN, light);
  model(target, pen.line([shoulder, elbow, cuff], 2.1, 1.8), child.coat, light, pen.scale);
}

function drawLeg(target: Bitmap, pen: Pen, child: Child, hip: Point, leg: string): void {
  const [knee = hip, foot = hip] = readPoints(leg);
  const length = Math.hypot(foot[0] - knee[0], foot[1] - knee[1]);
  const [across, down] = [(foot[0] - knee[0]) / length, (foot[1] - knee[1]) / length];
  model(target, pen.line([hip, knee, foot], 1.6), ".nds", FROM_LEFT, 1);
  const boot: Point[] = [
    [foot[0] - across * 2.4, foot[1] - down * 2.4],
    foot,
    [foot[0] + down * 2.4 + across * 0.5, foot[1] - across * 2.4 + down * 0.5],
  ];
  model(target, pen.line(boot, 1.8, 1.5), `.${child.boots.slice(1)}`, FROM_LEFT, pen.scale);
}
