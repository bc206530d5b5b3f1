/** The keepers, large. Each faces right, and has its origin in the middle of its face. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";

/** `frown` is how far the lid slants down to the right. */
function drawEye(
  target: Bitmap,
  pen: Pen,
  [x, y, radius]: [number, number, number],
  frown: number,
): void {
  const reach = radius + 1;
  const [left, right] = [
    `${x - reach},${y - radius * 0.6 - frown}`,
    `${x + reach},${y - radius * 0.6 + frown}`,
  ];
  const open = pen.corners(`${left} ${right} ${x + reach},${y + reach} ${x - reach},${y + reach}`);
  model(target, within(pen.oval(x, y, radius), open), "kyYY", FROM_LEFT, 1);
  draw(target, within(pen.oval(x + radius * 0.3, y, radius * 0.45, radius * 0.65), open), "ink");
  draw(target, pen.line(`${left} ${right}`, 0.7), "ink");
}

/** In mid-pounce. */
export function drawFox(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  const depth = 3 * pen.scale;
  const fur = (shape: ReturnType<Pen["blob"]>) => model(target, shape, "krRo", FROM_LEFT, depth);
  const tail = pen.blob("-24,20 -36,15 -43,2 -41,-12 -36,-20 -33,-10 -26,-2 -24,8 -19,14");
  fur(tail);
  model(
    target,
    within(pen.corners("-50,-4 -40,-1 -37,-6 -33,-2 -28,-9 -30,-25 -50,-25"), tail),
    ".lww",
  );
  for (const leg of ["-20,24 -26,31 -33,33", "4,17 13,21 21,19"])
    model(target, pen.line(leg, 3.4, 2.4), "kubB");
  fur(pen.blob("-25,22 -19,12 -4,6 7,12 4,23 -8,28 -20,29"));
  model(target, pen.blob("-8,12 6,11 5,23 -5,29 -13,27"), "kgGe", FROM_LEFT, depth);
  fur(pen.line("-5,17 1,24 6,26", 3.6, 2.8));
  model(target, pen.line("6,26 12,26", 2.8), "kubB");
  for (const [ear, inside] of [
    ["2,-8 11,-23 13,-4", "6,-8 10.5,-17 11,-6"],
    ["-13,-3 -12,-24 0,-9", "-10,-6 -10,-18 -3,-8"],
  ] as const) {
    fur(pen.corners(ear));
    draw(target, pen.corners(inside), "wine");
  }
  const head = join(
    pen.oval(0, 0, 13.5, 11),
    pen.corners("-12,-2 -20,5 -15,6 -17,9 -4,12 12,11 24,3 23,0 11,-3"),
  );
  fur(head);
  model(target, within(pen.blob("-22,4 -10,2 -2,4 8,4 16,3 26,2 14,14 -16,14"), head), ".lww");
  model(target, pen.blob("-2,6 6,7 18,5.5 12,10 4,11"), ".mmm");
  for (const x of [2, 7, 12])
    draw(target, pen.corners(`${x},6 ${x + 3.4},6 ${x + 1.6},9.4`), "white");
  model(target, pen.oval(23, 1, 2.4, 2), "kkns", FROM_LEFT, 1);
  drawEye(target, pen, [-2, -2, 3.6], 2);
  drawEye(target, pen, [9, -3, 2.6], -1.5);
}

export function drawOwl(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  for (const mirrored of [false, true]) {
    const side = createPen({
      ...placing,
      mirrored,
      tilt: (placing.tilt ?? 0) * (mirrored ? -1 : 1),
    });
    for (const tip of ["22,13", "29,8", "34,1", "37,-7"])
      model(target, side.line(`12,4 ${tip}`, 4.5, 2), "kppP");
    model(target, side.blob("8,-1 18,-7 28,-13 38,-16 31,-6 22,2 11,9"), "kpPq");
    model(target, side.line("5,15 6,21", 1.6, 2.2), "koyY", FROM_LEFT, 1);
  }
  const body = join(pen.oval(0, 3, 13, 14), pen.corners("-13,0 -14,-16 -5,-9 5,-9 14,-16 13,0"));
  model(target, body, "kpPq", FROM_LEFT, 3 * pen.scale);
  model(target, within(pen.oval(0, 13, 8, 7), body), ".qQQ");
  for (const x of [-4, 0, 4])
    draw(target, pen.line(`${x},${x ? 10 : 12} ${x},${x ? 11 : 13}`), "violet");
  model(target, join(pen.oval(-5.5, -1, 6.6), pen.oval(5.5, -1, 6.6)), "plww", FROM_LEFT, 1);
  drawEye(target, pen, [-5.5, -1, 4.2], 2.2);
  drawEye(target, pen, [5.5, -1, 4.2], -2.2);
  model(target, pen.corners("-2.2,1 2.2,1 0,8"), "koyY", FROM_LEFT, 1);
}

/** Its long body goes down out of sight, behind whatever is drawn next. */
export function drawWeasel(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  model(target, pen.line("-1,4 -5,16 -4,32", 5, 6.5), "klww", FROM_LEFT, 3 * pen.scale);
  model(target, pen.blob("-9,7 -2,9 5,7 3,12 -2,17 -8,12"), "krRo");
  for (const x of [-8, 6]) {
    model(target, pen.oval(x, -8, 3.6), "klww", FROM_LEFT, 1);
    draw(target, pen.oval(x, -8, 1.8), "blush");
  }
  const head = join(pen.oval(0, 0, 10, 8), pen.oval(7, 3, 7, 4));
  model(target, head, "klww");
  model(target, pen.line("-10,-2 -16,0", 1, 2), "kbbB");
  draw(target, within(pen.corners("-11,-5 0,-4 11,-5 11,1 2,0 -11,2"), head), "bark");
  drawEye(target, pen, [-3, -1.5, 2.6], 1);
  drawEye(target, pen, [6, -1.5, 2.2], -1);
  draw(target, pen.line("1,4 5,5.6 10,5"), "wine");
  model(target, pen.oval(13, 2, 1.7), "mqqQ", FROM_LEFT, 1);
}

export function drawToad(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  const skin = (shape: ReturnType<Pen["blob"]>) =>
    model(target, shape, "kGeE", FROM_LEFT, 2.5 * pen.scale);
  for (const x of [-12, 12]) skin(pen.oval(x, 9, 5, 6));
  const body = join(pen.oval(0, 3, 14, 11), pen.oval(-7, -7, 5), pen.oval(7, -7, 5));
  skin(body);
  model(target, within(pen.oval(1, 9, 9, 6), body), ".aAA");
  for (const x of [-8, 9]) skin(join(pen.line(`${x},8 ${x},13`, 2), pen.oval(x, 14, 4, 1.8)));
  draw(target, pen.line("-9,2 -4,0.5 5,0.5 10,2"), "pine");
  for (const x of [-11, 11]) draw(target, pen.oval(x, -1, 2, 1.3), "blush");
  model(target, join(pen.oval(0, -13, 10, 2), pen.oval(0, -15, 5, 4.5)), "kaAw", FROM_LEFT, 1);
  draw(target, pen.line("-4,-14.5 4,-14.5", 0.8), "red");
  for (const x of [-7, 7]) {
    model(target, pen.oval(x, -6, 3.2), "flww", FROM_LEFT, 1);
    draw(target, pen.oval(x + 1, -6, 1.6, 2), "ink");
  }
}
