/** Pre-renders the ground, road and water into one layer per frame of the water's animation. */

import { createLayer, type Layer } from "../../../main/render/painter.ts";
import { CORNER_SETS, cellNoise, cornerTile } from "../../../main/views/ground-tiles.ts";
import { Ground, isRoad } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import type { TowerAtlas } from "./art.ts";
import { CELL_PIXELS, type Layout } from "./layout.ts";

type Land = TowerLevel["land"];
type Part = "ground" | "wash" | "patch" | "tuft" | "road" | "water" | "ripple" | "float";

const WATER_FRAMES = 4;

/** Opacities of a land's wash: on every cell, added on every other cell, and in loose patches. */
const WASHES: Record<Land, { all: number; checker: number; patch: number }> = {
  pasture: { all: 0.02, checker: 0.13, patch: 0.09 },
  orchard: { all: 0.2, checker: 0.1, patch: 0.12 },
  pass: { all: 0.04, checker: 0.16, patch: 0.12 },
  waste: { all: 0.5, checker: 0.22, patch: 0.18 },
  coast: { all: 0.2, checker: 0.2, patch: 0.16 },
  snow: { all: 0.3, checker: 0.08, patch: 0.07 },
  marsh: { all: 0.36, checker: 0.13, patch: 0.12 },
  foundry: { all: 0.15, checker: 0.14, patch: 0.08 },
};

class Baker {
  readonly layer: Layer;

  constructor(
    private readonly atlas: TowerAtlas,
    private readonly land: Land,
    private readonly layout: Layout,
  ) {
    this.layer = createLayer(layout.width, layout.height);
  }

  layTurf(): void {
    const { all, checker, patch } = WASHES[this.land];
    this.eachCell((column, row) => {
      this.stamp("ground", 0, column + 0.5, row + 0.5);
      this.stamp("wash", 0, column + 0.5, row + 0.5, all);
      if ((column + row) % 2) this.stamp("wash", 0, column + 0.5, row + 0.5, checker);
    });
    this.eachCell((column, row) => {
      const roll = (salt: number) => cellNoise({ column, row }, salt);
      if (roll(1) < 0.13) this.stamp("patch", roll(2) * 9, column + roll(3), row + roll(4), patch);
      for (const salt of [10, 20]) {
        if (roll(salt) > 0.55) continue;
        const [x, y] = [column + 0.2 + roll(salt + 1) * 0.6, row + 0.2 + roll(salt + 2) * 0.6];
        this.stamp("tuft", roll(salt + 3) * 12, x, y, 0.75);
      }
    });
  }

  layRoad(): void {
    const { layout } = this;
    const isPaved = (column: number, row: number) => {
      const ground = layout.groundAt(column, row);
      return layout.contains(column, row) ? isRoad(ground) : ground === Ground.entrance;
    };
    this.tile("road", isPaved, (column, row) => Math.floor(cellNoise({ column, row }, 5) * 12));
  }

  layWater(frame: number): void {
    const isWet = (column: number, row: number) =>
      this.layout.groundAt(column, row) === Ground.water;
    this.tile("water", isWet, () => frame);
    this.eachCell((column, row) => {
      if (!isWet(column, row)) return;
      const roll = (salt: number) => cellNoise({ column, row }, salt);
      const [x, y] = [column + 0.42 + roll(6) * 0.16, row + 0.5 + roll(7) * 0.12];
      const beat = frame + Math.floor(roll(8) * WATER_FRAMES);
      if (roll(9) < 0.25) this.stamp("float", roll(2) * 4, x, y + ((beat >> 1) % 2) / CELL_PIXELS);
      else this.stamp("ripple", beat, x, y);
      if (isWet(column + 1, row)) this.stamp("ripple", beat + 2, column + 1, y + 0.1, 0.6);
      if (isWet(column, row + 1)) this.stamp("ripple", beat + 1, x, row + 1.05, 0.6);
    });
  }

  /** Dual-grid autotiling: draws a tile at each cell corner, from the set that `setAt` picks. */
  private tile(
    part: Part,
    isFilled: (column: number, row: number) => boolean,
    setAt: (column: number, row: number) => number,
  ): void {
    this.eachCell((column, row) => {
      const corners = cornerTile(column, row, isFilled);
      if (corners) this.stamp(part, setAt(column, row) * CORNER_SETS + corners, column, row);
    }, 1);
  }

  private eachCell(visit: (column: number, row: number) => void, beyond = 0): void {
    for (let row = 0; row < this.layout.rows + beyond; row++) {
      for (let column = 0; column < this.layout.columns + beyond; column++) visit(column, row);
    }
  }

  /** Centred on (x, y), in cells of the screen. */
  private stamp(part: Part, frame: number, x: number, y: number, opacity = 1): void {
    const { context } = this.layer;
    context.globalAlpha = opacity;
    this.atlas.stamp(context, `${this.land}-${part}`, frame, x * CELL_PIXELS, y * CELL_PIXELS);
  }
}

export function bakeGround(atlas: TowerAtlas, land: Land, layout: Layout): Layer[] {
  const dry = new Baker(atlas, land, layout);
  dry.layTurf();
  dry.layRoad();
  return Array.from({ length: WATER_FRAMES }, (_, frame) => {
    const wet = new Baker(atlas, land, layout);
    wet.layer.context.drawImage(dry.layer.source, 0, 0);
    wet.layWater(frame);
    return wet.layer;
  });
}
