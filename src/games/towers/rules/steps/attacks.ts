/** What one shot is, for each way of attacking. */

import { distance } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { specialisationOf } from "../../model/kinds.ts";
import { shotSpeedOf, tierOf } from "../../model/tuning/tuning.ts";
import {
  type Bullet,
  type Enemy,
  type Events,
  headFor,
  type Tower,
  type TowerState,
} from "../state.ts";
import { chooseTarget } from "./aim-towers.ts";
import type { EnemyGrid } from "./enemy-grid.ts";
import { type Attack, strike } from "./strike.ts";

interface Battle {
  state: TowerState;
  grid: EnemyGrid;
  events: Events;
}

/** A bullet may fly this many times its tower's range, since its target keeps moving. */
const OVERSHOOT = 1.6;
/** Even at close range a shell must go up and come down. */
const SHORTEST_FLIGHT = ticks(0.5);

export const ATTACK_RULES = { bullet: fireBullets, shell: lobShell, pulse, arc };

function attackOf({ kind, tier, branch, buyers, report, boost }: Tower): Attack {
  return { kind, tier, branch, source: { buyers, report, boost } };
}

function announce(events: Events, tower: Tower): void {
  const { kind, x, y, id } = tower;
  if (kind === "beacon") return;
  const sound =
    kind === "normal" ? "cannon" : specialisationOf(tower) === "flamer" ? "flame" : kind;
  events.oneShot(sound, { x, y, value: id });
}

/** A volley has one bullet for each enemy, so some of it is held back against a few. */
function fireBullets({ state, grid, events }: Battle, tower: Tower, first: Enemy): void {
  const { volley = 1 } = tierOf(state.setup.tuning, tower);
  const targets = [first];
  while (targets.length < volley) {
    const next = chooseTarget(state, grid, tower, targets);
    if (!next) break;
    targets.push(next);
  }
  const { x, y, heading } = tower;
  const { kind, tier, branch, source } = attackOf(tower);
  const reach = tower.range * OVERSHOOT;
  for (const enemy of targets) {
    const [id, target] = [++state.lastId, enemy.id];
    const bullet: Bullet = {
      id,
      x,
      y,
      heading,
      kind,
      tier,
      branch,
      source,
      target,
      reach,
      pierced: [],
    };
    headFor(bullet, enemy);
    state.bullets.push(bullet);
  }
  announce(events, tower);
}

function lobShell({ state, events }: Battle, tower: Tower, target: Enemy): void {
  const { x, y, heading } = tower;
  const flight = distance(tower, target) / shotSpeedOf(state.setup.tuning, tower.kind);
  const duration = Math.max(ticks(flight), SHORTEST_FLIGHT);
  state.shells.push({
    ...attackOf(tower),
    id: ++state.lastId,
    x,
    y,
    heading,
    target: target.id,
    aim: { x: target.x, y: target.y },
    ticks: duration,
    duration,
  });
  announce(events, tower);
}

/** It reaches everything in range, hidden or flying. */
function pulse({ state, grid, events }: Battle, tower: Tower): void {
  const attack = attackOf(tower);
  announce(events, tower);
  for (const enemy of grid.within(tower, tower.range)) strike(state, enemy, attack, events);
}

/** Lightning strikes at once, and jumps on to the nearest enemy in sight that it has not struck. */
function arc({ state, grid, events }: Battle, tower: Tower, first: Enemy): void {
  const attack = attackOf(tower);
  const { chain, ramp } = tierOf(state.setup.tuning, tower);
  if (ramp) {
    const warmth = Math.min(tower.held / ticks(ramp.seconds), 1);
    strike(state, first, attack, events, 1 + (ramp.times - 1) * warmth);
    return;
  }
  announce(events, tower);
  const { jumps = 0, reach = 0, keep = 1 } = chain ?? {};
  const struck: Enemy[] = [];
  let next: Enemy | undefined = first;
  for (let power = 1; next && struck.length <= jumps; power *= keep) {
    const last: Enemy = next;
    struck.push(last);
    events.oneShot("arc", { x: last.x, y: last.y, value: tower.id });
    strike(state, last, attack, events, power);
    next = grid.best(last, reach, (enemy, gap) => {
      const isOpen = !enemy.isHidden && !struck.includes(enemy);
      return isOpen ? gap : Number.POSITIVE_INFINITY;
    });
  }
}
