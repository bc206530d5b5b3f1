/** Checks the shape of a draft that comes from storage or a link. It may still be unplayable. */

import * as v from "valibot";
import { MAP_SIDE } from "../level.ts";
import { cellSchema, layersFit, levelEntries } from "../level-schema.ts";
import type { MapDraft } from "./draft.ts";

const cells = v.pipe(v.array(cellSchema), v.maxLength(MAP_SIDE.max * MAP_SIDE.max));

function cellsFit({ eagles, playerSpawns, enemySpawns, width, height }: MapDraft): boolean {
  const places = [...eagles, ...playerSpawns, ...enemySpawns];
  return places.every(([column, row]) => column < width && row < height);
}

export const draftSchema: v.GenericSchema<unknown, MapDraft> = v.pipe(
  v.object({ ...levelEntries, eagles: cells, playerSpawns: cells, enemySpawns: cells }),
  v.check((draft) => layersFit(draft)),
  v.check(cellsFit),
);
