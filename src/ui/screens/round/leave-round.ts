import type { GameId } from "../../../games/registry.ts";
import { hashText } from "../../../shared/hash.ts";
import type { GameKit, GamePage } from "../../game-kit.ts";
import { gameAddress, pageAddress, parseAddress } from "../../routing/addresses.ts";
import { goAcross, goUp, replace, visit } from "../../routing/router.ts";

/** The name of the game page in the previous history entry, or "". */
function previousPage(): string {
  const previous = parseAddress(visit.value.trail.at(-1) ?? "");
  return previous.screen === "page" ? previous.page : "";
}

/** Returns to the game's own page that started the round, such as an editor, or else to its menu. */
export function leaveRound(game: GameId): void {
  goUp(previousPage() ? undefined : gameAddress(game));
}

export function backButtonOf(kit: GameKit): GamePage["backButton"] {
  return kit.pages?.[previousPage()]?.backButton;
}

/** Test runs of one map or bot, started from its editor, share a save slot. */
export function trialSlot(kit: GameKit): string | undefined {
  if (!kit.pages?.[previousPage()]?.isEditor) return undefined;
  return `trial-${hashText(visit.value.trail.at(-1) ?? "").toString(36)}`;
}

/** Opens another level's preparation page, replacing this level's in the history. */
export function leaveForLevelPage(game: GameId, page: string, level: number): void {
  const leave = previousPage() === page ? goAcross : replace;
  leave(pageAddress(game, page, { level: String(level) }));
}
