import { NO_TERRAIN, type Snapshot } from "../../../shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { ENEMY_KINDS, TOWER_KINDS } from "../model/level.ts";
import {
  EntityType,
  FULL,
  type NextWave,
  TOWER_ENTITIES,
  type TowerEntity,
  type TowerHud,
} from "../model/snapshot.ts";
import { pointsOf } from "./result.ts";
import { sharesOf } from "./shares.ts";
import { type Bullet, type Enemy, refundFor, type Tower, type TowerState } from "./state.ts";
import { earlyBonus } from "./steps/send-waves.ts";
import { waveAt } from "./steps/waves.ts";

export function snapshot(state: TowerState): Snapshot<TowerHud> {
  const { money, hearts, wave, isPlanning, refusal, outcome } = state;
  const points = pointsOf(state);
  const shares = sharesOf(state, points);
  return {
    entities: TOWER_ENTITIES.pack([
      ...state.towers.map((tower) => entity(EntityType.tower, tower)),
      ...state.enemies.map((enemy) => entity(EntityType.enemy, enemy)),
      ...state.bullets.map((bullet) => entity(EntityType.bullet, bullet)),
    ]),
    terrain: NO_TERRAIN,
    hud: {
      money,
      hearts,
      score: points.run,
      players: state.accounts.map(({ spent }, player) => ({ share: shares[player] ?? 0, spent })),
      wave,
      next: nextWave(state),
      enemiesLeft: state.enemies.length + state.arrivals.length,
      isPlanning,
      towers: state.towers.map((tower) => {
        const { cell, kind, tier, targeting } = tower;
        const [builder = 0] = tower.buyers;
        return { cell, kind, tier, builder, targeting, refund: refundFor(state, tower) };
      }),
      refusal,
      outcome,
    },
  };
}

function entity(type: number, thing: Tower | Enemy | Bullet): TowerEntity {
  const isEnemy = "health" in thing;
  return {
    id: thing.id,
    x: thing.x * FULL,
    y: thing.y * FULL,
    type,
    variant: isEnemy ? ENEMY_KINDS.indexOf(thing.kind) : TOWER_KINDS.indexOf(thing.kind),
    tier: isEnemy ? 0 : thing.tier,
    builder: isEnemy ? 0 : (thing.buyers[0] ?? 0),
    headingX: thing.heading.x * FULL,
    headingY: thing.heading.y * FULL,
    health: isEnemy ? Math.ceil((thing.health * FULL) / thing.fullHealth) : 0,
  };
}

function nextWave(state: TowerState): NextWave | null {
  const groups = waveAt(state.setup, state.wave + 1);
  if (!groups) return null;
  const enemies = ENEMY_KINDS.map((kind) => ({
    kind,
    count: groups.reduce((sum, group) => sum + (group.kind === kind ? group.count : 0), 0),
  }));
  const isReady = state.arrivals.length === 0;
  return {
    enemies: enemies.filter(({ count }) => count > 0),
    isReady,
    seconds: isReady && state.wave > 0 ? Math.ceil(state.wait / TICKS_PER_SECOND) : null,
    bonus: earlyBonus(state),
  };
}
