import { counted } from "../../../cli/text.ts";
import type { TankLevel } from "../model/level.ts";

/** What the `map` command prints. */
export const mapCliText = {
  description: "check a Tiled map for Tank Battle, and print its picture",
  file: "a .tmx, .tmj or .json map, or a .zip of maps; - reads standard input",
  summary({ name, width, height, biome, mix }: TankLevel) {
    const tanks = Object.values(mix).reduce((sum, count) => sum + count);
    return `${name}: ${width}×${height}, ${biome}, ${counted(tanks, "enemy tank")}`;
  },
  legend:
    "E eagle, 1 2 players, B enemy spawn, # brick, + part brick, @ steel, ~ water, % trees, = ice",
};
