import { Observable } from "../observable.ts";

/** "unwritable": the browser refused to store. The others: something stored cannot be read. */
export type StorageError = "unwritable" | "damaged" | "newer";

/** The latest trouble. Play goes on regardless, and the screens say what is at risk. */
export const storageError = new Observable<StorageError | null>(null);
