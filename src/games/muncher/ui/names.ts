import type { ResultProps } from "../../../ui/game-kit.ts";
import { DAILY } from "../info.ts";
import { type MuncherLevel, PERFECT_STEPS } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherDetails } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";

export function isOrchard({ map }: MuncherSetup): boolean {
  return map.theme === "orchard";
}

export function levelName({ name, theme }: MuncherLevel): string {
  return name || muncherText.places[theme];
}

/** The daily maze goes by that name, whatever its look. */
export function roundName({ mode, map }: MuncherSetup): string {
  return mode === DAILY ? muncherText.daily : levelName(map);
}

/** For one player. The engine announces a race's winner. */
export function orchardHeadline({ details }: ResultProps<MuncherDetails>): string | undefined {
  const { steps, players } = details;
  if (steps === null || players.length > 1) return undefined;
  return steps === PERFECT_STEPS ? muncherText.orchard.flawless : muncherText.orchard.cleared;
}
