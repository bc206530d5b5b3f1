import type { NamedLevel, ResultProps } from "../../../ui/game-kit.ts";
import { levelFile } from "../../levels.ts";
import { DAILY } from "../info.ts";
import { type MuncherLevel, PERFECT_STEPS } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import type { MuncherDetails } from "../model/snapshot.ts";
import { muncherText } from "../text/index.ts";

export function isOrchard({ map }: MuncherSetup): boolean {
  return map.theme === "orchard";
}

/** A maze that the rules compose is named after its look. */
export function levelName(round: NamedLevel<MuncherLevel>): string {
  const name = levelFile("muncher", round) && muncherText.levelNames[round.level];
  return name || muncherText.places[round.map.theme];
}

/** The daily maze goes by that name, whatever its look. */
export function roundName(setup: MuncherSetup): string {
  return setup.mode === DAILY ? muncherText.daily : levelName(setup);
}

/** For one player. The engine announces a race's winner. */
export function orchardHeadline({ details }: ResultProps<MuncherDetails>): string | undefined {
  const { steps, players } = details;
  if (steps === null || players.length > 1) return undefined;
  return steps === PERFECT_STEPS ? muncherText.orchard.flawless : muncherText.orchard.cleared;
}
