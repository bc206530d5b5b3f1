/** The ways from a map to its editor, and into a round. */

import { settings } from "../../../../main/storage/settings.ts";
import { CUSTOM } from "../../../../shared/games/tanks/info.ts";
import { pageAddress, playAddress } from "../../../routing/addresses.ts";
import { go } from "../../../routing/router.ts";

export function editMap(id: string): void {
  go(pageAddress("tanks", "editor", { map: id }));
}

/** A kept map goes by its id, and a shared one by the data of its link. */
export function playMap(extra: { map: string } | { data: string }): void {
  const { party, difficulty } = settings.value;
  go(playAddress("tanks", { level: 1, party, difficulty, mode: CUSTOM, extra }));
}
