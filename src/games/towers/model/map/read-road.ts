import type { TiledMap } from "../../../../shared/tiled/model.ts";
import {
  type GroundFormat,
  readGround,
  tileObjectsIn,
} from "../../../../shared/tiled/read-ground.ts";
import { type Field, Ground } from "../ground.ts";
import { buildRoutes } from "../road.ts";
import type { LevelProblem, TowerMapProblem } from "./problems.ts";

const FORMAT: GroundFormat = {
  layer: "ground",
  tileset: "towers",
  symbols: [
    Ground.free,
    Ground.road,
    Ground.entrance,
    Ground.end,
    Ground.water,
    Ground.crossing,
    Ground.obstacle,
    Ground.firstBarrier,
    Ground.secondBarrier,
  ],
  fewestTiles: 5,
  blank: Ground.free,
};

/** The road is checked only if every tile can be read. */
export function readRoadMap(map: TiledMap, problems: TowerMapProblem[]): string[] {
  const read = readGround(map, FORMAT);
  problems.push(...tileObjectsIn(map, FORMAT));
  problems.push(...(read.ok ? checkRoad({ ...map, ground: read.value }) : read.problems));
  return read.ok ? read.value : [];
}

function checkRoad(field: Field): LevelProblem[] {
  const cells = [...field.ground.join("")];
  const problems: LevelProblem[] = [];
  if (!cells.includes(Ground.entrance)) problems.push({ code: "entrance-missing" });
  if (!cells.includes(Ground.end)) problems.push({ code: "end-missing" });
  if (problems.length === 0 && !buildRoutes(field)) problems.push({ code: "road-broken" });
  return problems;
}
