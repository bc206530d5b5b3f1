/** An upright screen shows more than the least height: mostly sky above, and a little earth below. */

import type { Painter } from "../../../main/render/painter.ts";
import { VIEW } from "../model/level.ts";

const SHARE_BELOW = 0.3;

/** The pixels that it has beyond the least height. */
export function marginsOf({ height = VIEW.height }: Pick<Painter, "height">) {
  const spare = Math.max(height - VIEW.height, 0);
  const above = Math.round(spare * (1 - SHARE_BELOW));
  return { above, below: spare - above };
}
