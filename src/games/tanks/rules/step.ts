import type { ActionList } from "../../../shared/actions.ts";
import { fireEnemies } from "./enemy/fire-enemies.ts";
import { moveEnemies } from "./enemy/move-enemies.ts";
import type { Events, TankState } from "./state.ts";
import { borrowLives } from "./steps/borrow-lives.ts";
import { collectBonuses } from "./steps/collect-bonuses.ts";
import { decideRound } from "./steps/decide-round.ts";
import { emitSounds } from "./steps/emit-sounds.ts";
import { firePlayers } from "./steps/fire-players.ts";
import { flyBullets } from "./steps/fly-bullets.ts";
import { movePlayers } from "./steps/move-players.ts";
import { runTimers } from "./steps/run-timers.ts";
import { spawnEnemies } from "./steps/spawn-enemies.ts";
import { spawnPlayers } from "./steps/spawn-players.ts";
import { updateFort } from "./steps/update-fort.ts";

export function step(state: TankState, actions: readonly ActionList[], events: Events): void {
  runTimers(state);
  borrowLives(state, actions, events);
  spawnPlayers(state, events);
  spawnEnemies(state, events);
  movePlayers(state, actions);
  moveEnemies(state);
  firePlayers(state, actions, events);
  fireEnemies(state, events);
  flyBullets(state, events);
  collectBonuses(state, events);
  updateFort(state);
  decideRound(state, events);
  emitSounds(state, events);
}
