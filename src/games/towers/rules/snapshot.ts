import { NO_TERRAIN, type Snapshot } from "../../../shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { ENEMY_KINDS } from "../model/kinds.ts";
import { type NextWave, type PlayerHud, TOWER_ENTITIES, type TowerHud } from "../model/snapshot.ts";
import { waveAt } from "../model/waves.ts";
import { entitiesOf } from "./entities.ts";
import { sharesOf } from "./ledger.ts";
import { pointsOf } from "./result.ts";
import type { TowerState } from "./state.ts";
import { refundFor } from "./steps/place-towers.ts";
import { earlyBonus } from "./steps/send-waves.ts";

const inSeconds = (ticks = 0) => Math.ceil(ticks / TICKS_PER_SECOND);

export function snapshot(state: TowerState): Snapshot<TowerHud> {
  const { money, hearts, wave, hasStarted, isPlanning, refusal, outcome } = state;
  const points = pointsOf(state);
  return {
    entities: TOWER_ENTITIES.pack(entitiesOf(state)),
    terrain: NO_TERRAIN,
    hud: {
      money,
      hearts,
      score: points.run,
      players: sharesOf(state.ledger, points).map((share, seat) => playerHud(state, seat, share)),
      wave,
      hasStarted,
      next: nextWave(state),
      enemiesLeft: state.enemies.length + state.arrivals.length,
      isPlanning,
      towers: state.towers.map((tower) => {
        const { cell, kind, tier, branch, targeting, range } = tower;
        const [builder = 0] = tower.buyers;
        const refund = refundFor(state, tower);
        return { cell, kind, tier, branch, builder, targeting, range, refund };
      }),
      cleared: [...state.cleared],
      refusal,
      outcome,
    },
  };
}

function playerHud(state: TowerState, seat: number, share: number): PlayerHud {
  const left = state.cooldowns[seat];
  return {
    share,
    spent: state.ledger.accounts[seat]?.spent ?? 0,
    cooldowns: {
      barrage: inSeconds(left?.barrage),
      barricade: inSeconds(left?.barricade),
      rally: inSeconds(left?.rally),
    },
  };
}

function nextWave(state: TowerState): NextWave | null {
  const groups = waveAt(state.setup, state.wave + 1);
  if (!groups) return null;
  const kinds = ENEMY_KINDS.filter((kind) => groups.some((group) => group.kind === kind));
  const isReady = state.arrivals.length === 0;
  return {
    enemies: kinds.map((kind) => ({
      kind,
      count: groups.reduce((sum, group) => sum + (group.kind === kind ? group.count : 0), 0),
    })),
    isReady,
    seconds: isReady && state.hasStarted ? inSeconds(state.wait) : null,
    bonus: earlyBonus(state),
  };
}
