import { countDown } from "../../../shared/time.ts";
import { type ArenaState, living } from "./state.ts";

/** Reserves refill and timers run down, at the end of each tick. */
export function recover(state: ArenaState): void {
  const { armed, stamina } = state.setup.tuning;
  for (const tank of living(state)) {
    tank.armed = Math.min(tank.armed + 1, armed.most);
    if (tank.staminaPause === 0) tank.stamina = Math.min(tank.stamina + 1, stamina.most);
    tank.staminaPause = countDown(tank.staminaPause);
    tank.immortal = countDown(tank.immortal);
    tank.power = countDown(tank.power);
  }
}
