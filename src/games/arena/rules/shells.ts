/** Shells are points. Each is swept against the tanks as they move, so it never skips one. */

import { UNIT } from "../model/snapshot.ts";
import { along, truncate, zeroVector } from "./geometry.ts";
import {
  type ArenaState,
  atTank,
  type Events,
  living,
  type Shell,
  SIDE,
  type Tank,
} from "./state.ts";

export interface Hit {
  shell: Shell;
  tank: Tank;
  damage: number;
  /** How far through the tick, from 0 to 1. */
  moment: number;
}

export function fireShell(state: ArenaState, tank: Tank, events: Events): void {
  const { shell, powerUp } = state.setup.tuning;
  const isPowered = tank.power > 0;
  const muzzle = along(tank.facing, SIDE / 2);
  state.shells.push({
    id: ++state.shellsFired,
    shooter: tank.number,
    x: tank.x + SIDE / 2 + muzzle.x,
    y: tank.y + SIDE / 2 + muzzle.y,
    facing: tank.facing,
    damage: shell.damage * (isPowered ? powerUp.factor : 1),
    isPowered,
    moved: zeroVector(),
    isSpent: false,
  });
  events.oneShot(isPowered ? "power-fire" : "fire", atTank(tank));
}

/** The tanks have already made this tick's moves. */
export function flyShells(state: ArenaState, events: Events): Hit[] {
  const { speed, fading } = state.setup.tuning.shell;
  const tanks = living(state);
  const hits: Hit[] = [];
  state.shells = state.shells.filter((shell) => !shell.isSpent);
  for (const shell of state.shells) {
    shell.moved = along(shell.facing, speed * UNIT);
    const wall = momentAtWall(state, shell);
    const hit = firstHit(shell, tanks, Math.min(wall, 1));
    const moment = hit?.moment ?? Math.min(wall, 1);
    shell.moved = along(shell.facing, speed * UNIT * moment);
    shell.x += shell.moved.x;
    shell.y += shell.moved.y;
    shell.isSpent = hit !== undefined || wall <= 1;
    shell.damage *= fading;
    if (hit) hits.push(hit);
    else if (shell.isSpent) events.oneShot("miss", atShell(shell, shell.shooter, moment));
  }
  return hits;
}

export function atShell({ x, y }: Shell, player: number, moment: number) {
  return { x: x / UNIT, y: y / UNIT, player, moment };
}

function momentAtWall({ setup: { map } }: ArenaState, { x, y, moved }: Shell): number {
  const [at, speed, side] = moved.x === 0 ? [y, moved.y, map.height] : [x, moved.x, map.width];
  return (speed > 0 ? side * UNIT - at : at) / Math.abs(speed);
}

function firstHit(shell: Shell, tanks: readonly Tank[], until: number): Hit | undefined {
  let first: Hit | undefined;
  for (const tank of tanks) {
    if (tank.number === shell.shooter) continue;
    const [enterX, leaveX] = crossing(shell, tank, "x");
    const [enterY, leaveY] = crossing(shell, tank, "y");
    const moment = Math.max(enterX, enterY, 0);
    if (moment >= Math.min(leaveX, leaveY, first?.moment ?? until)) continue;
    first = { shell, tank, moment, damage: truncate(shell.damage + 0.5) };
  }
  return first;
}

/** The fractions of the tick at which the shell enters and leaves the tank's span on one axis. */
function crossing(shell: Shell, tank: Tank, axis: "x" | "y"): [number, number] {
  const offset = shell[axis] - (tank[axis] - tank.moved[axis]);
  const speed = shell.moved[axis] - tank.moved[axis];
  if (speed === 0) return offset > 0 && offset < SIDE ? [0, 1] : [1, 0];
  const [one, other] = [-offset / speed, (SIDE - offset) / speed];
  return [Math.min(one, other), Math.max(one, other)];
}
