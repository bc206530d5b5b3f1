import type { GameId } from "../../../games/registry.ts";
import type { SavedRound } from "../../../shared/formats/saved-round.ts";
import { hashText } from "../../../shared/hash.ts";
import type { GameKit, GamePage } from "../../game-kit.ts";
import { gameAddress, pageAddress, parseAddress } from "../../routing/addresses.ts";
import { goAcross, goUp, replace, visit } from "../../routing/router.ts";

/** The game's own page that lies under this screen in the history. Empty if none does. */
function pageBeneath(): string {
  const beneath = parseAddress(visit.value.trail.at(-1) ?? "");
  return beneath.screen === "page" ? beneath.page : "";
}

/** Returns to the game's own page that started the round, such as an editor, or else to its menu. */
export function leaveRound(game: GameId): void {
  goUp(pageBeneath() ? undefined : gameAddress(game));
}

export function backButtonOf(kit: GameKit): GamePage["backButton"] {
  return kit.pages?.[pageBeneath()]?.backButton;
}

/** The trials of one map or bot, started from its editor, share a slot. */
export function trialSlot(kit: GameKit): SavedRound["slot"] {
  if (!kit.pages?.[pageBeneath()]?.isEditor) return undefined;
  return { name: `trial-${hashText(visit.value.trail.at(-1) ?? "").toString(36)}` };
}

/** Goes on to the page that leads into another level, in place of any that led into this one. */
export function leaveForLevelPage(game: GameId, page: string, level: number): void {
  const leave = pageBeneath() === page ? goAcross : replace;
  leave(pageAddress(game, page, { level: String(level) }));
}
