import type { GameId } from "../../../shared/games/registry.ts";
import type { GameKit, GamePage } from "../../games/game-kit.ts";
import { gameAddress, pageAddress, parseAddress } from "../../routing/addresses.ts";
import { goAcross, goUp, replace, visit } from "../../routing/router.ts";

/** Returns to the game's own page that started the round, such as an editor, or else to its menu. */
export function leaveRound(game: GameId): void {
  const beneath = parseAddress(visit.value.trail.at(-1) ?? "");
  goUp(beneath.screen === "page" ? undefined : gameAddress(game));
}

export function wayBackOf(kit: GameKit): GamePage["wayBack"] {
  const beneath = parseAddress(visit.value.trail.at(-1) ?? "");
  return beneath.screen === "page" ? kit.pages?.[beneath.page]?.wayBack : undefined;
}

/** Goes on to the page that leads into another level, in place of any that led into this one. */
export function leaveForLevelPage(game: GameId, page: string, level: number): void {
  const beneath = parseAddress(visit.value.trail.at(-1) ?? "");
  const leave = beneath.screen === "page" && beneath.page === page ? goAcross : replace;
  leave(pageAddress(game, page, { level: String(level) }));
}
