/** Traces the interface icons to SVG path data for a 12×12 view box, by name. */

import { readdirSync } from "node:fs";
import { readGrids } from "../art/grids.ts";
import { tracePath } from "../art/trace.ts";
import type { AssetStep } from "../asset-step.ts";

const FOLDER = new URL("../../assets/art/icons/", import.meta.url);
const SIZE = 12;

export default {
  sources: ["assets/art/icons", "tools/art"],
  async build() {
    const paths: Record<string, string> = {};
    for (const file of readdirSync(FOLDER).sort()) {
      for (const [name, [icon]] of Object.entries(readGrids(new URL(file, FOLDER)))) {
        if (icon?.width !== SIZE || icon.height !== SIZE) {
          throw new Error(`icon ${name} is not ${SIZE} by ${SIZE}`);
        }
        paths[name] = tracePath(icon);
      }
    }
    return { "paths.json": JSON.stringify(paths) };
  },
} satisfies AssetStep;
