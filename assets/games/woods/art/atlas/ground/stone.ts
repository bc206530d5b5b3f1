/** Blocks of old masonry, and the moss on them. */

import { type Bitmap, paint } from "../../../../../../tools/art/bitmap.ts";
import { noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { sequence } from "../../../../../art/atlases/sheet.ts";

/** Four blocks, `width` px by 16. `keys` are the outline and three tones. */
export function blocks(width: number, keys: string): Bitmap[] {
  const [line = 0, dark = 0, face = 0, light = 0] = ramp(keys);
  return sequence(4, (variant) =>
    paint(width, 16, (x, y) => {
      const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, 15 - y)];
      const chip = 1 + Math.floor(2.4 * random(variant, (x < 8 ? 1 : 0) + (y < 8 ? 2 : 0)));
      if (across + down === 0) return 0;
      if (across === 0 || down === 0 || across + down <= chip) return line;
      const wear = noise(x / 4 + variant * 9 + width, y / 2.5);
      if (y > 12.6 - wear * 2 || x > width - 3.4 - wear) return dark;
      if (y < 1.6 + wear * 1.6 || x === 1) return light;
      const crack = 5 + variant * 2 + Math.floor(y / 2) - (y > 6 ? 2 : 0);
      if (variant % 2 === 1 && y < 10 && x === crack) return dark;
      return wear > 0.8 ? dark : wear < 0.12 ? light : face;
    }),
  );
}

/** To lay 1 px above a block. `keys` are its shadow and three tones. */
export function moss(keys: string): Bitmap[] {
  const [, dark = 0, middle = 0, light = 0] = ramp(keys);
  return sequence(4, (variant) =>
    paint(16, 10, (x, y) => {
      const hem = 2 + 6.5 * noise(x / 2.5, variant * 3) ** 2 * Math.sin(((x + 1) / 17) * Math.PI);
      if (y > hem + 1 || (y === 0 && (x % 15 === 0 || random(x, variant) < 0.55))) return 0;
      return y > hem ? dark : y < 2 ? light : middle;
    }),
  );
}
