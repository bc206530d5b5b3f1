import { centreOf } from "../../../shared/games/tanks/geometry.ts";
import type { Cell, TankLevel } from "../../../shared/games/tanks/level.ts";
import { buildTerrain } from "../../../shared/games/tanks/terrain.ts";
import { pixels, type Sprite, type TankAtlas } from "./art.ts";
import { bakeScenery, createFieldLayer } from "./scenery.ts";
import { Walls } from "./walls.ts";

/** The level before the first shot, with a tank on every spawn. */
export function drawPreview(atlas: TankAtlas, level: TankLevel): HTMLCanvasElement {
  const { source, context } = createFieldLayer(level);
  const { grounds, canopy } = bakeScenery(atlas, level);
  const walls = new Walls(atlas, level);
  walls.bake(buildTerrain(level));
  for (const layer of [...grounds.slice(0, 1), walls.layer, canopy]) {
    context.drawImage(layer.source, 0, 0);
  }

  const stamp = (sprite: Sprite, cell: Cell) => {
    const { x, y } = centreOf(cell);
    atlas.stamp(context, sprite, 0, pixels(x), pixels(y));
  };
  stamp("eagle", level.eagle);
  stamp("p1-tier1-up", level.playerSpawns[0]);
  stamp("p2-tier1-up", level.playerSpawns[1]);
  for (const spawn of level.enemySpawns) stamp("basic-down", spawn);
  return source;
}
