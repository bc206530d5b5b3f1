import { keyboardLayout } from "../../main/input/key-labels.ts";
import { settings } from "../../main/storage/settings.ts";
import { keyName } from "../../shared/text/key-names.ts";
import { useObservable } from "./use-observable.ts";

/** Returns the function that says what is printed on a key of the player's own keyboard. */
export function useKeyLabels(): (code: string) => string {
  const layout = useObservable(keyboardLayout);
  const { keyLabels } = useObservable(settings);
  return (code) => (layout[code] ?? keyLabels[code])?.toUpperCase() ?? keyName(code);
}
