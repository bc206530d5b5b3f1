import { Observable } from "../../../../main/observable.ts";

/** The tank whose bot the debugger is showing, so that its name tag can stand out. */
export const inspected = new Observable<number | null>(null);
