/** Draws Fear in one pose: a cloak of smoke, a cage of ribs, two branch arms, antlers and mask. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  type Point,
  polygon,
  shapeOf,
  union,
} from "../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, drawOutlined, emboss } from "../../../../../tools/art/shapes/shading.ts";
import { branch, path } from "./branches.ts";
import { drawMask, EMBERS, type Expression } from "./fear-mask.ts";
import { drawn } from "./frames.ts";

export const WIDTH = 112;
export const HEIGHT = 128;

export interface Arm {
  elbow: Point;
  wrist: Point;
  /** Degrees clockwise from right that the hand points, and degrees between its fingers. */
  aim: number;
  spread: number;
}

export interface FearPose {
  /** From 0. */
  phase: number;
  /** How far round its loop the smoke is, from 0 to 1. */
  turn: number;
  /** Whole pixels that the head has moved. The body follows, less and less towards the ground. */
  lean: Point;
  expression: Expression;
  near: Arm;
  far: Arm;
}

const HEAD: Point = [60, 50];
const CLOAK = polygon(
  "58,36 44,37 31,43 22,54 18,70 18,90 15,108 7,124 5,128 80,128 72,116 66,100 68,84 73,68 72,50",
);

/** One antler, from the middle of the head: each beam's radius, its first phase and its path. */
const ANTLER = [
  [3.2, 0, "7,-11 13,-20 22,-25 29,-33 30,-45"],
  [2, 0, "12,-19 9,-28 11,-37"],
  [2, 0, "21,-25 19,-34 21,-42"],
  [2, 0, "22,-25 32,-24 39,-31"],
  [1.5, 0, "28,-32 35,-36 37,-42"],
  [1.4, 1, "9,-28 4,-33 3,-39"],
  [1.6, 1, "12,-18 22,-16 28,-19"],
  [1.3, 2, "32,-24 38,-21 43,-24"],
  [1.2, 2, "19,-34 15,-40 15,-45"],
] as const;

/** The spines along its back: where each is rooted, and where it ends. */
const HACKLES = ["36,46 27,38 25,30", "28,52 17,46 13,37", "24,62 13,59 7,51", "22,74 12,73 6,67"];
const RIBS = ["46,70 52,74 60,73", "44,77 51,81 59,80", "45,85 51,88 57,87"];

/** Rasterises once, since embossing asks about every pixel five times. */
function drawWood(target: Bitmap, figure: Figure, keys: string): void {
  const shape = shapeOf(drawn(WIDTH, HEIGHT, (layer) => fill(layer, figure, "ink")));
  drawOutlined(target, "ink", (layer) => emboss(layer, shape, keys));
}

function bend([x, y]: Point, { lean }: FearPose): Point {
  const share = Math.min(1, (HEIGHT - y) / 85) * 0.7;
  return [x + lean[0] * share, y + lean[1] * share];
}

function drawCloak(target: Bitmap, pose: FearPose): void {
  const angle = pose.turn * 2 * Math.PI;
  const atRest = (x: number, y: number): Point => {
    const [bentX, bentY] = bend([x, y], pose);
    const ripple = Math.sin(y / 7 + angle) * Math.max(0, (y - 55) / 28);
    return [2 * x - bentX + ripple, 2 * y - bentY];
  };
  const level = (atX: number, atY: number) => {
    const [x, y] = atRest(atX, atY);
    const strands = noise((x + (y - 128) ** 2 / -700) * 0.33, y * 0.035);
    return 0.62 - (x - 16) / 120 - (y - 36) / 330 + (strands - 0.5) * 0.6;
  };
  const shape = drawn(WIDTH, HEIGHT, (layer) =>
    fill(layer, (x, y) => CLOAK(...atRest(x, y)), "ink"),
  );
  drawOutlined(target, "ink", (layer) =>
    emboss(layer, shapeOf(shape), "ppP", gradient(ramp("knnppP"), level, 0.25)),
  );
}

/** Rows of ragged feathers over the shoulders, from the lowest up. */
function drawRuff(target: Bitmap, pose: FearPose): void {
  for (const [row, keys] of ["npp", "npP", "npP"].entries()) {
    const feathers = Array.from({ length: 6 - row }, (_, index) => {
      const x = 25 + row * 5 + index * 8.5;
      const y = 58 - row * 8 + Math.sin(index * 0.7) * 3;
      const sway = Math.sin(pose.turn * 2 * Math.PI + index + row) * 1.2;
      const tip: Point = [x - 7 + index * 1.4 + sway, y + 13 + random(index, row) * 5];
      return branch([bend([x, y], pose), bend(tip, pose)], 5.2, 0.4);
    });
    drawWood(target, union(...feathers), keys);
  }
}

