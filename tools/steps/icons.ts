/** Traces the interface icons to SVG path data for a 12×12 view box, by name. */

import { readdirSync } from "node:fs";
import { readGrids } from "../art/grids.ts";
import { tracePath } from "../art/trace.ts";
import type { AssetStep } from "../asset-step.ts";

const FOLDER = new URL("../../assets/art/icons/", import.meta.url);
const SIZE = 12;

/** Kept out of the home screen's download. */
const EDITING = "editing.txt";

function trace(file: string): [name: string, path: string][] {
  return Object.entries(readGrids(new URL(file, FOLDER))).map(([name, [icon]]) => {
    if (icon?.width !== SIZE || icon.height !== SIZE) {
      throw new Error(`icon ${name} is not ${SIZE} by ${SIZE}`);
    }
    return [name, tracePath(icon)];
  });
}

export default {
  sources: ["assets/art/icons", "tools/art"],
  async build() {
    const common = readdirSync(FOLDER).filter((file) => file !== EDITING);
    const editing = trace(EDITING).map(([name, path]) => [name, { path }]);
    return {
      "paths.json": JSON.stringify(Object.fromEntries(common.sort().flatMap(trace))),
      "editing.json": JSON.stringify(Object.fromEntries(editing)),
    };
  },
} satisfies AssetStep;
