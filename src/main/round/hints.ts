/** Each control is hinted at until the player has used it. */

import { type ActionList, isDirectionName } from "../../shared/actions.ts";
import { settings, updateSettings } from "../storage/settings.ts";

/** `person` counts the people at this device. `control` is "stick" or the name of a button. */
export function hintName(person: number, control: string): string {
  return `p${person + 1}-${control}`;
}

/** Marks the hints of the controls used in `lists` as learned. Returns `lists` unchanged. */
export function markHintsLearned(lists: ActionList[], localSeats: readonly number[]): ActionList[] {
  for (const [person, seat] of localSeats.entries()) {
    for (const action of lists[seat] ?? []) {
      if (typeof action !== "string") continue;
      const hint = hintName(person, isDirectionName(action) ? "stick" : action);
      if (settings.value.hintsLearned.includes(hint)) continue;
      updateSettings(({ hintsLearned }) => ({ hintsLearned: [...hintsLearned, hint] }));
    }
  }
  return lists;
}
