import type { GameId } from "../../games/registry.ts";
import type { ViewKit } from "./view.ts";

/** A game's art and sound, loaded when it is chosen. */
export async function loadViewKit(game: GameId): Promise<ViewKit> {
  return (await import(`../../games/${game}/view/index.ts`)).default;
}
