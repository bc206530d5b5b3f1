import type { ActionList } from "../../../shared/actions.ts";
import type { Events, TowerState } from "./state.ts";
import { Crowd } from "./steps/crowd.ts";
import { decideRound } from "./steps/decide-round.ts";
import { fireTowers } from "./steps/fire-towers.ts";
import { flyBullets } from "./steps/fly-bullets.ts";
import { nameSounds } from "./steps/name-sounds.ts";
import { obeyCommands } from "./steps/obey-commands.ts";
import { sendWaves } from "./steps/send-waves.ts";
import { walkEnemies } from "./steps/walk-enemies.ts";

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
