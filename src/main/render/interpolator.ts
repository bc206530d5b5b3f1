/**
 * The last two snapshots of a game's entities, and the positions in between. When a rollback moves
 * an entity, the error is kept as an offset that shrinks to nothing, so the entity slides.
 */

import type { Positioned } from "../../shared/entity-table.ts";
import { distance, type Point } from "../../shared/geometry.ts";
import type { Frame } from "../../shared/snapshot.ts";

/** The display frames over which a correction is spread. */
export const SLIDE_FRAMES = 6;

/** Lengths are in the units that `unpack` gives. */
interface Motion<Entity> {
  unpack(rows: Int32Array): Entity[];
  /** A correction longer than this snaps. */
  longestSlide: number;
  /** A move this long between two snapshots is a jump, and is not interpolated. */
  shortestJump?: number;
  /** Whether two entities with one id and type are the same thing. A rollback can reuse an id. */
  isSame?(earlier: Entity, later: Entity): boolean;
}

interface Offset extends Point {
  framesLeft: number;
}

export class Interpolator<Entity extends Positioned & { type: number }> {
  entities: readonly Entity[] = [];
  /** The tick of the earlier snapshot, if there is one. */
  earlierTick?: number;
  private tick?: number;
  private earlier: readonly Entity[] = [];
  /** Built when first needed: a display that keeps step with the ticks never blends. */
  private earlierById?: Map<number, Entity>;
  private readonly offsets = new Map<number, Offset>();
  private drawnBlend = 1;

  constructor(private readonly motion: Motion<Entity>) {}

  /** A frame that repeats the tick replaces the latest snapshot. */
  accept({ tick, entities, corrected }: Pick<Frame, "tick" | "entities" | "corrected">): void {
    const shown = this.entities;
    this.entities = this.motion.unpack(entities);
    if (tick === this.tick) {
      this.noteErrors(shown, byId(this.entities), this.drawnBlend);
      return;
    }
    this.earlier = corrected ? this.motion.unpack(corrected) : shown;
    this.earlierById = undefined;
    if (corrected) this.noteErrors(shown, byId(this.earlier), 1);
    this.earlierTick = this.tick;
    this.tick = tick;
    this.drawnBlend = 0;
  }

  /** The next frame does not follow from the last. */
  forget(): void {
    this.entities = [];
    this.tick = undefined;
    this.offsets.clear();
  }

  /** The entity in the earlier snapshot, or itself if it is new or has jumped. */
  earlierOf(entity: Entity): Entity {
    this.earlierById ??= byId(this.earlier);
    const earlier = this.earlierById.get(entity.id);
    if (!earlier || !this.isSame(earlier, entity)) return entity;
    return distance(earlier, entity) < (this.motion.shortestJump ?? Infinity) ? earlier : entity;
  }

  /** Call once per display frame. `blend` runs from 0 at the earlier snapshot to 1 at the latest. */
  at(blend: number): readonly Entity[] {
    this.drawnBlend = blend;
    this.shrinkOffsets();
    if (blend >= 1 && this.offsets.size === 0) return this.entities;
    return this.entities.map((entity) => {
      const { x, y } = this.earlierOf(entity);
      const offset = this.offsets.get(entity.id);
      return {
        ...entity,
        x: x + (entity.x - x) * blend + (offset?.x ?? 0),
        y: y + (entity.y - y) * blend + (offset?.y ?? 0),
      };
    });
  }

  private isSame(earlier: Entity, later: Entity): boolean {
    return earlier.type === later.type && (this.motion.isSame?.(earlier, later) ?? true);
  }

  /** `share` is how much of the wrong snapshot is in the picture. */
  private noteErrors(shown: readonly Entity[], actual: Map<number, Entity>, share: number): void {
    for (const wrong of shown) {
      const right = actual.get(wrong.id);
      if (
        !right ||
        !this.isSame(wrong, right) ||
        distance(wrong, right) > this.motion.longestSlide
      ) {
        this.offsets.delete(wrong.id);
      } else if (wrong.x !== right.x || wrong.y !== right.y) {
        const { x = 0, y = 0 } = this.offsets.get(wrong.id) ?? {};
        this.offsets.set(wrong.id, {
          x: x + (wrong.x - right.x) * share,
          y: y + (wrong.y - right.y) * share,
          framesLeft: SLIDE_FRAMES,
        });
      }
    }
  }

  private shrinkOffsets(): void {
    for (const [id, offset] of this.offsets) {
      offset.x -= offset.x / offset.framesLeft;
      offset.y -= offset.y / offset.framesLeft;
      if (--offset.framesLeft === 0) this.offsets.delete(id);
    }
  }
}

function byId<Entity extends Positioned>(entities: readonly Entity[]): Map<number, Entity> {
  return new Map(entities.map((entity) => [entity.id, entity]));
}
