/**
 * Turns a Tiled file into a draft and a level, or lists all its problems. Built-in levels use this
 * directly; read-draft.ts adds the formats that only imports need.
 */

import type { Checked } from "../../../../shared/checked.ts";
import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { summarise } from "../../../../shared/tiled/problems.ts";
import { type ReadOptions, readTiledMap } from "../../../../shared/tiled/read-tiled-map.ts";
import { MAP_SIDE, type TankLevel } from "../level.ts";
import { checkDraft } from "./check-draft.ts";
import type { MapDraft } from "./draft.ts";
import { LAYER, normaliseLayerNames } from "./layer-names.ts";
import type { FileWarning, ReadReport, TankMapProblem } from "./problems.ts";
import { scanLayers } from "./scan-layers.ts";
import { readSettings } from "./settings.ts";

export type { TankMapProblem };

export interface MapReading {
  /** What could be read, perhaps for an editor to mend. Undefined if the file is no tank map. */
  readonly draft: MapDraft | undefined;
  /** The level, or all the problems of the file and of its draft. */
  readonly level: Checked<TankLevel, TankMapProblem>;
  readonly warnings: readonly FileWarning[];
}

/** The problem that each missing layer implies, which is not reported as well. */
const FOLLOWS_FROM: Readonly<Record<string, TankMapProblem["code"]>> = {
  [LAYER.playerSpawns]: "player-spawn-count",
  [LAYER.enemySpawns]: "enemy-spawn-missing",
  [LAYER.eagle]: "eagle-count",
};

/** The problems that a missing tileset can cause, since it says where objects are anchored. */
const MISPLACED: readonly TankMapProblem["code"][] = ["outside-map", "spawn-on-eagle"];

export function readTankMap(text: string): Checked<TankLevel, TankMapProblem> {
  return readMapText(text).level;
}

export function readMapText(text: string, options?: ReadOptions): MapReading {
  const read = readTiledMap(text, { ...options, side: MAP_SIDE });
  if (!read.ok) {
    const isSmall = read.problems.some(isTooSmall);
    const problems = [...read.problems, ...(isSmall ? missingLayersOfSmallMap(text, options) : [])];
    return { draft: undefined, level: { ok: false, problems }, warnings: [] };
  }
  const readReport: ReadReport = { problems: [], warnings: [] };
  const map = normaliseLayerNames(read.value, readReport);
  const draft = { ...readSettings(map, readReport), ...scanLayers(map, readReport) };
  const [faults, warnings] = [readReport.problems, summarise(readReport.warnings)];
  const missing = missingLayers(map, draft);
  const checked = checkDraft(draft);
  if (missing.length === 0 && faults.length === 0 && checked.ok)
    return { draft, level: checked, warnings };

  const implied = missing.map(({ layer }) => FOLLOWS_FROM[layer]);
  const problems = summarise<TankMapProblem>([
    ...missing,
    ...(checked.ok ? [] : checked.problems.filter(({ code }) => !implied.includes(code))),
    ...faults,
  ]);
  const isTankMap = Object.values(FOLLOWS_FROM).some((code) => !implied.includes(code));
  const level = { ok: false, problems } as const;
  if (!isTankMap) return { draft: undefined, level, warnings: [] };
  const isMisplaced = problems.some(({ code }) => MISPLACED.includes(code));
  const causes = warnings.filter(({ code }) => code !== "tileset-missing" || isMisplaced);
  return { draft, level, warnings: causes };
}

function isTooSmall(problem: TankMapProblem): boolean {
  return problem.code === "map-size" && Math.max(problem.width, problem.height) <= MAP_SIDE.max;
}

/** An undersized map is cheap to read, so its missing layers are reported along with its size. */
function missingLayersOfSmallMap(text: string, options?: ReadOptions): TankMapProblem[] {
  const read = readTiledMap(text, { ...options, side: { ...MAP_SIDE, min: 1 } });
  if (!read.ok) return [];
  const discarded: ReadReport = { problems: [], warnings: [] };
  const map = normaliseLayerNames(read.value, discarded);
  return missingLayers(map, scanLayers(map, discarded));
}

function missingLayers(map: TiledMap, { eagles }: Pick<MapDraft, "eagles">) {
  const names = new Set(map.layers.map((layer) => layer.name));
  // The eagle may be painted or named in any layer, and then needs none of its own.
  if (eagles.length > 0) names.add(LAYER.eagle);
  const required = [LAYER.ground, LAYER.playerSpawns, LAYER.enemySpawns, LAYER.eagle];
  const missing = required.filter((layer) => !names.has(layer));
  return missing.map((layer) => ({ code: "layer-missing", layer }) as const);
}
