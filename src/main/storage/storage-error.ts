import { Observable } from "../observable.ts";

/** "unwritable": the browser refused to store. The others: something stored cannot be read. */
export type StorageError = "unwritable" | "damaged" | "newer";

/** The latest storage error. Play continues, and the screens show a warning. */
export const storageError = new Observable<StorageError | null>(null);
