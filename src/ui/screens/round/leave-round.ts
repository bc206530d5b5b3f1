import type { GameId } from "../../../games/registry.ts";
import { hashText } from "../../../shared/hash.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import type { GameKit, GamePage } from "../../game-kit.ts";
import { gameAddress, pageAddress, parseAddress } from "../../routing/addresses.ts";
import { goAcross, goUp, replace, visit } from "../../routing/router.ts";

/** The name of the game page in the previous history entry, or "". */
function previousPage(): string {
  const previous = parseAddress(visit.value.trail.at(-1) ?? "");
  return previous.screen === "page" ? previous.page : "";
}

/** The party screen beneath this round, of whichever game, if there is one. */
export function partyBeneath(): string | undefined {
  return visit.value.trail.findLast((address) => parseAddress(address).screen === "party");
}

/** Returns to the party or the game's own page that started the round, or else to its menu. */
export function leaveRound(game: GameId): void {
  goUp(previousPage() ? undefined : (partyBeneath() ?? gameAddress(game)));
}

export function leaveForParty(game: GameId): void {
  goUp(partyBeneath() ?? gameAddress(game, "party"));
}

export function backButtonOf(kit: Pick<GameKit, "pages">): GamePage["backButton"] {
  const party = { name: roundText.party, icon: "people" } as const;
  return previousPage()
    ? kit.pages?.[previousPage()]?.backButton
    : partyBeneath()
      ? party
      : undefined;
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
