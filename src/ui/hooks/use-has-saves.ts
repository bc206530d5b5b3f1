import { library } from "../../main/storage/library.ts";
import { useObservable } from "./use-observable.ts";

/** Whether the player has anything to lose. */
export function useHasSaves(): boolean {
  const { progress, userFiles, rounds } = useObservable(library);
  return progress.length + userFiles.length + rounds.length > 0;
}
