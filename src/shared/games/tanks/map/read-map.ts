/**
 * Turns a Tiled file into a draft and a level, or says everything that is wrong with it. The game's
 * own levels and players' maps both come through here; read-draft.ts adds what only players' need.
 */

import type { Checked } from "../../../checked.ts";
import type { TiledMap } from "../../../tiled/model.ts";
import { summarise } from "../../../tiled/problems.ts";
import { type ReadOptions, readTiledMap } from "../../../tiled/read-tiled-map.ts";
import { MAP_SIDE, type TankLevel } from "../level.ts";
import { checkDraft } from "./check-draft.ts";
import type { MapDraft } from "./draft.ts";
import { LAYER, normaliseName } from "./layer-names.ts";
import type { TankMapProblem } from "./problems.ts";
import { readSettings } from "./settings.ts";
import { surveyMap } from "./survey.ts";

export type { TankMapProblem };

export interface MapReading {
  /** What could be read, perhaps for an editor to mend. Undefined if the file is no tank map. */
  readonly draft: MapDraft | undefined;
  /** The level, or all the problems of the file and of its draft. */
  readonly level: Checked<TankLevel, TankMapProblem>;
}

/** What follows from a missing layer, and so needs no message of its own. */
const FOLLOWS_FROM: Readonly<Record<string, TankMapProblem["code"]>> = {
  [LAYER.playerSpawns]: "player-spawn-count",
  [LAYER.enemySpawns]: "enemy-spawn-missing",
  [LAYER.eagle]: "eagle-count",
};

export function readTankMap(text: string): Checked<TankLevel, TankMapProblem> {
  return readMapText(text).level;
}

export function readMapText(text: string, options?: ReadOptions): MapReading {
  const read = readTiledMap(text, { ...options, side: MAP_SIDE });
  if (!read.ok) {
    const isSmall = read.problems.some(isTooSmall);
    const problems = [...read.problems, ...(isSmall ? lackedBySmallMap(text, options) : [])];
    return { draft: undefined, level: { ok: false, problems } };
  }
  const map = read.value;
  const faults: TankMapProblem[] = [];
  const draft = { ...readSettings(map, faults), ...surveyMap(map, faults) };
  const missing = missingLayers(map, draft);
  const checked = checkDraft(draft);
  if (missing.length === 0 && faults.length === 0) return { draft, level: checked };

  const implied = missing.map(({ layer }) => FOLLOWS_FROM[layer]);
  const problems = summarise<TankMapProblem>([
    ...missing,
    ...(checked.ok ? [] : checked.problems.filter(({ code }) => !implied.includes(code))),
    ...faults,
  ]);
  const isTankMap = Object.values(FOLLOWS_FROM).some((code) => !implied.includes(code));
  return { draft: isTankMap ? draft : undefined, level: { ok: false, problems } };
}

function isTooSmall(problem: TankMapProblem): boolean {
  return problem.code === "map-size" && Math.max(problem.width, problem.height) <= MAP_SIDE.max;
}

/** A map that is too small costs nothing to read, and making it larger may not be enough. */
function lackedBySmallMap(text: string, options?: ReadOptions): TankMapProblem[] {
  const read = readTiledMap(text, { ...options, side: { ...MAP_SIDE, min: 1 } });
  return read.ok ? missingLayers(read.value, surveyMap(read.value, [])) : [];
}

function missingLayers(map: TiledMap, { eagles }: Pick<MapDraft, "eagles">) {
  const names = new Set(map.layers.map((layer) => normaliseName(layer.name)));
  // The eagle may be painted or named in any layer, and then needs none of its own.
  if (eagles.length > 0) names.add(LAYER.eagle);
  const required = [LAYER.ground, LAYER.playerSpawns, LAYER.enemySpawns, LAYER.eagle];
  const missing = required.filter((layer) => !names.has(layer));
  return missing.map((layer) => ({ code: "layer-missing", layer }) as const);
}
