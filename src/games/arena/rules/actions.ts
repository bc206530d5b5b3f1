/** Applies each tank's actions for this tick: steering, nitro and firing. */

import { type ActionList, DIRECTION_NAMES, isDirectionName } from "../../../shared/actions.ts";
import { distance } from "../../../shared/geometry.ts";
import type { Tuning } from "../model/setup.ts";
import { DISQUALIFY, FIRE, NITRO, UNIT } from "../model/snapshot.ts";
import { along, truncate, zeroVector } from "./geometry.ts";
import { fireShell } from "./shells.ts";
import { type ArenaState, atTank, type Events, type Tank } from "./state.ts";

export function applyActions(
  state: ArenaState,
  lists: readonly ActionList[],
  events: Events,
): void {
  const { tuning } = state.setup;
  for (const tank of state.tanks) {
    const actions = lists[tank.number] ?? [];
    tank.moved = zeroVector();
    if (actions.includes(DISQUALIFY)) disqualify(tank, events);
    if (tank.status !== "alive") continue;
    tank.gear = Math.max(tank.gear - 1, 0);
    steer(tank, actions, tuning, events);
    if (actions.includes(NITRO)) burst(tank, tuning, events);
    accelerate(tank, tuning);
    if (actions.includes(FIRE)) pullTrigger(state, tank, events);
  }
}

function disqualify(tank: Tank, events: Events): void {
  if (tank.status !== "disqualified") events.oneShot("disqualify", atTank(tank));
  tank.status = "disqualified";
}

function hasInertia(tank: Tank, { skidSpeed }: Tuning): boolean {
  return distance(zeroVector(), tank.velocity) > skidSpeed * UNIT;
}

function steer(tank: Tank, actions: ActionList, tuning: Tuning, events: Events): void {
  const direction = actions.findLast(isDirectionName);
  if (!direction) return;
  const facing = DIRECTION_NAMES.indexOf(direction);
  if (facing !== tank.facing && hasInertia(tank, tuning)) events.oneShot("skid", atTank(tank));
  tank.facing = facing;
  tank.gear = Math.max(tank.gear, 1);
}

function burst(tank: Tank, tuning: Tuning, events: Events): void {
  tank.staminaPause = tuning.staminaPause;
  if (tank.stamina < tuning.stamina.cost) return;
  tank.stamina -= tuning.stamina.cost;
  tank.gear += tuning.nitroGears;
  events.oneShot("nitro", atTank(tank));
}

function accelerate(tank: Tank, tuning: Tuning): void {
  const thrust = along(tank.facing, tank.gear * UNIT);
  const { x, y } = tank.velocity;
  tank.velocity = hasInertia(tank, tuning)
    ? { x: truncate((x + thrust.x) / 2), y: truncate((y + thrust.y) / 2) }
    : thrust;
  tank.moved = { ...tank.velocity };
}

function pullTrigger(state: ArenaState, tank: Tank, events: Events): void {
  const { armed, recoil } = state.setup.tuning;
  tank.immortal = 0;
  if (tank.armed <= armed.cost) {
    if (tank.number < state.setup.players) events.oneShot("dry", atTank(tank));
    return;
  }
  tank.armed -= armed.cost;
  const kick = along(tank.facing, -recoil * UNIT);
  tank.moved = { x: tank.moved.x + kick.x, y: tank.moved.y + kick.y };
  fireShell(state, tank, events);
}
