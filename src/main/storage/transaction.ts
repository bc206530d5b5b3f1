/** The reads and writes of one change. Writes are gathered, and later reads see them. */

import { isNewer } from "../../shared/formats/format.ts";
import type { Reader, Writes } from "./database.ts";
import { SET_ASIDE, type Table } from "./tables.ts";

export class Transaction implements Reader {
  private readonly documents = new Map<string, unknown>();

  constructor(
    private readonly reader: Reader,
    readonly writes: Writes = new Map(),
  ) {}

  async get(key: string): Promise<unknown> {
    if (this.writes.has(key)) return this.writes.get(key);
    if (!this.documents.has(key)) this.documents.set(key, await this.reader.get(key));
    return this.documents.get(key);
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = (await this.reader.keys(prefix)).filter((key) => !this.writes.has(key));
    return [...stored, ...this.written(prefix).map(([key]) => key)];
  }

  async entries(prefix: string): Promise<[string, unknown][]> {
    const stored = (await this.reader.entries(prefix)).filter(([key]) => !this.writes.has(key));
    return [...stored, ...this.written(prefix)];
  }

  /** Undefined if it is missing or unreadable. */
  async find<Row>(table: Table<Row>, id: string): Promise<Row | undefined> {
    const loaded = table.load(await this.get(table.prefix + id));
    return loaded.ok ? loaded.value : undefined;
  }

  /** False if a newer version's document is in the way, which is left exactly as it is. */
  put<Row>(table: Table<Row>, row: Row): Promise<boolean> {
    return this.replace(table, table.idOf(row), table.toStored(row));
  }

  delete<Row>(table: Table<Row>, id: string): Promise<boolean> {
    return this.replace(table, id, undefined);
  }

  private async replace<Row>(table: Table<Row>, id: string, document: unknown): Promise<boolean> {
    const key = table.prefix + id;
    const earlier = await this.get(key);
    const loaded = table.load(earlier);
    if (isNewer(loaded)) return false;
    if (earlier !== undefined && !loaded.ok) {
      this.writes.set(`${SET_ASIDE}${Date.now()}/${key}`, earlier);
    }
    this.writes.set(key, document);
    return true;
  }

  private written(prefix: string): [string, unknown][] {
    return [...this.writes].filter(([key, value]) => key.startsWith(prefix) && value !== undefined);
  }
}
