import { Interpolator } from "../../../main/render/interpolator.ts";
import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { woodsInfo } from "../info.ts";
import { TILE } from "../model/level.ts";
import {
  SUBPIXELS,
  WOODS_ENTITIES,
  type WoodsEntity,
  type WoodsSounds,
} from "../model/snapshot.ts";

/** Its entities are in pixels. */
export function createMotion(): Interpolator<WoodsEntity> {
  const unpack = (rows: Int32Array) =>
    WOODS_ENTITIES.unpack(rows).map((entity) => ({
      ...entity,
      x: entity.x / SUBPIXELS,
      y: entity.y / SUBPIXELS,
    }));
  return new Interpolator({ unpack, longestSlide: 6 * TILE });
}

/** Passes the frame's entities to `motion`, and gives its time and its one-shots. */
export function readFrame(frame: Frame, motion: Interpolator<WoodsEntity>) {
  const { ticksPerSecond } = woodsInfo;
  motion.accept(frame);
  return {
    time: frame.tick / ticksPerSecond,
    shots: oneShotsIn<WoodsSounds>(frame.events, ticksPerSecond, motion.earlierTick),
  };
}
