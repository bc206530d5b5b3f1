/** Drives a seat without the sandbox, for the demo behind the menu: it lines up and fires. */

import { type ActionList, DIRECTION_NAMES } from "../../../shared/actions.ts";
import { distance } from "../../../shared/geometry.ts";
import type { Autopilot } from "../../../worker/core/definition.ts";
import {
  ARENA_ENTITIES,
  type ArenaEntity,
  type ArenaHud,
  EntityType,
  FIRE,
  NITRO,
  Status,
  UNIT,
} from "../model/snapshot.ts";
import { facingToward } from "./geometry.ts";
import { SIDE } from "./state.ts";

/** The least distance and stamina at which it uses nitro. */
const DASH = { room: 14 * UNIT, stamina: 40 };

export function createAutopilot(_setup: unknown, player: number): Autopilot<ArenaHud> {
  return {
    act({ entities }) {
      const seen = ARENA_ENTITIES.unpack(entities).filter(({ status }) => status === Status.alive);
      const tanks = seen.filter(({ type }) => type === EntityType.tank);
      const self = tanks.find(({ tank }) => tank === player);
      if (!self) return [];
      const nearestFirst = (one: ArenaEntity, other: ArenaEntity) =>
        distance(self, one) - distance(self, other);
      const [goal] = seen
        .filter((entity) => entity !== self && entity.type !== EntityType.shell)
        .sort(nearestFirst);
      return goal ? approach(self, goal) : [];
    },
  };
}

function approach(self: ArenaEntity, goal: ArenaEntity): ActionList {
  const [across, down] = [Math.abs(goal.x - self.x), Math.abs(goal.y - self.y)];
  const isInLine = Math.min(across, down) < SIDE / 2;
  const abreast = across < down ? { x: goal.x, y: self.y } : { x: self.x, y: goal.y };
  const target = isInLine ? goal : abreast;
  const actions: string[] = [DIRECTION_NAMES[facingToward(self, target)] ?? "up"];
  if (isInLine && goal.type === EntityType.tank) actions.push(FIRE);
  else if (distance(self, target) > DASH.room && self.stamina >= DASH.stamina) actions.push(NITRO);
  return actions;
}
