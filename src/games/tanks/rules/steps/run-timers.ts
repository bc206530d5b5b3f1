import { countDown } from "../../../../shared/time.ts";
import { type Battle, playerTanks, type TankState } from "../state.ts";

export function runTimers(state: TankState): void {
  runBattleTimers(state);
  state.spawnTimer = countDown(state.spawnTimer);
  state.freeze = countDown(state.freeze);
  state.ending = countDown(state.ending);
  for (const enemy of state.enemies) enemy.appearing = countDown(enemy.appearing);
}

export function runBattleTimers(state: Battle): void {
  state.tick++;
  for (const player of state.players) player.respawn = countDown(player.respawn);
  for (const tank of playerTanks(state)) {
    // The shield is not spent while its tank is still appearing.
    if (tank.appearing === 0) tank.shield = countDown(tank.shield);
    tank.appearing = countDown(tank.appearing);
    tank.stun = countDown(tank.stun);
    tank.reload = countDown(tank.reload);
  }
  for (const bonus of state.bonuses) bonus.left--;
  state.bonuses = state.bonuses.filter((bonus) => bonus.left > 0);
}
