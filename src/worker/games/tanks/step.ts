import type { ActionList } from "../../../shared/actions.ts";
import { fireEnemies } from "./enemy/fire-enemies.ts";
import { moveEnemies } from "./enemy/move-enemies.ts";
import { borrowLives } from "./rules/borrow-lives.ts";
import { collectBonuses } from "./rules/collect-bonuses.ts";
import { decideRound } from "./rules/decide-round.ts";
import { firePlayers } from "./rules/fire-players.ts";
import { flyBullets } from "./rules/fly-bullets.ts";
import { holdFort } from "./rules/hold-fort.ts";
import { movePlayers } from "./rules/move-players.ts";
import { nameSounds } from "./rules/name-sounds.ts";
import { runTimers } from "./rules/run-timers.ts";
import { spawnEnemies } from "./rules/spawn-enemies.ts";
import { spawnPlayers } from "./rules/spawn-players.ts";
import type { Events, TankState } from "./state.ts";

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
  holdFort(state);
  decideRound(state, events);
  nameSounds(state, events);
}
