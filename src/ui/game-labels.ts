import { isGameId } from "../games/registry.ts";
import { appText } from "../shared/text/catalogue.ts";
import type { GameLabels } from "../shared/text/game-labels.ts";

/** A stored round may be of a game that this version lacks. */
export function labelsOf(game: string): GameLabels {
  return isGameId(game) ? appText.games[game] : { title: game, pitch: "", modes: {} };
}
