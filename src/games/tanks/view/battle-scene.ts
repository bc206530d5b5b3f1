/** What the views of every mode draw alike: the field, tanks, shells, bonuses and effects. */

import { reducesMotion } from "../../../main/platform/device-features.ts";
import { Interpolator } from "../../../main/render/interpolator.ts";
import type { Painter } from "../../../main/render/painter.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { tanksInfo } from "../info.ts";
import { CELL, type Direction } from "../model/geometry.ts";
import type { Arena, TankLevel } from "../model/level.ts";
import {
  EntityType,
  Flag,
  TANK_ENTITIES,
  type TankEntity,
  type TankSounds,
} from "../model/snapshot.ts";
import {
  drawBonus,
  drawBullet,
  drawMarker,
  drawPlate,
  drawSeatShape,
  drawShadow,
  drawTank,
  type TankDrawContext,
} from "./actors.ts";
import { hasSeatsLikeEnemies, type TankAtlas } from "./art.ts";
import { Effects } from "./effects.ts";
import { Field } from "./field.ts";
import { type Area, pixels } from "./pixels.ts";
import { isUnderTrees } from "./scenery.ts";

type Entities = readonly TankEntity[];

export class BattleScene {
  readonly field: Field;
  readonly effects: Effects;
  readonly motion = new Interpolator<TankEntity>({
    unpack: TANK_ENTITIES.unpack,
    longestSlide: 3 * CELL,
    isSame: (earlier, later) => earlier.player === later.player,
  });

  constructor(
    private readonly atlas: TankAtlas,
    private readonly map: TankLevel | Arena,
    private readonly players: number,
  ) {
    this.field = new Field(atlas, map);
    this.effects = new Effects(atlas, map.biome, this.field.marks);
  }

  /** Takes the frame's entities and starts its effects. Gives its one-shots, for a mode's own. */
  accept(frame: Frame) {
    const { field, motion } = this;
    const time = frame.tick / tanksInfo.ticksPerSecond;
    motion.accept(frame);
    for (const { id, facing, flags, x, y } of motion.entities) {
      if (!(flags & Flag.moving)) continue;
      field.marks.tread(id, facing as Direction, pixels(x), pixels(y), time);
    }
    const shots = [
      ...oneShotsIn<TankSounds>(frame.events, tanksInfo.ticksPerSecond, motion.earlierTick),
    ];
    for (const { shot, began } of shots) this.effects.start(shot, began);
    return shots;
  }

  forget(): void {
    this.motion.forget();
    this.effects.clear();
    this.field.marks.clear();
  }

  /** Gives the context for what follows. */
  drawGround(painter: Painter, view: Area, time: number): TankDrawContext {
    const { atlas, effects, players } = this;
    effects.shake.apply(painter, time);
    this.field.drawGround(painter, view, time);
    return { painter, atlas, effects, players, time, isMotionReduced: reducesMotion() };
  }

  /** Three or four players stand on white, so that all show equally on any ground. */
  drawPlates(context: TankDrawContext, entities: Entities): void {
    if (!hasSeatsLikeEnemies(this.players)) return;
    for (const one of entities) {
      if (one.type === EntityType.player && !(one.flags & Flag.appearing))
        drawPlate(context, one, 0);
    }
  }

  /** Tanks and shells, and the trees over them. */
  drawActors(context: TankDrawContext, view: Area, entities: Entities): void {
    for (const one of entities) {
      if (one.type === EntityType.player || one.type === EntityType.enemy) drawShadow(context, one);
    }
    for (const one of entities) if (one.type === EntityType.enemy) drawTank(context, one);
    for (const one of entities) {
      if (one.type === EntityType.bullet) drawBullet(context, one);
      if (one.type !== EntityType.player) continue;
      drawTank(context, one);
      if (this.players > 1) drawSeatShape(context, one);
    }
    this.field.canopy.draw(context.painter, view);
  }

  /** Bonuses, effects, and markers on players who are hard to find. */
  drawAbove(context: TankDrawContext, entities: Entities): void {
    for (const one of entities) if (one.type === EntityType.bonus) drawBonus(context, one);
    this.effects.draw(context.painter, context.time);
    for (const one of entities) {
      if (one.type !== EntityType.player) continue;
      if (one.flags & Flag.appearing || isUnderTrees(this.map, one)) drawMarker(context, one);
    }
  }
}
