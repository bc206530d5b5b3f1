/** Navigation to a map's editor and to a round on it. */

import { settings } from "../../../../main/storage/settings.ts";
import { pageAddress, playAddress } from "../../../../ui/routing/addresses.ts";
import { go } from "../../../../ui/routing/router.ts";
import { CUSTOM } from "../../info.ts";

export function editMap(id: string): void {
  go(pageAddress("tanks", "editor", { map: id }));
}

/** Takes a saved map's id, or a shared link's data. */
export function playMap(extra: { map: string } | { data: string }): void {
  const { party, difficulty } = settings.value;
  go(playAddress("tanks", { level: 1, party, difficulty, mode: CUSTOM, extra }));
}
