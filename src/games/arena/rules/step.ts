import type { ActionList } from "../../../shared/actions.ts";
import { applyActions } from "./actions.ts";
import { moveTanks } from "./driving.ts";
import { checkGoal } from "./goal.ts";
import { resolveHits } from "./hits.ts";
import { emitMatchSounds } from "./match-sounds.ts";
import { updatePowerUp } from "./power-up.ts";
import { recover } from "./recovery.ts";
import { flyShells } from "./shells.ts";
import { respawnTanks } from "./spawning.ts";
import type { ArenaState, Events } from "./state.ts";

export function step(state: ArenaState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  applyActions(state, actions, events);
  moveTanks(state, events);
  resolveHits(state, flyShells(state, events), events);
  recover(state);
  updatePowerUp(state, events);
  respawnTanks(state, events);
  checkGoal(state, events);
  emitMatchSounds(state, events);
}
