import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherHud } from "../model/snapshot.ts";

/** The first maze speaks of chillies between these scores, by which time the keepers are about. */
const POINTS = { from: 150, to: 500 };

/** What a newcomer should be told now. Only the first maze teaches. */
export function tipFor({ level }: MuncherSetup, hud: MuncherHud): "chilli" | "bite" | null {
  if (level > 1 || (hud.phase !== "playing" && hud.phase !== "gulp")) return null;
  if (hud.fright > 0) return "bite";
  const best = Math.max(...hud.players.map(({ score }) => score));
  return best >= POINTS.from && best <= POINTS.to ? "chilli" : null;
}
