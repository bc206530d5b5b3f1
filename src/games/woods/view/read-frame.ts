import { oneShotsIn } from "../../../main/views/one-shots.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import { woodsInfo } from "../info.ts";
import { SUBPIXELS, WOODS_ENTITIES, type WoodsSounds } from "../model/snapshot.ts";

export function readFrame({ tick, entities, events }: Frame) {
  const { ticksPerSecond } = woodsInfo;
  return {
    time: tick / ticksPerSecond,
    entities: WOODS_ENTITIES.unpack(entities).map((entity) => ({
      ...entity,
      x: entity.x / SUBPIXELS,
      y: entity.y / SUBPIXELS,
    })),
    shots: oneShotsIn<WoodsSounds>(events, ticksPerSecond),
  };
}
