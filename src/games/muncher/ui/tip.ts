import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";

/** The chilli tip shows between these scores, by when the keepers have left the shed. */
const POINTS = { from: 150, to: 500 };

export type Tip = "chilli" | "bite";

/** The current tutorial tip. Only the first maze has tips, and not in a hunt. */
export function tipFor({ level }: MuncherSetup, hud: MuncherHud): Tip | null {
  if (level > 1 || hud.hunt || (hud.phase !== "playing" && hud.phase !== "gulp")) return null;
  if (hud.fright > 0) return "bite";
  const best = Math.max(...hud.players.map(({ score }) => score));
  return best >= POINTS.from && best <= POINTS.to ? "chilli" : null;
}
