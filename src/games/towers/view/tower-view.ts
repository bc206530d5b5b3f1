/** Draws a round. The map's orientation may change on any frame. */

import { reducesMotion } from "../../../main/platform/device-features.ts";
import { Interpolator } from "../../../main/render/interpolator.ts";
import type { Painter, SceneSize } from "../../../main/render/painter.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { View } from "../../../main/views/view.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { towersInfo } from "../info.ts";
import { cellsHolding, centreOf, Ground } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import {
  FULL,
  TOWER_ENTITIES,
  type TowerEntity,
  type TowerHud,
  type TowerSounds,
} from "../model/snapshot.ts";
import type { TowerAtlas } from "./art.ts";
import { Effects, type Recipes } from "./effects.ts";
import { enemyPasses } from "./enemy-passes.ts";
import { Layout } from "./layout.ts";
import { createRecipes } from "./recipes/index.ts";
import { Scenery } from "./scenery.ts";
import { towerPasses } from "./tower-passes.ts";

export class TowerView implements View<TowerHud> {
  readonly size: SceneSize;
  private readonly upright: Layout;
  private readonly turned: Layout;
  private readonly gates: Point[];
  private readonly scenery: Scenery;
  private readonly effects: Effects;
  private readonly recipes: Recipes;
  /** Slides are less than a cell, so that a tower whose id passes to its neighbour does not slide. */
  private readonly motion = new Interpolator<TowerEntity>({
    unpack: TOWER_ENTITIES.unpack,
    longestSlide: FULL - 1,
  });
  private hud: TowerHud | null = null;

  constructor(
    private readonly atlas: TowerAtlas,
    level: TowerLevel,
  ) {
    this.upright = new Layout(level, false);
    this.turned = new Layout(level, true);
    const { width, height } = this.upright;
    this.size = { narrowest: width, widest: width, height, isTurnable: true };
    this.gates = cellsHolding(level, Ground.entrance).map((cell) => centreOf(level, cell));
    this.scenery = new Scenery(level);
    this.effects = new Effects(atlas, level, [this.upright, this.turned]);
    this.recipes = createRecipes(this.effects);
  }

  accept(frame: Frame<TowerHud>): void {
    const { tick, hud, events } = frame;
    const { motion } = this;
    motion.accept(frame);
    this.hud = hud;
    this.effects.dropStale(tick / towersInfo.ticksPerSecond);
    this.effects.enemies.accept(motion.entities, tick / towersInfo.ticksPerSecond);
    const shots = oneShotsIn<TowerSounds>(events, towersInfo.ticksPerSecond, motion.earlierTick);
    for (const { shot, began } of shots) {
      const { name, x = 0, y = 0, value = 0 } = shot;
      this.recipes[name]?.({ x, y, born: began }, value);
    }
  }

  forget(): void {
    this.motion.forget();
    this.effects.clear();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, gates, hud, upright, turned, scenery, effects } = this;
    const misfit = ({ width }: Layout) => Math.abs(painter.width - width);
    const layout = misfit(turned) < misfit(upright) ? turned : upright;
    const context = { painter, atlas, layout, time, isMotionReduced: reducesMotion() };

    const scene = { gates, hud, effects, entities: this.motion.at(blend) };
    const [towers, enemies] = [towerPasses(context, scene), enemyPasses(context, scene)];

    effects.shake.apply(painter, time);
    scenery.drawGround(context, scene);
    towers.onGround();
    enemies.shadows();
    towers.underEnemies();
    enemies.onRoad();
    scenery.drawCastles(context, scene);
    towers.overWalkers();
    enemies.offRoad();
    towers.overAircraft();
    enemies.bars();
    effects.draw(context);
    scenery.drawSky(context, scene);
  }
}
