/** Each game's bank has a track called "menu", which runs on through all of its menu screens. */

import type { GameId } from "../../games/registry.ts";
import { loadViewKit } from "../views/load-view.ts";
import type { Bank } from "./bank.ts";
import { music } from "./loops.ts";

let chosen: Bank | null = null;
let latestRequest = 0;

/** Call on every navigation. During a round, the game's events choose the music. */
export async function updateMenuMusic(game: GameId | undefined, isMenu: boolean): Promise<void> {
  const request = ++latestRequest;
  const kit = game && (await loadViewKit(game).catch(() => undefined));
  if (request !== latestRequest) return;
  const bank = kit?.sounds ?? null;
  // Decoded music takes tens of megabytes, so only one game's is kept.
  if (bank !== chosen) chosen?.unload();
  chosen = bank;
  if (isMenu) music.play(bank, ["menu"]);
  else music.keepOnly(bank);
}
