import { ticks } from "../../../../shared/time.ts";
import { BONUS_RADIUS, positionOf, separation, TANK_RADIUS } from "../../model/geometry.ts";
import { MAX_LIVES, TOP_TIER } from "../../model/setup.ts";
import type { BonusKind } from "../../model/snapshot.ts";
import { type Events, isActive, type Player, type PlayerTank, type TankState } from "../state.ts";
import { destroyEnemy } from "./destroy-enemy.ts";

interface Pickup {
  state: TankState;
  player: Player;
  tank: PlayerTank;
  events: Events;
}

const EFFECTS: Record<BonusKind, (pickup: Pickup) => void> = {
  helmet({ state, tank }) {
    tank.shield = ticks(state.setup.tuning.bonuses.helmet);
  },
  clock({ state }) {
    state.freeze = ticks(state.setup.tuning.bonuses.clock);
  },
  shovel({ state }) {
    state.shovel = ticks(state.setup.tuning.bonuses.shovel);
  },
  star({ player }) {
    player.tier = Math.min(player.tier + 1, TOP_TIER);
  },
  grenade({ state, events }) {
    for (const enemy of state.enemies) destroyEnemy(state, enemy, null, events);
  },
  tank({ player }) {
    player.lives = Math.min(player.lives + 1, MAX_LIVES);
  },
  pistol({ player }) {
    player.tier = TOP_TIER;
    player.lives = Math.min(player.lives + 2, MAX_LIVES);
  },
};

export function collectBonuses(state: TankState, events: Events): void {
  const { points } = state.setup.tuning.bonuses;
  for (const player of state.players) {
    const { tank } = player;
    if (!isActive(tank)) continue;
    const bonus = state.bonuses.find((one) => separation(one, tank) < TANK_RADIUS + BONUS_RADIUS);
    if (!bonus) continue;
    state.bonuses = state.bonuses.filter((other) => other !== bonus);
    state.pickup = { kind: bonus.kind, tick: state.tick };
    player.bonuses++;
    player.bonusPoints += points;
    events.oneShot(bonus.kind, { ...positionOf(bonus), player: player.index, value: points });
    EFFECTS[bonus.kind]({ state, player, tank, events });
  }
}
