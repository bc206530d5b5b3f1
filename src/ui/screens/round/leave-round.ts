import type { GameId } from "../../../shared/games/registry.ts";
import { gameAddress, parseAddress } from "../../routing/addresses.ts";
import { goUp, visit } from "../../routing/router.ts";

/** Returns to the game's own page that started the round, such as an editor, or else to its menu. */
export function leaveRound(game: GameId): void {
  const beneath = parseAddress(visit.value.trail.at(-1) ?? "");
  goUp(beneath.screen === "page" ? undefined : gameAddress(game));
}
