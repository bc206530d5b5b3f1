import { reducesMotion } from "../../../main/platform/device-features.ts";
import { Interpolator } from "../../../main/render/interpolator.ts";
import type { Painter, SceneSize } from "../../../main/render/painter.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { View } from "../../../main/views/view.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { tanksInfo } from "../info.ts";
import { CELL, centreOf, type Direction } from "../model/geometry.ts";
import type { TankLevel } from "../model/level.ts";
import {
  EntityType,
  Flag,
  TANK_ENTITIES,
  type TankEntity,
  type TankHud,
  type TankSounds,
} from "../model/snapshot.ts";
import {
  ALARM_SECONDS,
  blinks,
  drawBonus,
  drawBullet,
  drawEagle,
  drawMarker,
  drawNumber,
  drawShadow,
  drawTank,
} from "./actors.ts";
import type { TankAtlas } from "./art.ts";
import { sceneSizeOf, scrolls } from "./camera.ts";
import { CameraTargets } from "./camera-targets.ts";
import { Effects } from "./effects.ts";
import { Field } from "./field.ts";
import { type Area, fieldOf, pixels } from "./pixels.ts";
import { isUnderTrees } from "./scenery.ts";
import { ScrollingView } from "./scrolling-view.ts";

export class TankView implements View<TankHud> {
  readonly size: SceneSize;
  private readonly field: Field;
  private readonly effects: Effects;
  private readonly targets: CameraTargets;
  /** Null where the whole field is shown at once. */
  private readonly scroller: ScrollingView | null;
  private readonly motion = new Interpolator<TankEntity>({
    unpack: TANK_ENTITIES.unpack,
    longestSlide: 3 * CELL,
    isSame: (earlier, later) => earlier.player === later.player,
  });
  private hud: TankHud | null = null;

  constructor(
    private readonly atlas: TankAtlas,
    private readonly level: TankLevel,
    seats: readonly number[],
  ) {
    this.targets = new CameraTargets(level, seats);
    const followed = this.targets.followed.length;
    const window = sceneSizeOf(level, followed);
    this.field = new Field(atlas, level);
    this.effects = new Effects(atlas, level.biome, this.field.marks);
    this.scroller = scrolls(level, followed) ? new ScrollingView(atlas, level, window) : null;
    this.size = this.scroller?.size ?? window;
    this.scroller?.thumbnail.paint(this.field.terrain);
  }

  accept(frame: Frame<TankHud>): void {
    const { tick, hud, terrain, events } = frame;
    const { field, motion } = this;
    const time = tick / tanksInfo.ticksPerSecond;
    motion.accept(frame);
    this.hud = hud;

    const changed = field.update(terrain, hud.fortExpiring && blinks(time));
    this.scroller?.thumbnail.paint(field.terrain, changed);

    for (const { id, facing, flags, x, y } of motion.entities) {
      if (!(flags & Flag.moving)) continue;
      field.marks.tread(id, facing as Direction, pixels(x), pixels(y), time);
    }
    const shots = oneShotsIn<TankSounds>(events, tanksInfo.ticksPerSecond, motion.earlierTick);
    for (const { shot, began } of shots) this.effects.start(shot, began);
  }

  forget(): void {
    this.motion.forget();
    this.effects.clear();
    this.field.marks.clear();
    this.scroller?.camera.forget();
  }

  draw(painter: Painter, blend: number, time: number): void {
    const entities = this.motion.at(blend);
    const drawField = (pane: Painter, view: Area) => this.drawField(pane, view, entities, time);
    if (this.scroller && this.hud) {
      const targets = this.targets.find(entities, this.hud);
      const isAlarmed = time - this.effects.alarmAt < ALARM_SECONDS && blinks(time);
      this.scroller.draw(painter, { targets, entities, isAlarmed, time }, drawField);
    } else {
      drawField(painter, fieldOf(this.level));
    }
  }

  private drawField(painter: Painter, view: Area, entities: readonly TankEntity[], time: number) {
    const { atlas, effects, field } = this;
    const context = { painter, atlas, effects, time, isMotionReduced: reducesMotion() };
    const ofType = (type: number) => entities.filter((entity) => entity.type === type);
    const players = ofType(EntityType.player);
    const tanks = [...ofType(EntityType.enemy), ...players];

    effects.shake.apply(painter, time);
    field.drawBelow(painter, view, time);
    for (const tank of tanks) drawShadow(context, tank);
    drawEagle(context, centreOf(this.level.eagle), this.hud?.eagleStands ?? true);
    for (const tank of tanks) drawTank(context, tank);
    if (players.length > 1) for (const tank of players) drawNumber(context, tank);
    for (const bullet of ofType(EntityType.bullet)) drawBullet(context, bullet);
    field.canopy.draw(painter, view);
    for (const bonus of ofType(EntityType.bonus)) drawBonus(context, bonus);
    effects.draw(painter, time);
    for (const tank of players) if (this.isHardToFind(tank)) drawMarker(context, tank);
  }

  private isHardToFind(tank: TankEntity): boolean {
    return isUnderTrees(this.level, tank) || (tank.flags & Flag.appearing) !== 0;
  }
}
