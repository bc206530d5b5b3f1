import { blankDraft, type MapDraft } from "../map/draft.ts";
import { paint } from "./brushes.ts";
import { type Box, coverOfBoxes } from "./cover.ts";

const EAGLE_WALL: Box = [
  [11, 23],
  [14, 25],
];

/** An open field that can be played at once: the spawns, and the eagle behind its wall. */
export function openField(name: string): MapDraft {
  const field: MapDraft = {
    ...blankDraft(13, 13),
    name,
    eagles: [[6, 12]],
    playerSpawns: [
      [4, 12],
      [8, 12],
    ],
    enemySpawns: [
      [0, 0],
      [6, 0],
      [12, 0],
    ],
  };
  return paint(field, "quarter", coverOfBoxes(field, [EAGLE_WALL]));
}
