import { createRandom } from "../../../worker/core/random.ts";
import { buildRoutes } from "../model/road.ts";
import type { TowerSetup } from "../model/setup.ts";
import { restoreCheckpoint } from "./checkpoints.ts";
import { emptyLedger } from "./ledger.ts";
import type { TowerState } from "./state.ts";

export function create(setup: TowerSetup, seed: number): TowerState {
  const routes = buildRoutes(setup.map);
  if (!routes) throw new Error("The setup's schema lets no such road through");
  const state: TowerState = {
    setup,
    routes,
    random: createRandom(seed),
    tick: 0,
    lastId: 0,
    money: Math.round(setup.map.money * setup.tuning.moneyFactor),
    hearts: setup.carry.hearts,
    hasStarted: false,
    isPlanning: false,
    wave: 0,
    arrivals: [],
    wait: 0,
    arrived: 0,
    towers: [],
    cleared: [],
    enemies: [],
    bullets: [],
    shells: [],
    zones: [],
    cooldowns: Array.from({ length: setup.players }, () => ({
      barrage: 0,
      barricade: 0,
      rally: 0,
    })),
    ledger: emptyLedger(setup),
    checkpoint: null,
    refusal: null,
    outcome: null,
    ending: 0,
  };
  if (setup.checkpoint) restoreCheckpoint(state, setup.checkpoint);
  return state;
}
