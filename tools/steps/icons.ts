/** Writes each interface icon as three hexadecimal digits for each of its twelve rows. */

import { readdirSync } from "node:fs";
import { readGrids } from "../art/grids.ts";
import type { AssetStep } from "../asset-step.ts";

const FOLDER = new URL("../../assets/art/icons/", import.meta.url);
const SIZE = 12;

/** Kept out of the home screen's download. */
const EDITING = "editing.txt";

function encode(file: string): [name: string, rows: string][] {
  return Object.entries(readGrids(new URL(file, FOLDER))).map(([name, [icon]]) => {
    if (icon?.width !== SIZE || icon.height !== SIZE) {
      throw new Error(`icon ${name} is not ${SIZE} by ${SIZE}`);
    }
    const bits = Array.from(icon.pixels, (colour) => (colour === 0 ? 0 : 1)).join("");
    return [name, bits.replace(/.{4}/g, (four) => Number.parseInt(four, 2).toString(16))];
  });
}

export default {
  sources: ["assets/art/icons", "tools/art"],
  async build() {
    const common = readdirSync(FOLDER).filter((file) => file !== EDITING);
    const editing = encode(EDITING).map(([name, rows]) => [name, { rows }]);
    return {
      "common.json": JSON.stringify(Object.fromEntries(common.sort().flatMap(encode))),
      "editing.json": JSON.stringify(Object.fromEntries(editing)),
    };
  },
} satisfies AssetStep;
