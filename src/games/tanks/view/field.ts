/** The baked layers of the field that lie under and over the tanks. */

import type { Painter } from "../../../main/render/painter.ts";
import type { AnyTerrain, Terrain } from "../../../shared/snapshot.ts";
import type { Arena, TankLevel } from "../model/level.ts";
import { buildTerrain } from "../model/terrain.ts";
import type { TankAtlas } from "./art.ts";
import { ChunkedLayer } from "./chunked-layer.ts";
import { GroundMarks } from "./ground-marks.ts";
import { type Area, fieldOf } from "./pixels.ts";
import { canopyBaker, groundBaker, waterFrames } from "./scenery.ts";
import { Walls } from "./walls.ts";

const WATER_FRAMES_A_SECOND = 3;

export class Field {
  readonly marks: GroundMarks;
  readonly canopy: ChunkedLayer;
  /** One for each frame of the water. */
  private readonly grounds: ChunkedLayer[];
  private readonly walls: Walls;
  private readonly bakedWalls: ChunkedLayer;

  constructor(atlas: TankAtlas, level: TankLevel | Arena) {
    const size = fieldOf(level);
    this.grounds = Array.from(
      { length: waterFrames(atlas, level) },
      (_, frame) => new ChunkedLayer(size, groundBaker(atlas, level, frame)),
    );
    this.marks = new GroundMarks(atlas);
    this.walls = new Walls(atlas, level, buildTerrain(level));
    this.bakedWalls = new ChunkedLayer(size, this.walls.bake);
    this.canopy = new ChunkedLayer(size, canopyBaker(atlas, level));
  }

  get terrain(): Terrain {
    return this.walls.terrain;
  }

  /** Gives the areas that now look different. */
  update(terrain: AnyTerrain | null, fortAsBrick: boolean): Area[] {
    const changed = this.walls.update(terrain, fortAsBrick);
    for (const area of changed) this.bakedWalls.invalidate(area);
    return changed;
  }

  drawGround(painter: Painter, view: Area, time: number): void {
    const frame = Math.floor(time * WATER_FRAMES_A_SECOND) % this.grounds.length;
    this.grounds[frame]?.draw(painter, view);
    this.marks.draw(painter, time);
  }

  drawWalls(painter: Painter, view: Area): void {
    this.bakedWalls.draw(painter, view);
  }
}
