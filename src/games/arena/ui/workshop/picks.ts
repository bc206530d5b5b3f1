/** The bots picked for a match, league or test, remembered in a user file. */

import { useState } from "preact/hooks";
import { autosaveUserFile } from "../../../../main/storage/user-files.ts";
import type { UserFile } from "../../../../shared/formats/user-file.ts";
import { allBots, type Bot } from "./roster.ts";

/** `usual` serves until something is picked, and again if all that was picked has been deleted. */
export function usePicks(
  purpose: "sparring" | "match" | "drive" | "league",
  userFiles: readonly UserFile[],
  usual: readonly string[],
): [Bot[], (bots: readonly Bot[]) => void] {
  const id = `picks-${purpose}`;
  const bots = allBots(userFiles);
  const among = (ids: readonly string[]) =>
    ids.flatMap((wanted) => bots.find((bot) => bot.id === wanted) ?? []);
  const [picked, setPicked] = useState(() => {
    const kept = userFiles.find((userFile) => userFile.id === id)?.text.split(",") ?? [];
    return among(kept).length > 0 ? kept : usual;
  });

  function pick(chosen: readonly Bot[]): void {
    const ids = chosen.map((bot) => bot.id);
    setPicked(ids);
    autosaveUserFile({ id, kind: "picks", name: "", text: ids.join() });
  }
  return [among(picked), pick];
}
