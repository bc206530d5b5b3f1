import { Observable } from "../observable.ts";

/** "unwritable": the browser refused to store. The others: something stored cannot be read. */
export type StorageTrouble = "unwritable" | "damaged" | "newer";

/** The latest trouble. Play goes on regardless, and the screens say what is at risk. */
export const storageTrouble = new Observable<StorageTrouble | null>(null);
