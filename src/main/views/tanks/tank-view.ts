import type { OneShot } from "../../../shared/events.ts";
import { CELL, centreOf, type Direction } from "../../../shared/games/tanks/geometry.ts";
import { tanksInfo } from "../../../shared/games/tanks/info.ts";
import { type TankLevel, TREES } from "../../../shared/games/tanks/level.ts";
import {
  EntityType,
  Flag,
  TANK_ENTITIES,
  type TankEntity,
  type TankHud,
  type TankSounds,
} from "../../../shared/games/tanks/snapshot.ts";
import type { Frame, Terrain } from "../../../shared/snapshot.ts";
import { Motion } from "../../render/motion.ts";
import { drawLayer, type Painter, type SceneSize } from "../../render/painter.ts";
import type { View } from "../view.ts";
import {
  blinks,
  drawBonus,
  drawBullet,
  drawEagle,
  drawMarker,
  drawShadow,
  drawTank,
} from "./actors.ts";
import { CELL_PIXELS, pixels, type TankAtlas } from "./art.ts";
import { Effects } from "./effects.ts";
import { GroundMarks } from "./ground-marks.ts";
import { bakeScenery, type Scenery } from "./scenery.ts";
import { Walls } from "./walls.ts";

const WATER_FRAMES_A_SECOND = 3;

export class TankView implements View<TankHud> {
  readonly size: SceneSize;
  private readonly scenery: Scenery;
  private readonly walls: Walls;
  private readonly marks: GroundMarks;
  private readonly effects: Effects;
  private readonly motion = new Motion<TankEntity>();
  private terrain: Terrain | null = null;
  private fortAsBrick = false;
  private eagleStands = true;

  constructor(
    private readonly atlas: TankAtlas,
    private readonly level: TankLevel,
  ) {
    const width = level.width * CELL_PIXELS;
    this.size = { narrowest: width, widest: width, height: level.height * CELL_PIXELS };
    this.scenery = bakeScenery(atlas, level);
    this.walls = new Walls(atlas, level);
    this.marks = new GroundMarks(atlas, level);
    this.effects = new Effects(atlas, level.biome, this.marks);
  }

  accept({ tick, entities, hud, terrain, events }: Frame<TankHud>): void {
    const time = tick / tanksInfo.ticksPerSecond;
    this.motion.accept(TANK_ENTITIES.unpack(entities));
    this.eagleStands = hud.eagleStands;

    const fortAsBrick = hud.fortExpiring && blinks(time);
    this.terrain = terrain ?? this.terrain;
    if (this.terrain && (terrain || fortAsBrick !== this.fortAsBrick)) {
      this.walls.bake(this.terrain, fortAsBrick);
    }
    this.fortAsBrick = fortAsBrick;

    for (const { id, facing, flags, x, y } of this.motion.entities) {
      if (flags & Flag.moving)
        this.marks.tread(id, facing as Direction, pixels(x), pixels(y), time);
    }
    for (const event of events) {
      if (event.kind !== "one-shot") continue;
      const began = (event.tick - 1) / tanksInfo.ticksPerSecond;
      this.effects.start(event as OneShot<TankSounds["oneShot"]>, began);
    }
  }

  forget(): void {
    this.effects.clear();
    this.marks.clear();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const { atlas, effects, scenery } = this;
    const brush = { painter, atlas, effects, time };
    const entities = this.motion.at(blend);
    const ofType = (type: number) => entities.filter((entity) => entity.type === type);
    const players = ofType(EntityType.player);
    const tanks = [...ofType(EntityType.enemy), ...players];
    const waterFrame = Math.floor(time * WATER_FRAMES_A_SECOND) % scenery.grounds.length;

    effects.shake.apply(painter, time);
    drawLayer(painter, scenery.grounds[waterFrame] ?? scenery.canopy);
    this.marks.draw(painter, time);
    drawLayer(painter, this.walls.layer);
    for (const tank of tanks) drawShadow(brush, tank);
    drawEagle(brush, centreOf(this.level.eagle), this.eagleStands);
    for (const tank of tanks) drawTank(brush, tank);
    for (const bullet of ofType(EntityType.bullet)) drawBullet(brush, bullet);
    drawLayer(painter, scenery.canopy);
    for (const bonus of ofType(EntityType.bonus)) drawBonus(brush, bonus);
    effects.draw(painter, time);
    for (const tank of players) if (this.isHardToFind(tank)) drawMarker(brush, tank);
  }

  private isHardToFind({ x, y, flags }: TankEntity): boolean {
    const cover = this.level.trees[Math.floor(y / CELL)]?.[Math.floor(x / CELL)];
    return cover === TREES || (flags & Flag.appearing) !== 0;
  }
}
