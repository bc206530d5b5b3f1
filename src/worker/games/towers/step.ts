import type { ActionList } from "../../../shared/actions.ts";
import { Crowd } from "./rules/crowd.ts";
import { decideRound } from "./rules/decide-round.ts";
import { fireTowers } from "./rules/fire-towers.ts";
import { flyBullets } from "./rules/fly-bullets.ts";
import { nameSounds } from "./rules/name-sounds.ts";
import { obeyCommands } from "./rules/obey-commands.ts";
import { sendWaves } from "./rules/send-waves.ts";
import { walkEnemies } from "./rules/walk-enemies.ts";
import type { Events, TowerState } from "./state.ts";

export function step(state: TowerState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  if (!state.outcome) obeyCommands(state, actions, events);
  if (!state.outcome && !state.isPlanning) {
    sendWaves(state, events);
    walkEnemies(state, events);
    const crowd = new Crowd(state);
    fireTowers(state, crowd, events);
    flyBullets(state, crowd, events);
  }
  decideRound(state, events);
  nameSounds(state, events);
}
