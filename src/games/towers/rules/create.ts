import { createRandom } from "../../../worker/core/random.ts";
import { buildRoadGraph } from "../model/road.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerState } from "./state.ts";

export function create(setup: TowerSetup, seed: number): TowerState {
  const road = buildRoadGraph(setup.map);
  if (!road) throw new Error("The setup's schema lets no such road through");
  return {
    setup,
    road,
    random: createRandom(seed),
    tick: 0,
    lastId: 0,
    money: Math.round(setup.map.money * setup.tuning.moneyFactor),
    hearts: setup.carry.hearts,
    isPlanning: false,
    wave: 0,
    arrivals: [],
    wait: 0,
    arrived: 0,
    towers: [],
    enemies: [],
    bullets: [],
    kills: { normal: 0, tanker: 0, smaller: 0, boss: 0 },
    earned: { kills: 0, early: 0 },
    accounts: Array.from({ length: setup.players }, () => ({ spent: 0, points: 0 })),
    refusal: null,
    outcome: null,
    ending: 0,
  };
}
