/** The abilities' icons, and what they put on the field. */

import type { Sprites } from "../../../../../tools/art/grids.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";

const { inked } = openSheet(new URL("abilities.txt", import.meta.url));

export function abilitySprites(): Sprites {
  return {
    "icon-barrage": inked("icon-barrage"),
    "icon-barricade": inked("icon-barricade"),
    "icon-rally": inked("icon-rally"),
  };
}
