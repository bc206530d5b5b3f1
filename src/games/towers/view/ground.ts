/** Pre-renders the ground, road, water and fixed scenery into one layer per frame of their animation. */

import { createLayer, type Layer } from "../../../main/render/painter.ts";
import { CORNER_SETS, cellNoise, cornerTile } from "../../../main/views/ground-tiles.ts";
import type { Point } from "../../../shared/geometry.ts";
import { Ground, isRoad } from "../model/ground.ts";
import type { Land } from "../model/kinds.ts";
import type { TowerLevel } from "../model/level.ts";
import type { Sprite, TowerAtlas } from "./art.ts";
import { type Decor, decorOf } from "./decors.ts";
import { CELL_PIXELS, type Layout } from "./layout.ts";
import { borderSites, isOpenWater, landmarkSite, postSites } from "./sites.ts";

type CellTest = (column: number, row: number) => boolean;

const FRAMES = 4;
const PAVING_OPACITY = 0.24;
/** Of each of a glow's discs, in each frame. */
const FLICKER = [0.1, 0.11, 0.1, 0.09];
const WATER_GLOW = 0.08;

class Baker {
  private readonly land: Land;
  private readonly decor: Decor;
  private readonly posts: Point[];
  private readonly border: Point[];
  private readonly landmark?: Point;
  private layer: Layer;

  constructor(
    private readonly atlas: TowerAtlas,
    level: TowerLevel,
    private readonly layout: Layout,
  ) {
    this.land = level.land;
    this.decor = decorOf(level);
    this.posts = this.decor.post ? postSites(layout) : [];
    this.border = this.decor.border ? borderSites(layout) : [];
    this.landmark = this.decor.landmark && landmarkSite(layout);
    this.layer = createLayer(layout.width, layout.height);
  }

  bake(frames: number): Layer[] {
    this.layTurf();
    this.layRoad();
    const dry = this.layer.source;
    return Array.from({ length: frames }, (_, frame) => {
      this.layer = createLayer(dry.width, dry.height);
      this.layer.context.drawImage(dry, 0, 0);
      this.layWater(frame);
      this.layLight(frame);
      this.layScenery(frame);
      return this.layer;
    });
  }

  private layTurf(): void {
    const { name, washes, paving } = this.decor;
    const [all, checker, patch] = washes;
    this.eachCell((column, row) => {
      const [x, y] = [column + 0.5, row + 0.5];
      this.stamp(`${name}-ground`, 0, x, y);
      this.stamp(`${name}-wash`, 0, x, y, all);
      if ((column + row) % 2) this.stamp(`${name}-wash`, 0, x, y, checker);
      if (paving) this.stamp(paving, 0, x, y, PAVING_OPACITY);
    });
    this.eachCell((column, row) => {
      const roll = (salt: number) => cellNoise({ column, row }, salt);
      if (roll(1) < 0.13)
        this.stamp(`${name}-patch`, roll(2) * 9, column + roll(3), row + roll(4), patch);
      for (const salt of [10, 20]) {
        if (roll(salt) > 0.55) continue;
        const [x, y] = [column + 0.2 + roll(salt + 1) * 0.6, row + 0.2 + roll(salt + 2) * 0.6];
        this.stamp(`${name}-tuft`, roll(salt + 3) * 12, x, y, 0.75);
      }
    });
  }

  private layRoad(): void {
    const { layout, decor } = this;
    const isPaved: CellTest = (column, row) => {
      const ground = layout.groundAt(column, row);
      return layout.contains(column, row) ? isRoad(ground) : ground === Ground.entrance;
    };
    this.tile(`${this.land}-road`, isPaved, (column, row) =>
      Math.floor(cellNoise({ column, row }, 5) * 12),
    );
    this.eachCell((column, row) => {
      if (!isPaved(column, row)) return;
      const [x, y] = [column + 0.5, row + 0.5];
      if (decor.lanes)
        this.stamp(decor.lanes[0], layout.roadSides(column, row), x, y, decor.lanes[1]);
      if (layout.groundAt(column, row) === Ground.crossing) this.stamp("crossing", 0, x, y);
    });
  }

