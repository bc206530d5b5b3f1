/** Each control is hinted at until the player has used it. */

import { type ActionList, isDirectionName } from "../../shared/actions.ts";
import { settings, updateSettings } from "../storage/settings.ts";

/** `control` is "stick" or the name of a button. */
export function hintName(player: number, control: string): string {
  return `p${player + 1}-${control}`;
}

/** Marks the hints of the controls used in `lists` as learned. Returns `lists` unchanged. */
export function markHintsLearned(lists: ActionList[]): ActionList[] {
  for (const [player, actions] of lists.entries()) {
    for (const action of actions) {
      if (typeof action !== "string") continue;
      const hint = hintName(player, isDirectionName(action) ? "stick" : action);
      if (settings.value.hintsLearned.includes(hint)) continue;
      updateSettings(({ hintsLearned }) => ({ hintsLearned: [...hintsLearned, hint] }));
    }
  }
  return lists;
}
