import { NO_TERRAIN, type Snapshot } from "../../../shared/snapshot.ts";
import { MAX_TANKS } from "../model/level.ts";
import {
  ARENA_ENTITIES,
  type ArenaEntity,
  type ArenaHud,
  EntityType,
  Status,
} from "../model/snapshot.ts";
import { isPowerUpAvailable } from "./power-up.ts";
import { centreOf } from "./spawning.ts";
import { standingsOf } from "./standings.ts";
import type { ArenaState, Shell, Tank } from "./state.ts";

/** Tanks have their numbers as ids, and shells follow this one. */
const POWER_UP_ID = MAX_TANKS;

const BLANK: ArenaEntity = {
  id: POWER_UP_ID,
  x: 0,
  y: 0,
  type: EntityType.powerUp,
  status: Status.alive,
  tank: 0,
  facing: 0,
  movedX: 0,
  movedY: 0,
  power: 0,
  gear: 0,
  health: 0,
  armed: 0,
  stamina: 0,
  immortal: 0,
  kills: 0,
  deaths: 0,
};

export function snapshot(state: ArenaState): Snapshot<ArenaHud> {
  const { map, tuning, players } = state.setup;
  const entities = [...state.tanks.map(tankEntity), ...state.shells.map(shellEntity)];
  if (isPowerUpAvailable(state)) {
    entities.push({ ...BLANK, ...centreOf(map), power: tuning.powerUp.lasts });
  }
  return {
    entities: ARENA_ENTITIES.pack(entities),
    terrain: NO_TERRAIN,
    hud: {
      ticksLeft: map.ticks - (state.verdict?.tick ?? state.tick),
      standings: standingsOf(state),
      progress: state.progress,
      gauges: state.tanks
        .slice(0, players)
        .map(({ health, armed, stamina }) => ({ health, armed, stamina })),
      outcome: state.verdict?.outcome ?? null,
    },
  };
}

function tankEntity(tank: Tank): ArenaEntity {
  const { number, x, y, facing, moved, power, gear, health, armed, stamina, immortal } = tank;
  return {
    id: number,
    x,
    y,
    type: EntityType.tank,
    status: Status[tank.status],
    tank: number,
    facing,
    movedX: moved.x,
    movedY: moved.y,
    power,
    gear,
    health,
    armed,
    stamina,
    immortal,
    kills: tank.kills,
    deaths: tank.deaths,
  };
}

function shellEntity({ id, x, y, shooter, facing, moved, isPowered, isSpent }: Shell): ArenaEntity {
  return {
    ...BLANK,
    id: POWER_UP_ID + id,
    x,
    y,
    type: EntityType.shell,
    status: isSpent ? Status.dead : Status.alive,
    tank: shooter,
    facing,
    movedX: moved.x,
    movedY: moved.y,
    power: Number(isPowered),
  };
}
