/** Plays a seat of versus or teams: it drives at the nearest rival, firing. */

import { DIRECTION_NAMES } from "../../../../shared/actions.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { sideOf } from "../../model/contest/modes.ts";
import type { ContestSetup } from "../../model/contest/setup.ts";
import type { ContestHud } from "../../model/contest/snapshot.ts";
import { DOWN, HALF_CELL, LEFT, RIGHT, UP } from "../../model/geometry.ts";
import { EntityType, TANK_ENTITIES } from "../../model/snapshot.ts";

export function createRival({ mode }: ContestSetup, seat: number): Autopilot<ContestHud> {
  return {
    act({ entities }) {
      const tanks = TANK_ENTITIES.unpack(entities).filter(({ type }) => type === EntityType.player);
      const self = tanks.find(({ player }) => player === seat);
      const rival = tanks.find(({ player }) => sideOf(mode, player) !== sideOf(mode, seat));
      if (!self || !rival) return [];
      const [across, down] = [rival.x - self.x, rival.y - self.y];
      const isInLine = Math.abs(across) < HALF_CELL;
      const direction = isInLine ? (down < 0 ? UP : DOWN) : across < 0 ? LEFT : RIGHT;
      return [DIRECTION_NAMES[direction], "fire"];
    },
  };
}
