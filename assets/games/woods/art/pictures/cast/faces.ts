/** The children's expressions, in the coordinates of a head whose centre is the origin. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import { flipHorizontally } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { draw, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  type Pen,
  type Placing,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";

export type Mood = "happy" | "joyful" | "wondering" | "afraid" | "brave" | "weary";

const SMALL_FACES = openSheet(new URL("faces.txt", import.meta.url));
/** From this scale up, a face is drawn from shapes. */
const CLOSE_UP = 1.4;

export function drawFace(target: Bitmap, placing: Placing, mood: Mood): void {
  const pen = createPen(placing);
  if (pen.scale >= CLOSE_UP) {
    drawEye(target, pen, 0.6, -1, mood);
    drawEye(target, pen, 5.8, 1, mood);
    draw(target, pen.line("3.4,3.3 3.9,3.3"), "orange");
    drawMouth(target, pen, mood);
    return;
  }
  const face = SMALL_FACES.frame(mood);
  const [x, y] = pen.point([3.2, 2.2]);
  stamp(
    target,
    placing.mirrored ? flipHorizontally(face) : face,
    Math.round(x - face.width / 2),
    Math.round(y - face.height / 2),
  );
}

/** `outward` is the way from the nose to this eye. */
function drawEye(target: Bitmap, pen: Pen, x: number, outward: number, mood: Mood): void {
  draw(target, pen.oval(x + outward * 1.1, 4, 1.1, 0.55), "pink");
  const frown = mood === "brave" ? 0.55 : -0.5;
  const brow = mood === "brave" ? -1.1 : -1.7;
  if (mood === "brave" || mood === "afraid")
    draw(
      target,
      pen.line(
        [
          [x - outward * 1.2, brow + frown],
          [x + outward * 1.3, brow - frown],
        ],
        0.36,
        0.2,
      ),
      "peat",
    );
  if (mood === "joyful" || mood === "weary") {
    draw(
      target,
      pen.line(
        [
          [x - 1.4, 1.8],
          [x, mood === "joyful" ? 0.6 : 2.6],
          [x + 1.4, 1.8],
        ],
        0.32,
      ),
      "ink",
    );
    return;
  }
  const white = pen.oval(x, 1.3, 1.65, 1.9);
  draw(target, pen.oval(x, 0.95, 1.75, 1.85), "ink");
  draw(target, white, "white");
  const size = mood === "afraid" ? 0.7 : 1;
  const gaze = mood === "happy" ? 1.7 : 1.2;
  const iris = within(pen.oval(x + 0.45, gaze, 1.25 * size, 1.65 * size), white);
  draw(target, iris, "ink");
  if (size === 1) draw(target, within(pen.oval(x + 0.45, gaze + 1.3, 0.9, 0.6), iris), "clay");
  draw(target, pen.oval(x + 0.8, gaze - 0.55, 0.42), "white");
}

function drawMouth(target: Bitmap, pen: Pen, mood: Mood): void {
  if (mood === "brave") {
    draw(target, pen.line("2.2,5.3 3.4,5.2 4.6,5.2", 0.22), "wine");
  } else if (mood === "happy" || mood === "joyful") {
    const smile = pen.blob("1.8,4.6 3.3,4.9 4.8,4.6 4.2,6 2.6,6.1");
    draw(target, smile, "wine");
    draw(target, within(pen.oval(3.3, 6.3, 1, 0.7), smile), "red");
  } else {
    model(target, pen.oval(3.4, 5.5, mood === "afraid" ? 1.1 : 0.75, 0.9), ".Rmm", [0, -1], 1);
  }
}
