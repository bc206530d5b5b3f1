/** Which bots were picked for something, such as a match. It is kept for next time, as a work. */

import { useState } from "preact/hooks";
import { autosaveWork } from "../../../../main/storage/works.ts";
import type { Work } from "../../../../shared/formats/work.ts";
import { allBots, type Bot } from "./roster.ts";

/** `usual` serves until something is picked, and again if all that was picked has been deleted. */
export function usePicks(
  purpose: "sparring" | "match" | "drive" | "league",
  works: readonly Work[],
  usual: readonly string[],
): [Bot[], (bots: readonly Bot[]) => void] {
  const id = `picks-${purpose}`;
  const bots = allBots(works);
  const among = (ids: readonly string[]) =>
    ids.flatMap((wanted) => bots.find((bot) => bot.id === wanted) ?? []);
  const [picked, setPicked] = useState(() => {
    const kept = works.find((work) => work.id === id)?.text.split(",") ?? [];
    return among(kept).length > 0 ? kept : usual;
  });

  function pick(chosen: readonly Bot[]): void {
    const ids = chosen.map((bot) => bot.id);
    setPicked(ids);
    autosaveWork({ id, kind: "picks", name: "", text: ids.join() });
  }
  return [among(picked), pick];
}
