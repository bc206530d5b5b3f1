/** Turns a frame from the worker into the view's units: pixels and game seconds. */

import { woodsInfo } from "../../../shared/games/woods/info.ts";
import { SUBPIXELS, WOODS_ENTITIES } from "../../../shared/games/woods/snapshot.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import type { WoodsShot } from "./effects.ts";

export function readFrame({ tick, entities, events }: Frame) {
  const { ticksPerSecond } = woodsInfo;
  return {
    time: tick / ticksPerSecond,
    entities: WOODS_ENTITIES.unpack(entities).map((entity) => ({
      ...entity,
      x: entity.x / SUBPIXELS,
      y: entity.y / SUBPIXELS,
    })),
    shots: events
      .filter((event) => event.kind === "one-shot")
      .map((shot) => ({ shot: shot as WoodsShot, began: (shot.tick - 1) / ticksPerSecond })),
  };
}
