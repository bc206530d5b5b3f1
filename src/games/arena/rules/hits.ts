/** Damage and deaths. The shell that takes the last health makes the kill. */

import { shuffled } from "../../../worker/core/random.ts";
import { countKill } from "./goal.ts";
import { atShell, type Hit } from "./shells.ts";
import { type ArenaState, atTank, type Events } from "./state.ts";

export function resolveHits(state: ArenaState, hits: readonly Hit[], events: Events): void {
  // Shuffled, so that tank order does not break ties between simultaneous hits.
  const inOrder = shuffled(state.random, hits).sort((one, other) => one.moment - other.moment);
  for (const hit of inOrder) {
    const { shell, tank, damage, moment } = hit;
    events.oneShot(tank.immortal > 0 ? "deflect" : "hit", atShell(shell, tank.number, moment));
    if (tank.immortal > 0 || tank.status !== "alive") continue;
    tank.health = Math.max(tank.health - damage, 0);
    if (tank.health === 0) destroy(state, hit, events);
  }
}

function destroy(state: ArenaState, { shell, tank, moment }: Hit, events: Events): void {
  tank.status = "dead";
  tank.gear = 0;
  tank.power = 0;
  tank.respawn = state.setup.tuning.respawn;
  events.oneShot("destroy", { ...atTank(tank), moment });
  // A lesson runs on for a moment after it is decided, and that changes no score.
  if (state.verdict) return;
  tank.deaths++;
  const killer = state.tanks[shell.shooter];
  if (killer) killer.kills++;
  countKill(state, shell);
}