function drawHeart(target: Bitmap, pose: FearPose): void {
  const [x, y] = bend([55, 83], pose);
  const size = 6 + pose.phase * 1.5 + Math.sin(pose.turn * 2 * Math.PI);
  const heat = (atX: number, atY: number) => 1.1 - Math.hypot(atX - x, (atY - y) * 0.75) / size;
  fill(target, ellipse(x, y, 10, 13), gradient(ramp(`k${EMBERS[pose.phase]}`), heat));
  const ribs = RIBS.map((rib) =>
    branch(
      path(rib).map(([atX, atY]) => bend([atX, atY + 3], pose)),
      1.7,
      0.6,
    ),
  );
  drawWood(target, union(...ribs), "nds");
}

function drawArm(target: Bitmap, shoulder: Point, arm: Arm, keys: string): void {
  const { elbow, wrist, aim, spread } = arm;
  const reach = ([x, y]: Point, degrees: number, length: number): Point => [
    x + Math.cos((degrees * Math.PI) / 180) * length,
    y + Math.sin((degrees * Math.PI) / 180) * length,
  ];
  const fingers = [-1.5, -0.5, 0.5, 1.7].map((finger) => {
    const heading = aim + finger * spread;
    const length = finger > 1 ? 6 : 9;
    const knuckle = reach(wrist, heading, length);
    const joint = reach(knuckle, heading + 25, length * 0.6);
    return { knuckle, joint, tip: reach(joint, heading + 55, length * 0.65) };
  });
  const wood = union(
    branch([shoulder, elbow, wrist], 4, 2.2),
    branch([elbow, reach(elbow, 150, 6), reach(elbow, 170, 11)], 2.2),
    ...fingers.map(({ knuckle, joint, tip }) => branch([wrist, knuckle, joint, tip], 2, 0.5)),
  );
  drawWood(target, wood, keys);
  const talons = fingers.map(({ joint, tip }) => branch([joint, tip], 1, 0.5));
  fill(target, union(...talons), "silver");
}

function drawHead(target: Bitmap, { phase, lean, expression }: FearPose): void {
  const [x, y] = [HEAD[0] + lean[0], HEAD[1] + lean[1]];
  for (const [side, keys] of [
    [0.85, "dst"],
    [-1, "stl"],
  ] as const) {
    const beams = ANTLER.filter(([, from]) => from <= phase).map(([radius, , points]) =>
      branch(
        path(points).map(([across, down]) => [x + across * side, y + down]),
        radius,
      ),
    );
    drawWood(target, union(...beams), keys);
  }
  stamp(target, drawMask(phase, expression), x - 17, y - 16);
}

/** Smoke rolls round its feet, and scraps of it rise behind its back. */
function drawSmoke(target: Bitmap, { turn, phase }: FearPose): void {
  drawOutlined(target, "ink", (layer) => {
    const bank = Array.from({ length: 10 }, (_, index) => {
      const swell = Math.sin((turn + index * 0.37) * 2 * Math.PI);
      const size = 4 + Math.sin((index + 0.5) * 0.314) * 3 + swell;
      return [7 + index * 8.6 + swell, 126 - random(index, 5) * 3, size] as const;
    });
    billow(layer, bank, ramp("nnppP"));
  });
  for (let scrap = 0; scrap < 4 + phase * 2; scrap++) {
    const age = (turn + random(scrap, 1)) % 1;
    const x = (scrap % 2 ? 78 : 7) + random(scrap, 2) * 6 + Math.sin(age * 6) * 2;
    const y = 118 - random(scrap, 3) * 14 - age * 18;
    const ember = scrap >= 4 ? EMBERS[phase]?.charAt(1) : undefined;
    fill(target, ellipse(x, y, (ember ? 1.6 : 2.6) * (1 - age * 0.7)), ember ?? "violet");
  }
}

export function drawFear(pose: FearPose): Bitmap {
  const frame = createBitmap(WIDTH, HEIGHT);
  const hackles = HACKLES.map((hackle) =>
    branch(
      path(hackle).map((point) => bend(point, pose)),
      2.4,
    ),
  );
  drawWood(frame, union(...hackles), "nds");
  drawArm(frame, bend([66, 62], pose), pose.far, "nds");
  drawCloak(frame, pose);
  drawHeart(frame, pose);
  drawSmoke(frame, pose);
  drawArm(frame, bend([34, 64], pose), pose.near, "dst");
  drawRuff(frame, pose);
  drawHead(frame, pose);
  return frame;
}
