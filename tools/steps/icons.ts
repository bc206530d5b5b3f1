/** Writes each interface icon as three hexadecimal digits for each of its twelve rows. */

import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { readGrids } from "../art/grids.ts";
import type { AssetStep } from "../asset-step.ts";

const FOLDER = new URL("../../assets/art/icons/", import.meta.url);
const SIZE = 12;

/** Kept out of the home screen's download. */
const LOADED_LATER = ["building", "editing", "installing", "moves", "online", "players"];

function encode(set: string): [name: string, rows: string][] {
  return Object.entries(readGrids(new URL(`${set}.txt`, FOLDER))).map(([name, [icon]]) => {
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
    const sets = readdirSync(FOLDER).map((file) => basename(file, ".txt"));
    const common = sets.filter((set) => !LOADED_LATER.includes(set)).sort();
    const files: Record<string, string> = {
      "common.json": JSON.stringify(Object.fromEntries(common.flatMap(encode))),
    };
    for (const set of LOADED_LATER) {
      const icons = encode(set).map(([name, rows]) => [name, { rows }]);
      files[`${set}.json`] = JSON.stringify(Object.fromEntries(icons));
    }
    return files;
  },
} satisfies AssetStep;
