import type { ActionList } from "../../../shared/actions.ts";
import type { Events, TowerState } from "./state.ts";
import { applyCommands } from "./steps/apply-commands.ts";
import { chooseSounds } from "./steps/choose-sounds.ts";
import { decideRound } from "./steps/decide-round.ts";
import { EnemyGrid } from "./steps/enemy-grid.ts";
import { fireTowers } from "./steps/fire-towers.ts";
import { flyBullets } from "./steps/fly-bullets.ts";
import { sendWaves } from "./steps/send-waves.ts";
import { walkEnemies } from "./steps/walk-enemies.ts";

export function step(state: TowerState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  if (!state.outcome) applyCommands(state, actions, events);
  if (!state.outcome && !state.isPlanning) {
    sendWaves(state, events);
    walkEnemies(state, events);
    const grid = new EnemyGrid(state);
    fireTowers(state, grid, events);
    flyBullets(state, grid, events);
  }
  decideRound(state, events);
  chooseSounds(state, events);
}
