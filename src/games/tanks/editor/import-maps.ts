/** Brings files into My maps. Each is kept or refused on its own. */

import { Failure } from "../../../main/failure.ts";
import { newId } from "../../../main/storage/new-id.ts";
import { refreshUserFiles } from "../../../main/storage/user-files.ts";
import type { MapFile } from "../../../shared/tiled/files.ts";
import { MAX_FILE_BYTES } from "../../../shared/tiled/limits.ts";
import { type Arrival, planArrival } from "../model/editing/arrival.ts";
import type { FileReading } from "../model/editing/read-files.ts";
import { mapsAmong, saveMap } from "./my-maps.ts";

const PATIENCE_MILLISECONDS = 60_000;

export interface Imported extends FileReading {
  /** Missing if the file was refused. */
  arrival?: Arrival;
}

export async function importMaps(files: readonly File[]): Promise<Imported[]> {
  const loaded = await Promise.all(files.map(load));
  const unreadable = files.filter((_, index) => !loaded[index]);
  const readings = await readInWorker(loaded.filter((file) => file !== null));

  const kept = mapsAmong(await refreshUserFiles());
  // Each may be replaced by one arrival, and no arrival by another.
  const replaceable = new Set(kept);
  const imported = readings.map((reading): Imported => {
    const { file, draft, problems } = reading;
    if (!draft || problems.length > 0) return reading;
    const { earlier, ...arrival } = planArrival(kept, file, draft, newId());
    if (arrival.outcome === "added") kept.push(arrival.map);
    else replaceable.delete(arrival.map);
    const isOffered = earlier !== undefined && replaceable.delete(earlier);
    return { ...reading, arrival: isOffered ? { ...arrival, earlier } : arrival };
  });
  // My maps shows the latest first.
  for (const { arrival } of imported.toReversed()) {
    if (arrival?.outcome === "added") await saveMap(arrival.map);
  }
  const problems = [{ code: "file-unreadable" }] as const;
  return [...imported, ...unreadable.map(({ name }) => ({ file: name, problems, warnings: [] }))];
}

/** One byte past the limit is enough to have a file refused. A folder gives null. */
async function load(file: File): Promise<MapFile | null> {
  try {
    const bytes = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
    return { name: file.name, content: new Uint8Array(bytes) };
  } catch {
    return null;
  }
}

function readInWorker(files: readonly MapFile[]): Promise<FileReading[]> {
  const worker = new Worker(new URL("./map-reader.ts", import.meta.url), {
    type: "module",
  });
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<FileReading[]>((resolve, reject) => {
    const fail = (cause?: unknown) => reject(new Failure({ kind: "map-reader" }, { cause }));
    timer = setTimeout(fail, PATIENCE_MILLISECONDS);
    worker.addEventListener("error", fail);
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.postMessage(files);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
