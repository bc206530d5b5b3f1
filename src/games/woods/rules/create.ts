import { ticks } from "../../../shared/time.ts";
import { createRandom } from "../../../worker/core/random.ts";
import { Chapter } from "../model/level.ts";
import type { WoodsSetup } from "../model/setup.ts";
import { buildTerrain, footOf, Tile } from "../model/terrain.ts";
import { type Boss, type Credits, clearCells, standingHero, type WoodsState } from "./state.ts";
import { freeSpotNear } from "./steps/free-spot.ts";

export function create(setup: WoodsSetup, seed: number): WoodsState {
  const { map, tuning, attempt } = setup;
  const terrain = buildTerrain(map);
  const holding = (tile: number) => (cell: number | null) => terrain.cells[cell ?? -1] === tile;
  const checkpoint = holding(Tile.checkpoint)(attempt.checkpoint) ? attempt.checkpoint : null;
  const stars = [...new Set(attempt.taken)].filter(holding(Tile.star));
  const fireflies = [...new Set(attempt.taken)].filter(holding(Tile.firefly));
  const origin = footOf(terrain, terrain.cells.indexOf(Tile.start));
  const start = checkpoint === null ? origin : footOf(terrain, checkpoint);
  const knockedOut = [...new Set(attempt.knockedOut)].filter((index) => map.monsters[index]);
  const taken = [...stars, ...fireflies];
  // In the automatic run, derive the clock from x so that monsters are where a full run meets them.
  const clock =
    map.chapter === Chapter.run
      ? ticks(Math.max(start.x - origin.x, 0) / tuning.run)
      : (attempt.clock ?? 0);

  const state: WoodsState = {
    setup,
    random: createRandom(seed),
    tick: 0,
    clock,
    lastId: 0,
    terrain,
    heroes: [],
    acorns: [],
    spikes: [],
    drops: [],
    // Skip knives too close to the start to give their full warning.
    knives: map.knives.map(({ x }) =>
      x - tuning.run * tuning.knife.warning < start.x ? "gone" : "waiting",
    ),
    monsters: map.monsters.map((_, index) => ({ isOut: knockedOut.includes(index), leap: 0 })),
    checkpoint,
    taken,
    stars: stars.length,
    fireflies: fireflies.length,
    knockedOut,
    takenBy: creditsOf(attempt.taken, attempt.takenBy),
    knockedOutBy: creditsOf(attempt.knockedOut, attempt.knockedOutBy),
    atCheckpoint: { clock, taken: taken.length, knockedOut: knockedOut.length },
    deaths: 0,
    boss: map.chapter === Chapter.boss ? createBoss(setup) : null,
    loss: null,
    outcome: null,
    decidedAt: null,
  };
  clearCells(state, state.taken);
  for (let player = 0; player < setup.players; player++) {
    state.heroes.push(standingHero(player, freeSpotNear(state, start)));
  }
  return state;
}

function creditsOf(finds: readonly number[], seats: readonly (number | null)[] = []): Credits {
  return Object.fromEntries(finds.map((find, index) => [find, seats[index] ?? null]));
}

function createBoss({ tuning: { boss } }: WoodsSetup): Boss {
  return {
    health: boss.hits,
    heroHealth: boss.mistakes,
    nextIn: ticks(boss.opening),
    symbols: [],
    lastSent: null,
    cleared: [],
  };
}
