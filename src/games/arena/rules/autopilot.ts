/** The computer as a driver, which needs no sandbox: it lines up with a tank and fires. */

import { type ActionList, DIRECTION_NAMES } from "../../../shared/actions.ts";
import { distance, type Point } from "../../../shared/geometry.ts";
import type { Difficulty } from "../../../shared/round.ts";
import type { Autopilot, AutopilotOptions } from "../../../worker/core/definition.ts";
import { chance, createRandom } from "../../../worker/core/random.ts";
import type { ArenaSetup } from "../model/setup.ts";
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

interface Skill {
  /** It sees the others where they were this many ticks ago. */
  reaction: number;
  /** The chance of firing on each tick on which it is in line. */
  trigger: number;
  usesNitro: boolean;
  /** It aims where a tank is going, and spends no shell on a shield. */
  anticipates: boolean;
}

const SKILLS: Record<Difficulty, Skill> = {
  easy: { reaction: 8, trigger: 0.1, usesNitro: false, anticipates: false },
  normal: { reaction: 4, trigger: 0.35, usesNitro: true, anticipates: false },
  hard: { reaction: 1, trigger: 1, usesNitro: true, anticipates: true },
};

/** The least distance and stamina at which it uses nitro. */
const DASH = { room: 14 * UNIT, stamina: 40 };

export function createAutopilot(
  { tuning }: ArenaSetup,
  player: number,
  { strength = "normal", seed = 0 }: AutopilotOptions = {},
): Autopilot<ArenaHud> {
  const skill = SKILLS[strength];
  const random = createRandom(seed + player);
  const sightings: ArenaEntity[][] = [];

  function aimAt(self: ArenaEntity, goal: ArenaEntity): Point {
    if (!skill.anticipates) return goal;
    const ticks = skill.reaction + distance(self, goal) / (tuning.shell.speed * UNIT);
    return { x: goal.x + goal.movedX * ticks, y: goal.y + goal.movedY * ticks };
  }

  function approach(self: ArenaEntity, goal: ArenaEntity): ActionList {
    const aim = aimAt(self, goal);
    const [across, down] = [Math.abs(aim.x - self.x), Math.abs(aim.y - self.y)];
    const isInLine = Math.min(across, down) < SIDE / 2;
    const abreast = across < down ? { x: aim.x, y: self.y } : { x: self.x, y: aim.y };
    const target = isInLine ? aim : abreast;
    const steering = DIRECTION_NAMES[facingToward(self, target)] ?? "up";
    if (isInLine && goal.type === EntityType.tank) {
      const isShielded = skill.anticipates && goal.immortal > skill.reaction;
      return !isShielded && chance(random, skill.trigger) ? [steering, FIRE] : [steering];
    }
    const hasRoom = distance(self, target) > DASH.room && self.stamina >= DASH.stamina;
    return skill.usesNitro && hasRoom ? [steering, NITRO] : [steering];
  }

  return {
    act({ entities }) {
      const seen = ARENA_ENTITIES.unpack(entities).filter(
        ({ status, type }) => status === Status.alive && type !== EntityType.shell,
      );
      const self = seen.find(({ type, tank }) => type === EntityType.tank && tank === player);
      sightings.push(seen.filter((entity) => entity !== self));
      if (sightings.length > skill.reaction + 1) sightings.shift();
      if (!self) return [];
      const [goal] = sightings[0]?.sort((a, b) => distance(self, a) - distance(self, b)) ?? [];
      return goal ? approach(self, goal) : [];
    },
  };
}
