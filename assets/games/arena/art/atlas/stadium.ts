/** The stadium: steel plates, their paint, the charging pad, the barrier and the crowd. */

import { type Bitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { recolour, rotate, transpose } from "../../../../../tools/art/transforms.ts";
import { paintRound } from "../../../../art/atlases/paint-round.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const sheet = openSheet(new URL("stadium.txt", import.meta.url));

const PLATE = 30;
/** Each fan's shirt, its shade, skin and hair. */
const FANS = ["RrQb", "CcAu", "yoBk", "eGQy", "qPab", "ltBu", "PpAo", "cvQl"];

type Surface = (x: number, y: number) => string | false;

const plain: Surface = () => false;
const gripped: Surface = (x, y) => {
  const isRising = (Math.floor(x / 5) + Math.floor(y / 5)) % 2 === 0;
  const isInside = Math.min(x, y) > 4 && Math.max(x, y) < 25;
  return isInside && x % 5 > 0 && x % 5 < 4 && y % 5 === (isRising ? 4 - (x % 5) : x % 5) && "s";
};
const vented: Surface = (x, y) => x > 7 && x < 22 && y > 7 && y < 23 && "sdk".charAt((y + 2) % 3);
const scratched: Surface = (x, y) =>
  ((x + y === 26 && x > 9 && x < 19) || (x + y === 30 && x > 14 && x < 21)) && "s";
const stained: Surface = (x, y) =>
  noise(x / 4, y / 4) * 7 + 2 > Math.hypot(x - 17, y - 13) && (x + y) % 2 === 0 && "n";

/** The view lays plates faintly over plain slate, which keeps the floor quiet. */
function plate(surface: Surface): Bitmap {
  return paint(PLATE, PLATE, (x, y) => {
    const isRivet = (shift: number) => [x, y].every((at) => [3, 25].includes(at - shift));
    if (x === PLATE - 1 || y === PLATE - 1) return colour("ink");
    if (isRivet(0)) return colour("silver");
    if (isRivet(1)) return colour("ink");
    return colour(x === 0 || y === 0 ? "s" : surface(x, y) || "d");
  });
}

/** A cog, painted round the pad. */
function emblem(): Bitmap {
  return paintRound(132, (distance, turns, right, down) => {
    if (random(right * 2, down * 2) < noise(right / 9 + 20, down / 9 + 20) * 0.3 - 0.1) return ".";
    const isTooth = Math.abs(((turns * 12) % 1) - 0.5) > 0.25 + (distance - 40) / 130;
    const isCog = distance > 30 && distance < (isTooth ? 50 : 40);
    return isCog || (distance > 62 && distance < 65) ? "C" : ".";
  });
}

/** The hatched quarter circle in the top left corner. `turns` takes it round to the others. */
function bay(turns: number): Bitmap {
  const key = "qyCe".charAt(turns);
  const corner = paint(46, 46, (x, y) => {
    const out = Math.hypot(x, y);
    const isHatching = out < 39 && Math.min(x, y) > 2 && (x + y) % 10 < 4;
    const isWorn = random(x, y) < noise(x / 7, y / 7 + turns * 9) * 0.3 - 0.1;
    return (isHatching || (out > 42 && out < 44.5)) && !isWorn ? colour(key) : 0;
  });
  return rotate(corner, turns);
}

/** Frame 0 is dark, and in the rest the lamps chase each other. */
function pad(frame: number): Bitmap {
  return paintRound(37, (distance, turns, right, down) => {
    const out = Math.max(
      Math.abs(right),
      Math.abs(down),
      Math.abs(right * 0.7) + Math.abs(down * 0.7),
    );
    const isLit = right + down < 0;
    if (out > 17) return out > 18 ? "." : "k";
    if (out > 15) return isLit ? "t" : "s";
    if (out > 14) return isLit ? "k" : "d";
    if (distance > 10 && distance < 13 && (turns * 12 + 0.4) % 1 < 0.75) {
      return frame === 0 ? "p" : "PqQ".charAt((Math.floor(turns * 12 + 0.4) + 3 - frame) % 3);
    }
    if (distance < 8) return distance > 7 ? (frame ? "P" : "d") : frame ? "p" : "k";
    return "n";
  });
}

function barrier(): Bitmap {
  return paint(12, 5, (x, y) => {
    const isStripe = (x + y) % 12 < 6;
    return colour((isStripe ? "kYyok" : "kdnnk").charAt(y));
  });
}

/** A lesson's checkpoint: waiting, next to be reached, and passed. */
function checkpoint(keys: string): Bitmap {
  return paintRound(17, (distance) => (distance < 5.6 ? "n" : keys.charAt(distance - 5.6)));
}

export function stadiumSprites(): Sprites {
  const fans = FANS.map((keys, index) => [
    `fan-${index}`,
    sheet.frames("fan").map((frame) => recolour(frame, "RrQb", keys)),
  ]);
  return {
    ...Object.fromEntries(fans),
    plate: [plain, plain, plain, plain, gripped, gripped, scratched, stained, vented].map(plate),
    emblem: [emblem()],
    chevron: sequence(4, (turns) => rotate(sheet.frame("chevron"), turns)),
    bay: sequence(4, bay),
    pad: sequence(4, pad),
    barrier: [barrier(), transpose(barrier())],
    floodlight: sheet.frames("floodlight"),
    checkpoint: ["tsk", "Yyk", "eGk"].map(checkpoint),
  };
}
