import type { TiledMap } from "../../../../shared/tiled/model.ts";
import {
  type GroundFormat,
  readGround,
  tileObjectsIn,
} from "../../../../shared/tiled/read-ground.ts";
import { buildRoadGraph, type Field, Ground } from "../road.ts";
import type { LevelProblem, TowerMapProblem } from "./problems.ts";

const FORMAT: GroundFormat = {
  layer: "ground",
  tileset: "towers",
  symbols: [Ground.free, Ground.road, Ground.entrance, Ground.end, Ground.water],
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
  const ends = cells.filter((cell) => cell === Ground.end).length;
  const problems: LevelProblem[] = [];
  if (!cells.includes(Ground.entrance)) problems.push({ code: "entrance-missing" });
  if (ends !== 1) problems.push({ code: "end-count", found: ends });
  if (problems.length === 0 && !buildRoadGraph(field)) problems.push({ code: "road-broken" });
  return problems;
}
