/** The pictures of online play: a handheld with a face stands for each device in a room. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import { ellipse, fill, rectangle, union } from "../../../../tools/art/shapes/figures.ts";
import { drawOutlined, emboss } from "../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../tools/art/transforms.ts";
import { openSheet } from "../../atlases/sheet.ts";

const sheet = openSheet(new URL("online.txt", import.meta.url));

/** Shade, body and light: for each seat, and for a device that has none. */
const CASES = {
  "seat-0": "oyY",
  "seat-1": "cCi",
  "seat-2": "PqQ",
  "seat-3": "GeE",
  watcher: "stl",
};
/** In the order of the face's frames. */
const MOODS = ["awake", "asleep", "worried"] as const;
type Mood = (typeof MOODS)[number];

/** Rows from the top of the picture to each hand. */
const HANDS: Record<Mood, [left: number, right: number]> = {
  awake: [19, 9],
  asleep: [21, 21],
  worried: [12, 12],
};

function drawHandheld(keys: string, mood: Mood): Bitmap {
  const picture = createBitmap(32, 32);
  const [left, right] = HANDS[mood];
  drawOutlined(picture, "ink", (layer) => {
    for (const x of [9, 18]) emboss(layer, rectangle(x, 27, 5, 4), keys);
    emboss(layer, union(ellipse(3, left, 2.2), ellipse(29, right, 2.2)), keys);
  });
  drawOutlined(picture, "ink", (layer) => {
    emboss(layer, union(rectangle(7, 1, 18, 26), rectangle(6, 2, 20, 24)), keys);
    emboss(layer, rectangle(8, 4, 16, 12), mood === "asleep" ? "nnk" : "vvk");
    stamp(layer, sheet.frame("face", MOODS.indexOf(mood)), 9, 5);
    fill(layer, union(rectangle(9, 20, 6, 2), rectangle(11, 18, 2, 6)), "night");
    emboss(layer, union(rectangle(17, 21, 3, 3), rectangle(21, 18, 3, 3)), "rRo");
  });
  if (mood === "asleep") stamp(picture, outline(sheet.frame("snore")), 26, 0);
  return picture;
}

/** At the foot of a square as large as a handheld's. */
function drawComputer(): Bitmap {
  const picture = createBitmap(32, 32);
  stamp(picture, outline(sheet.frame("computer")), 4, 3);
  return picture;
}

export function drawOnlinePictures(): Record<string, Bitmap> {
  const pictures: Record<string, Bitmap> = { "online-computer": drawComputer() };
  for (const [owner, keys] of Object.entries(CASES)) {
    for (const mood of MOODS) pictures[`online-${owner}-${mood}`] = drawHandheld(keys, mood);
  }
  for (const name of Object.keys(sheet.all)) {
    if (["face", "snore", "computer"].includes(name)) continue;
    pictures[`online-${name}`] = outline(sheet.frame(name));
  }
  return pictures;
}
