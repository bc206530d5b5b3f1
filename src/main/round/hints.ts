/** Each control is hinted at until the player has used it. */

import { type ActionList, isDirectionName } from "../../shared/actions.ts";
import { settings, updateSettings } from "../storage/settings.ts";

/** `person` counts the people at this device. `control` is "stick" or the name of a button. */
export function hintName(person: number, control: string): string {
  return `p${person + 1}-${control}`;
}

export function isLearned(hint: string): boolean {
  return settings.value.hintsLearned.includes(hint);
}

export function learn(hint: string): void {
  if (isLearned(hint)) return;
  updateSettings(({ hintsLearned }) => ({ hintsLearned: [...hintsLearned, hint] }));
}

/** Marks the hints of the controls used in `lists` as learned. Returns `lists` unchanged. */
export function markHintsLearned(lists: ActionList[], localSeats: readonly number[]): ActionList[] {
  for (const [person, seat] of localSeats.entries()) {
    for (const action of lists[seat] ?? []) {
      if (typeof action !== "string") continue;
      learn(hintName(person, isDirectionName(action) ? "stick" : action));
    }
  }
  return lists;
}
