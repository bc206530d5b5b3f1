import { type Design, specialisationOf } from "../model/kinds.ts";
import { towersText } from "../text/index.ts";

/** A specialised tower goes by the name of its specialisation. */
export function towerText(design: Design): { name: string; note: string } {
  const specialisation = specialisationOf(design);
  return specialisation
    ? towersText.specialisations[specialisation]
    : towersText.towers[design.kind];
}
