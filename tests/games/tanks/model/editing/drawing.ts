/** Drafts and strokes for the editing tests. */

import fc from "fast-check";
import {
  beginStroke,
  extendStroke,
  type Pen,
} from "../../../../../src/games/tanks/model/editing/stroke.ts";
import { MIRRORS, type Subcell } from "../../../../../src/games/tanks/model/editing/subcells.ts";
import type { MapDraft } from "../../../../../src/games/tanks/model/map/draft.ts";

/** Spots are in quarters. */
export function draw(
  draft: MapDraft,
  pen: Partial<Pen>,
  first: Subcell,
  ...rest: Subcell[]
): MapDraft {
  const whole: Pen = { brush: "brick", shape: "pencil", mirror: "off", ...pen };
  return rest.reduce(extendStroke, beginStroke(draft, whole, first)).after;
}

export const at = (column: number, row: number): Subcell => [column * 2, row * 2];

const spot = fc.tuple(fc.integer({ min: -4, max: 30 }), fc.integer({ min: -4, max: 30 }));

/** On a 13×13 map, and a little beyond it. */
export const anyStroke = fc.record({
  pen: fc.record({
    brush: fc.constantFrom(
      ...(["brick", "quarter", "chip", "steel", "water", "ice", "trees", "erase"] as const),
      ...(["eagle", "player", "enemy"] as const),
    ),
    shape: fc.constantFrom("pencil", "box", "fill"),
    mirror: fc.constantFrom(...MIRRORS),
  }),
  first: spot,
  rest: fc.array(spot, { maxLength: 3 }),
});