  private layWater(frame: number): void {
    const { land, layout, decor, landmark } = this;
    const isWet: CellTest = (column, row) => layout.groundAt(column, row) === Ground.water;
    if (decor.glowing?.includes("water")) {
      this.eachCell((column, row) => {
        if (isWet(column, row)) this.glow({ x: column + 0.5, y: row + 0.5 }, WATER_GLOW);
      });
    }
    this.tile(`${land}-water`, isWet, () => frame);
    this.eachCell((column, row) => {
      const deep = cornerTile(column + 1, row + 1, (x, y) => isOpenWater(layout, { x, y }));
      if (deep && decor.depths)
        this.stamp(decor.depths[0], deep, column + 0.5, row + 0.5, decor.depths[1]);
    });
    this.eachCell((column, row) => {
      if (!isWet(column, row)) return;
      const roll = (salt: number) => cellNoise({ column, row }, salt);
      const [x, y] = [column + 0.42 + roll(6) * 0.16, row + 0.5 + roll(7) * 0.12];
      const beat = frame + Math.floor(roll(8) * FRAMES);
      const bob = decor.isFrozen ? 0 : ((beat >> 1) % 2) / CELL_PIXELS;
      const hasRoom = !landmark || Math.hypot(landmark.x - x, landmark.y - y) > 1.1;
      if (roll(9) < 0.25 && hasRoom) this.stamp(`${land}-float`, roll(2) * 4, x, y + bob);
      else this.stamp(`${land}-ripple`, beat, x, y);
      if (isWet(column + 1, row)) this.stamp(`${land}-ripple`, beat + 2, column + 1, y + 0.1, 0.6);
      if (isWet(column, row + 1)) this.stamp(`${land}-ripple`, beat + 1, x, row + 1.05, 0.6);
    });
  }

  private layLight(frame: number): void {
    const { name, light, glowing = [] } = this.decor;
    if (light) {
      this.eachCell((column, row) =>
        this.stamp(`${name}-light`, 0, column + 0.5, row + 0.5, light),
      );
    }
    const lamps = glowing.includes("post") ? [...this.posts] : [];
    if (this.landmark && glowing.includes("landmark")) lamps.push(this.landmark);
    for (const [index, lamp] of lamps.entries()) this.glow(lamp, FLICKER[(frame + index) % FRAMES]);
  }

  private layScenery(frame: number): void {
    const { border = [], post, landmark } = this.decor;
    for (const { x, y } of this.border) {
      const sprite = border[(x + y) % border.length];
      // Neighbouring gears turn opposite ways.
      const turn = (x + y) % 2 ? FRAMES - frame : frame;
      if (sprite) this.stamp(sprite, turn, x, y);
    }
    if (post) for (const { x, y } of this.posts) this.stamp(post, 0, x, y - 0.2);
    if (landmark && this.landmark) {
      const [, , , height] = this.atlas.region(landmark);
      const { x, y } = this.landmark;
      const half = height / 2 / CELL_PIXELS;
      this.stamp(landmark, 0, x, Math.max(y + 0.45 - half, half));
    }
  }

  private glow({ x, y }: Point, opacity?: number): void {
    const { context } = this.layer;
    context.globalCompositeOperation = "lighter";
    for (const disc of [0, 1, 2]) this.stamp("warm-glow", disc, x, y, opacity);
    context.globalCompositeOperation = "source-over";
  }

  /** Dual-grid autotiling: draws a tile at each cell corner, from the set that `setAt` picks. */
  private tile(
    sprite: Sprite,
    isFilled: CellTest,
    setAt: (column: number, row: number) => number,
  ): void {
    this.eachCell((column, row) => {
      const corners = cornerTile(column, row, isFilled);
      if (corners) this.stamp(sprite, setAt(column, row) * CORNER_SETS + corners, column, row);
    }, 1);
  }

  private eachCell(visit: (column: number, row: number) => void, beyond = 0): void {
    for (let row = 0; row < this.layout.rows + beyond; row++) {
      for (let column = 0; column < this.layout.columns + beyond; column++) visit(column, row);
    }
  }

  /** Centred on (x, y), in cells of the screen. */
  private stamp(sprite: Sprite, frame: number, x: number, y: number, opacity = 1): void {
    const { context } = this.layer;
    context.globalAlpha = opacity;
    this.atlas.stamp(context, sprite, frame, x * CELL_PIXELS, y * CELL_PIXELS);
  }
}

export function bakeGround(
  atlas: TowerAtlas,
  level: TowerLevel,
  layout: Layout,
  frames = FRAMES,
): Layer[] {
  return new Baker(atlas, level, layout).bake(frames);
}
