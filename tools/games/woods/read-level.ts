import { program } from "commander";
import type { WoodsLevel } from "../../../src/games/woods/model/level.ts";
import { readWoodsMap } from "../../../src/games/woods/model/map/read-map.ts";
import { describeWoodsMapProblem } from "../../../src/games/woods/text/map-problems.ts";
import { loadText } from "../../../src/shared/text/sections.ts";
import { readMapFile } from "../../arguments.ts";

await loadText();

/** Takes a level's number or the path of a map, and ends the command if the map is refused. */
export function readLevel(level: string): WoodsLevel {
  const map = readWoodsMap(readMapFile("woods", level));
  return map.ok ? map.value : program.error(map.problems.map(describeWoodsMapProblem).join("\n"));
}
