import { createRandom, shuffled } from "../../../worker/core/random.ts";
import { ENEMY_KINDS, type EnemyKind } from "../model/level.ts";
import { mixOf } from "../model/party.ts";
import type { TankSetup } from "../model/setup.ts";
import { buildTerrain } from "../model/terrain.ts";
import type { TankState } from "./state.ts";

export function create(setup: TankSetup, seed: number): TankState {
  const random = createRandom(seed);
  const mix = mixOf(setup.map, setup.tuning.spawning.multiple);
  const enemies = ENEMY_KINDS.flatMap((kind) => Array<EnemyKind>(mix[kind]).fill(kind));
  return {
    setup,
    random,
    tick: 0,
    lastId: 0,
    terrain: buildTerrain(setup.map),
    players: setup.carry.map(({ lives, tier }, index) => ({
      index,
      tank: null,
      lives,
      tier,
      respawn: 0,
      deaths: 0,
      heldFire: false,
      kills: { basic: 0, fast: 0, power: 0, armoured: 0 },
      killPoints: 0,
      bonuses: 0,
      bonusPoints: 0,
    })),
    enemies: [],
    bullets: [],
    bonuses: [],
    reserve: shuffled(random, enemies),
    spawned: 0,
    spawnTimer: 0,
    pickup: null,
    freeze: 0,
    shovel: 0,
    eagleStands: true,
    isOwnGoal: false,
    fortWasHit: false,
    outcome: null,
    ending: 0,
  };
}
