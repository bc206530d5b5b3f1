/** A shell passes over everything, and bursts on the ground where its target was last seen. */

import { enemyOf, tierOf } from "../../model/tuning/tuning.ts";
import { type Events, headFor, type Shell, type TowerState } from "../state.ts";
import type { EnemyGrid } from "./enemy-grid.ts";
import { strike } from "./strike.ts";
import { addZone } from "./zones.ts";

export function flyShells(state: TowerState, grid: EnemyGrid, events: Events): void {
  for (const shell of state.shells) {
    const target = grid.living(shell.target);
    if (target) shell.aim = { x: target.x, y: target.y };
    headFor(shell, shell.aim);
    shell.x += (shell.aim.x - shell.x) / shell.ticks;
    shell.y += (shell.aim.y - shell.y) / shell.ticks;
    shell.ticks--;
    if (shell.ticks === 0) burst(state, grid, shell, events);
  }
  state.shells = state.shells.filter((shell) => shell.ticks > 0);
}

function burst(state: TowerState, grid: EnemyGrid, shell: Shell, events: Events): void {
  const { tuning } = state.setup;
  const { aim, source } = shell;
  const { splash: radius = 0, fire } = tierOf(tuning, shell);
  events.oneShot("blast", { ...aim, value: radius });
  for (const enemy of grid.within(aim, radius)) {
    if (!enemyOf(tuning, enemy.kind).flight) strike(state, enemy, shell, events);
  }
  if (!fire) return;
  addZone(state, { kind: "fire", ...aim, radius, damage: fire.damage, source }, fire.seconds);
}
