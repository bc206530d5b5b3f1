/** The tuning's tables are records by kind, from which a round takes some entries. */

export function only<Table extends object>(
  table: Table,
  isKept: (key: keyof Table) => boolean,
): Partial<Table> {
  const kept = Object.entries(table).filter(([key]) => isKept(key as keyof Table));
  return Object.fromEntries(kept.map(([key, entry]) => [key, { ...entry }])) as Partial<Table>;
}

export function mapEntries<Table extends object>(
  table: Table,
  change: (entry: NonNullable<Table[keyof Table]>, key: keyof Table) => object,
): Table {
  const changed = Object.entries(table).map(([key, entry]) => [
    key,
    change(entry, key as keyof Table),
  ]);
  return Object.fromEntries(changed);
}
