/**
 * The pieces of Fear, each drawn where it hangs at rest in a whole frame. Poses move them by whole
 * pixels, so that frames repeat each other and the atlas compresses well.
 */

import { FEAR_SIZE } from "../../../../../../src/games/woods/view/boss/fear-poses.ts";
import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  type Point,
  polygon,
  readPoints,
  shapeOf,
  union,
} from "../../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss } from "../../../../../../tools/art/shapes/shading.ts";
import { branch } from "./branches.ts";
import { drawMask, EMBERS, type Expression } from "./fear-mask.ts";
import { drawn } from "./frames.ts";

export const { width: WIDTH, height: HEIGHT } = FEAR_SIZE;

export interface Arm {
  shoulder: Point;
  elbow: Point;
  wrist: Point;
  /** Degrees clockwise from right that the hand points, and degrees between its fingers. */
  aim: number;
  spread: number;
}

const HEAD: Point = [56, 51];
const HOOD = polygon("56,33 44,34 35,40 31,50 35,62 46,69 60,73 70,64 73,48 68,37");
const TRUNK = polygon(
  "50,44 30,46 19,58 16,74 21,92 22,106 15,120 8,128 70,128 60,116 55,104 62,92 67,76 65,56",
);
const ROOTS = [
  "26,84 29,104 23,118 12,125 3,126",
  "54,96 50,108 57,119 68,124 79,126",
  "36,90 41,104 37,116 28,127",
];
const RIBS = ["36,73 44,77 51,77", "37,81 44,84 51,84", "39,88 45,91 50,91"];
const FAR_RIBS = ["66,73 62,77 57,77", "65,81 61,84 57,84", "62,88 59,91 55,91"];
const HACKLES = ["27,52 18,46 15,37", "21,60 11,56 7,48"];

/** One antler, from the middle of the head: each beam's radius, its first phase and its path. */
const ANTLER = [
  [3.2, 0, "7,-11 13,-20 22,-25 29,-33 30,-45"],
  [2, 0, "12,-19 9,-28 11,-37"],
  [2, 0, "21,-25 19,-34 21,-42"],
  [2, 0, "22,-25 32,-24 39,-31"],
  [1.5, 1, "28,-32 35,-36 37,-42"],
  [1.4, 1, "9,-28 4,-33 3,-39"],
  [1.6, 2, "12,-18 22,-16 28,-19"],
  [1.3, 2, "32,-24 38,-21 43,-24"],
] as const;

const piece = (draw: (layer: Bitmap) => void) => drawn(WIDTH, HEIGHT, draw);
const branches = (paths: string[], radius: number, tipRadius?: number) =>
  union(...paths.map((points) => branch(points, radius, tipRadius)));

/** Rasterises once, since embossing asks about every pixel five times. */
function carve(target: Bitmap, figure: Figure, keys: string): void {
  const shape = shapeOf(piece((layer) => fill(layer, figure, "ink")));
  drawOutlined(target, "ink", (layer) => emboss(layer, shape, keys));
}

export function drawTrunk(): Bitmap {
  return piece((layer) => {
    carve(layer, TRUNK, "pnP");
    for (const root of ROOTS) carve(layer, branches([root], 3.6, 1), "npP");
  });
}

/** The ember that keeps Fear alive, behind ribs of twig. */
export function drawHeart(phase: number, swollen: boolean): Bitmap {
  const size = 8 + phase + (swollen ? 1.5 : 0);
  const heat = (x: number, y: number) => 1.1 - Math.hypot(x - 53.5, (y - 83) * 0.75) / size;
  return piece((layer) => {
    fill(layer, ellipse(53, 83, 11, 13), gradient(ramp(`k${EMBERS[phase]}`), heat, 0));
    fill(layer, branches([...RIBS, ...FAR_RIBS], 2, 0.8), "ink");
    emboss(layer, branches([...RIBS, ...FAR_RIBS], 1.3, 0.5), "dds");
  });
}

/** Ragged feathers over the shoulders, in rows from the lowest up, and the twigs among them. */
export function drawMantle(): Bitmap {
  return piece((layer) => {
    carve(layer, branches(HACKLES, 2.2), "dst");
    for (const row of [0, 1, 2]) {
      const feathers = Array.from({ length: 4 - (row >> 1) }, (_, index) => {
        const x = 21 + row * 4.5 + index * 9;
        const y = 63 - row * 8.5 - index * 1.5;
        const tip: Point = [x - 11 + index * 3, y + 14 + random(index, row) * 5];
        return branch([[x, y], tip], 5.2, 0.4);
      });
      carve(layer, union(...feathers), row === 0 ? "npp" : "npP");
    }
  });
}

export function drawArm({ shoulder, elbow, wrist, aim, spread }: Arm): Bitmap {
  const reach = ([x, y]: Point, degrees: number, length: number): Point => [
    x + Math.cos((degrees * Math.PI) / 180) * length,
    y + Math.sin((degrees * Math.PI) / 180) * length,
  ];
  const fingers = [-1.3, -0.2, 0.9, 2.3].map((finger) => {
    const heading = aim + finger * spread;
    const length = finger > 1 ? 6 : 9.5;
    const knuckle = reach(wrist, heading, length);
    const joint = reach(knuckle, heading + 25, length * 0.6);
    return { knuckle, joint, tip: reach(joint, heading + 55, length * 0.65) };
  });
  const wood = union(
    branch([shoulder, elbow, wrist], 3.8, 2.2),
    branch([elbow, reach(elbow, 130, 6), reach(elbow, 160, 11)], 2.2),
    ...fingers.map(({ knuckle, joint, tip }) => branch([wrist, knuckle, joint, tip], 2, 0.6)),
  );
  return piece((layer) => {
    carve(layer, wood, "dst");
    fill(layer, union(...fingers.map(({ joint, tip }) => branch([joint, tip], 1.1))), "silver");
  });
}

export function drawHead(phase: number, expression: Expression): Bitmap {
  const [x, y] = HEAD;
  const antler = (side: number) =>
    union(
      ...ANTLER.filter(([, from]) => from <= phase).map(([radius, , points]) =>
        branch(
          readPoints(points).map(([across, down]) => [x + across * side, y + down]),
          radius,
        ),
      ),
    );
  return piece((layer) => {
    carve(layer, antler(0.85), "dst");
    carve(layer, HOOD, "pnP");
    carve(layer, antler(-1), "stl");
    stamp(layer, drawMask(phase, expression), x - 17, y - 16);
  });
}

/** Where each tongue of smoke leaves the ground, and how high it climbs. */
const TONGUES = [
  [8, 34],
  [70, 24],
] as const;

/** `turn` is how far round its loop the smoke is, from 0 to 1. */
export function drawSmoke(turn: number): Bitmap {
  return piece((layer) => {
    for (const [index, [root, height]] of TONGUES.entries()) {
      const at = (share: number): Point => [
        root + Math.sin(share * 6 - turn * 2 * Math.PI + index * 2) * (1 + share * 2.5),
        HEIGHT - share * height,
      ];
      emboss(layer, branch([0, 0.2, 0.4, 0.6, 0.8, 1].map(at), 3 + height / 16, 0.4), "ppP");
      fill(layer, ellipse(...at(1.1 + ((turn + index / 2) % 1) * 0.5), 1.3), "violet");
    }
  });
}
