/**
 * Turns a Tiled file into a tank level, or says everything that is wrong with it. The game's own
 * levels and players' maps both come through here.
 */

import { accept, type Checked } from "../../../checked.ts";
import { readTiledMap } from "../../../tiled/read-tiled-map.ts";
import { MAP_SIDE, type TankLevel } from "../level.ts";
import { findMarkers } from "./markers.ts";
import type { TankMapProblem } from "./problems.ts";
import { readSettings } from "./settings.ts";
import { surveyMap } from "./survey.ts";
import { writeTerrain } from "./terrain.ts";

export type { TankMapProblem };

export function readTankMap(text: string): Checked<TankLevel, TankMapProblem> {
  const read = readTiledMap(text, { side: MAP_SIDE });
  if (!read.ok) return read;
  const map = read.value;
  const survey = surveyMap(map);
  const markers = findMarkers(map, survey.cells);
  const settings = readSettings(map.properties);
  if (!markers.ok || !settings.ok || survey.problems.length > 0) {
    const problems = [markers, settings].flatMap((part) => (part.ok ? [] : part.problems));
    return { ok: false, problems: [...problems, ...survey.problems] };
  }
  return accept({
    ...settings.value,
    width: map.width,
    height: map.height,
    ...writeTerrain(survey.cells),
    ...markers.value,
  });
}
