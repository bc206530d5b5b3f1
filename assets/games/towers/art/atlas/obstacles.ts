import type { Sprites } from "../../../../../tools/art/grids.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";

const { inked } = openSheet(new URL("obstacles.txt", import.meta.url));

export function obstacleIcon(): Sprites {
  return { "icon-clear": inked("pick") };
}
