import type { ActionList } from "../../../shared/actions.ts";
import { moveTanks } from "./driving.ts";
import { judgeGoal } from "./goal.ts";
import { settleHits } from "./hits.ts";
import { obeyOrders } from "./orders.ts";
import { offerPowerUp } from "./power-up.ts";
import { recover } from "./recovery.ts";
import { flyShells } from "./shells.ts";
import { respawnTanks } from "./spawning.ts";
import { announce } from "./stadium.ts";
import type { ArenaState, Events } from "./state.ts";

export function step(state: ArenaState, actions: readonly ActionList[], events: Events): void {
  state.tick++;
  obeyOrders(state, actions, events);
  moveTanks(state, events);
  settleHits(state, flyShells(state, events), events);
  recover(state);
  offerPowerUp(state, events);
  respawnTanks(state, events);
  judgeGoal(state, events);
  announce(state, events);
}
