import type { Positioned } from "../../shared/entity-table.ts";

/** The last two snapshots of a game's entities, and the positions in between. */
export class Interpolator<Entity extends Positioned> {
  private before = new Map<number, Entity>();
  entities: readonly Entity[] = [];

  accept(entities: readonly Entity[]): void {
    this.before = new Map(this.entities.map((entity) => [entity.id, entity]));
    this.entities = entities;
  }

  /** `blend` runs from 0 at the earlier snapshot to 1 at the latest. */
  at(blend: number): readonly Entity[] {
    if (blend >= 1) return this.entities;
    return this.entities.map((entity) => {
      const { x, y } = this.before.get(entity.id) ?? entity;
      return { ...entity, x: x + (entity.x - x) * blend, y: y + (entity.y - y) * blend };
    });
  }
}
