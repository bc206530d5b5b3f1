/** A frame's entities as they are drawn: in art pixels, from the back to the front. */

import { clamp } from "../../../shared/numbers.ts";
import { CELL, EntityType, Flag, type MuncherEntity, NO_PLAYER } from "../model/snapshot.ts";
import { has } from "./poses.ts";
import { CELL_PIXELS } from "./positions.ts";

/** How far an animal's picture reaches to each side of its middle. */
const OVERHANG = 14;
/** Between keepers that share a stall. */
const STALL_SPACING = 8;
/** Between players' animals in one place, both across and down. */
const STAGGER = 7;

const byDepth = (first: MuncherEntity, second: MuncherEntity) => first.y - second.y;

/** Its lists and their entities are reused by the next frame, so that drawing makes no garbage. */
export class DrawList {
  readonly heroes: MuncherEntity[] = [];
  readonly keepers: MuncherEntity[] = [];
  readonly fruit: MuncherEntity[] = [];
  private readonly pool: MuncherEntity[] = [];
  private used = 0;

  /** Given a `width`, whatever overlaps one side edge is listed at the other too. */
  constructor(private readonly width?: number) {}

  fill(entities: readonly MuncherEntity[]): void {
    const { heroes, keepers, fruit, width } = this;
    heroes.length = keepers.length = fruit.length = this.used = 0;
    for (const entity of entities) {
      const stagger = staggerOf(entity, entities);
      const x = (entity.x * CELL_PIXELS) / CELL + offsetInStall(entity, entities) + stagger;
      const y = (entity.y * CELL_PIXELS) / CELL + stagger;
      this.add(entity, x, y);
      if (width === undefined) continue;
      if (x < OVERHANG) this.add(entity, x + width, y);
      else if (x > width - OVERHANG) this.add(entity, x - width, y);
    }
    heroes.sort(byDepth);
    keepers.sort(byDepth);
  }

  private add(entity: MuncherEntity, x: number, y: number): void {
    const copy = Object.assign(this.pool[this.used] ?? {}, entity);
    this.pool[this.used++] = copy;
    copy.x = x;
    copy.y = y;
    if (entity.type === EntityType.hero) this.heroes.push(copy);
    else (entity.type === EntityType.keeper ? this.keepers : this.fruit).push(copy);
  }
}

/** Spreads out keepers waiting in the same stall, so that all are visible. */
function offsetInStall(keeper: MuncherEntity, entities: readonly MuncherEntity[]): number {
  if (!has(keeper, Flag.waiting)) return 0;
  let place = 0;
  for (const other of entities) {
    if (has(other, Flag.waiting) && other.x === keeper.x) place += Math.sign(keeper.id - other.id);
  }
  return (place * STALL_SPACING) / 2;
}

/**
 * Moves a player's animal and others of its type apart along a diagonal, so that none hides another
 * in a lane that runs either way. The shift fades with distance, so that nothing jumps.
 */
function staggerOf(actor: MuncherEntity, entities: readonly MuncherEntity[]): number {
  if (has(actor, Flag.waiting)) return 0;
  let place = 0;
  for (const other of entities) {
    if (other.type !== actor.type || Math.max(actor.player, other.player) === NO_PLAYER) continue;
    const apart = Math.abs(actor.x - other.x) + Math.abs(actor.y - other.y);
    place += Math.sign(actor.id - other.id) * clamp(2 - (2 * apart) / CELL, 0, 1);
  }
  return (place * STAGGER) / 2;
}
