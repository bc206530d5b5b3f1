import { Observable } from "../observable.ts";

/** While a new version is waiting, the function that switches to it and reloads once. */
export const update = new Observable<(() => void) | null>(null);
