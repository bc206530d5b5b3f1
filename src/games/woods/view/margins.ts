/** The fraction of any extra screen height that goes below the minimum viewport. */

import type { Painter } from "../../../main/render/painter.ts";
import { VIEW } from "../model/level.ts";

const SHARE_BELOW = 0.3;

/** The extra pixels above and below the minimum viewport. */
export function marginsOf({ height = VIEW.height }: Pick<Painter, "height">) {
  const spare = Math.max(height - VIEW.height, 0);
  const above = Math.round(spare * (1 - SHARE_BELOW));
  return { above, below: spare - above };
}
