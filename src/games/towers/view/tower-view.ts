/** Draws a round. The map's orientation may change on any frame. */

import { reducesMotion } from "../../../main/platform/device-features.ts";
import { Interpolator } from "../../../main/render/interpolator.ts";
import {
  drawLayer,
  type Layer,
  type Painter,
  type SceneSize,
} from "../../../main/render/painter.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { View } from "../../../main/views/view.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { towersInfo } from "../info.ts";
import type { TowerLevel } from "../model/level.ts";
import { cellsHolding, centreOf, Ground } from "../model/road.ts";
import { HEARTS } from "../model/setup.ts";
import {
  EntityType,
  FULL,
  TOWER_ENTITIES,
  type TowerEntity,
  type TowerHud,
  type TowerSounds,
} from "../model/snapshot.ts";
import type { Context, TowerAtlas } from "./art.ts";
import { drawCastle, drawGate } from "./buildings.ts";
import { cullOverlapping } from "./culling.ts";
import { Effects } from "./effects.ts";
import { drawEnemy, drawEnemyShadow, drawHealthBar, poseEnemy } from "./enemies.ts";
import { bakeGround } from "./ground.ts";
import { cellAt, Layout } from "./layout.ts";
import { OrnamentLayer } from "./ornament-layer.ts";
import { drawMotes } from "./ornaments.ts";
import { drawPathArrows, tracePaths } from "./path-arrows.ts";
import {
  drawBuilder,
  drawBullet,
  drawMuzzleFlash,
  drawOverhang,
  drawTower,
  poseTower,
} from "./towers.ts";

const WATER_FRAMES_A_SECOND = 3;
/** Seconds for which an enemy is pale after a hit. */
const HIT_FLASH = 0.08;
/** More health bars would hide the enemies, so only the most hurt have one. */
const MAX_BARS = 24;

export class TowerView implements View<TowerHud> {
  readonly size: SceneSize;
  private readonly upright: Layout;
  private readonly turned: Layout;
  private readonly grounds = new Map<Layout, Layer[]>();
  private readonly ornaments: OrnamentLayer;
  private readonly ways;
  private readonly gates: number[];
  private readonly castles: number[];
  private readonly effects: Effects;
  /** Slides are less than a cell, so that a tower whose id passes to its neighbour does not slide. */
  private readonly motion = new Interpolator<TowerEntity>({
    unpack: TOWER_ENTITIES.unpack,
    longestSlide: FULL - 1,
  });
  private hud: TowerHud | null = null;

  constructor(
    private readonly atlas: TowerAtlas,
    private readonly level: TowerLevel,
  ) {
    this.upright = new Layout(level, false);
    this.turned = new Layout(level, true);
    const { width, height } = this.upright;
    this.size = { narrowest: width, widest: width, height, isTurnable: true };
    this.ornaments = new OrnamentLayer(level);
    this.ways = tracePaths(level);
    this.gates = cellsHolding(level, Ground.entrance);
    this.castles = cellsHolding(level, Ground.end);
    this.effects = new Effects(atlas, level, [this.upright, this.turned]);
  }

  accept(frame: Frame<TowerHud>): void {
    const { tick, hud, events } = frame;
    const { motion } = this;
    motion.accept(frame);
    this.hud = hud;
    this.effects.dropStale(tick / towersInfo.ticksPerSecond);
    const shots = oneShotsIn<TowerSounds>(events, towersInfo.ticksPerSecond, motion.earlierTick);
    for (const { shot, began } of shots) this.effects.start(shot, began);
  }

  forget(): void {
    this.motion.forget();
    this.effects.clear();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, upright, turned, effects } = this;
    const misfit = ({ width }: Layout) => Math.abs(painter.width - width);
    const layout = misfit(turned) < misfit(upright) ? turned : upright;
    const context = { painter, atlas, layout, time, isMotionReduced: reducesMotion() };

    effects.shake.apply(painter, time);
    this.drawTerrain(context);
    this.drawBattle(context, this.motion.at(blend));
    effects.draw(context);
    if (!context.isMotionReduced) drawMotes(context, this.level);
  }

  private drawTerrain(context: Context): void {
    const { atlas, level, hud } = this;
    const { painter, layout, time } = context;
    const frames = this.grounds.get(layout) ?? bakeGround(atlas, level.land, layout);
    this.grounds.set(layout, frames);
    const ground = frames.at(Math.floor(time * WATER_FRAMES_A_SECOND) % frames.length);
    if (ground) drawLayer(painter, ground);

    this.ornaments.draw(context, hud?.towers ?? []);
    if (!hud?.wave) drawPathArrows(context, this.ways);
    for (const cell of this.gates) drawGate(context, cell);
  }

  private drawBattle(context: Context, entities: readonly TowerEntity[]): void {
    const { level } = this;
    const { moments } = this.effects;
    const { time, isMotionReduced } = context;
    const isShared = (this.hud?.players.length ?? 0) > 1;
    const ofType = (type: number) => entities.filter((entity) => entity.type === type);
    const cellOf = ({ x, y }: TowerEntity) => cellAt(level, x / FULL, y / FULL);
    const gates = this.gates.map((cell) => centreOf(level, cell));
    const towers = ofType(EntityType.tower)
      .map((tower) => {
        const sinceBuilt = moments.since("work", time, cellOf(tower));
        return poseTower(context, tower, moments.since("shot", time, tower.id), sinceBuilt);
      })
      .sort((first, second) => first.feet.y - second.feet.y);
    const enemies = cullOverlapping(ofType(EntityType.enemy)).map((enemy) =>
      poseEnemy(
        context,
        enemy,
        gates,
        !isMotionReduced && moments.since("hit", time, enemy.id) < HIT_FLASH,
      ),
    );
    const hurt = enemies.filter(({ kind, health }) => kind !== "boss" && health < 1);
    if (hurt.length > MAX_BARS) hurt.sort((first, second) => first.health - second.health);

    for (const enemy of enemies) drawEnemyShadow(context, enemy);
    for (const tower of towers) drawTower(context, tower);
    for (const enemy of enemies) drawEnemy(context, enemy);
    for (const cell of this.castles) {
      drawCastle(context, cell, this.hud?.hearts ?? HEARTS, moments.since("leak", time));
    }
    for (const tower of towers) drawOverhang(context, tower);
    if (isShared) for (const tower of towers) drawBuilder(context, tower);
    for (const bullet of ofType(EntityType.bullet)) drawBullet(context, bullet, towers);
    for (const tower of towers) drawMuzzleFlash(context, tower);
    for (const enemy of hurt.slice(0, MAX_BARS)) drawHealthBar(context, enemy);
    for (const enemy of enemies) if (enemy.kind === "boss") drawHealthBar(context, enemy);
  }
}
