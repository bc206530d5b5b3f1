import type { ActionList } from "../../../shared/actions.ts";
import type { Events, TowerState } from "./state.ts";
import { rechargeAbilities } from "./steps/abilities.ts";
import { applyCommands } from "./steps/apply-commands.ts";
import { chooseSounds } from "./steps/choose-sounds.ts";
import { decideRound } from "./steps/decide-round.ts";
import { applyEffects } from "./steps/effects.ts";
import { EnemyGrid } from "./steps/enemy-grid.ts";
import { applyEnemyPowers } from "./steps/enemy-powers.ts";
import { fireTowers } from "./steps/fire-towers.ts";
import { flyBullets } from "./steps/fly-bullets.ts";
import { flyShells } from "./steps/fly-shells.ts";
import { hideEnemies } from "./steps/hide-enemies.ts";
import { releaseBroods } from "./steps/release-broods.ts";
import { sendWaves } from "./steps/send-waves.ts";
import { walkEnemies } from "./steps/walk-enemies.ts";
import { applyZones } from "./steps/zones.ts";

export function step(state: TowerState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  if (!state.outcome) applyCommands(state, actions, events);
  if (!state.outcome && !state.isPlanning) {
    sendWaves(state, events);
    walkEnemies(state, events);
    const grid = new EnemyGrid(state);
    hideEnemies(state, events);
    applyEnemyPowers(state, grid, events);
    fireTowers(state, grid, events);
    flyBullets(state, grid, events);
    flyShells(state, grid, events);
    applyZones(state, grid, events);
    applyEffects(state, events);
    releaseBroods(state, events);
    state.enemies = state.enemies.filter((enemy) => enemy.health > 0);
    rechargeAbilities(state, events);
  }
  decideRound(state, events);
  chooseSounds(state, events);
}
