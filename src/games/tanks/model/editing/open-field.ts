import { defaultDraft, type MapDraft } from "../map/draft.ts";
import { paint } from "./brushes.ts";
import { type Box, maskOfBoxes } from "./quarter-mask.ts";

const EAGLE_WALL: Box = [
  [11, 23],
  [14, 25],
];

/** An open field that can be played at once: the spawns, and the eagle behind its wall. */
export function openField(name: string): MapDraft {
  const field = defaultDraft(name);
  return paint(field, "quarter", maskOfBoxes(field, [EAGLE_WALL]));
}
