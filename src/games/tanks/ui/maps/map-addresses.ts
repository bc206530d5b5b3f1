/** The ways from a map to its editor, and into a round. */

import { settings } from "../../../../main/storage/settings.ts";
import { pageAddress, playAddress } from "../../../../ui/routing/addresses.ts";
import { go } from "../../../../ui/routing/router.ts";
import { CUSTOM } from "../../info.ts";

export function editMap(id: string): void {
  go(pageAddress("tanks", "editor", { map: id }));
}

/** A kept map goes by its id, and a shared one by the data of its link. */
export function playMap(extra: { map: string } | { data: string }): void {
  const { party, difficulty } = settings.value;
  go(playAddress("tanks", { level: 1, party, difficulty, mode: CUSTOM, extra }));
}
