/** The four parts that each boss throws as it bursts, with its crown or hat first. */

import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { inked } from "./parts.ts";
import { gear, wheel } from "./wheels.ts";

export function relicSprites(): Sprites {
  const [key, coachWheel] = [inked("boss-key"), wheel(5, 0, "tlP")];
  return {
    "relics-boss": [inked("crown"), inked("boss-fist"), key, inked("boss-leg")],
    "relics-queen": [inked("queen-crown"), inked("queen-sceptre"), key, inked("cheese")],
    "relics-admiral": [inked("bicorne"), inked("anchor"), key, inked("gondola", 1)],
    "relics-phantom": [inked("coachman"), coachWheel, coachWheel, inked("coach-lamp")],
    "relics-clockmaker": [inked("top-hat"), gear(8, 7, 0), key, inked("spanner")],
  };
}
