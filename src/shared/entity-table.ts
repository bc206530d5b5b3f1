/**
 * Entities cross from the worker as rows of whole numbers in one typed array, which is four times
 * cheaper to send than objects. A table names the columns, so both sides still work with objects.
 */

export interface Positioned {
  id: number;
  x: number;
  y: number;
}

export interface EntityTable<Entity extends Positioned> {
  pack(entities: readonly Entity[]): Int32Array;
  unpack(rows: Int32Array): Entity[];
}

export function entityTable<Entity extends Positioned & Record<keyof Entity, number>>(
  columns: readonly (keyof Entity)[],
): EntityTable<Entity> {
  return {
    pack(entities) {
      const rows = new Int32Array(entities.length * columns.length);
      let index = 0;
      for (const entity of entities) {
        for (const column of columns) rows[index++] = entity[column];
      }
      return rows;
    },
    unpack(rows) {
      const entities: Entity[] = [];
      for (let index = 0; index < rows.length; ) {
        const entity: Partial<Record<keyof Entity, number>> = {};
        for (const column of columns) entity[column] = rows[index++];
        entities.push(entity as Entity);
      }
      return entities;
    },
  };
}
