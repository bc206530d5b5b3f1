import type { GameInfo } from "../../shared/game-info.ts";
import { ENDLESS } from "../../shared/round.ts";

/** The hearts that must be kept for each medal. */
export const MEDAL_HEARTS = { bronze: 1, silver: 3, gold: 5 } as const;
/** In the endless mode, the wave that must be reached for each. */
export const MEDAL_WAVES = { bronze: 8, silver: 12, gold: 16 } as const;
export type Medal = keyof typeof MEDAL_HEARTS;
export const MEDALS = Object.keys(MEDAL_HEARTS) as Medal[];

export const towersInfo = {
  ticksPerSecond: 60,
  levels: 4,
  locksLevels: true,
  modes: [ENDLESS],
  controls: () => ({ stick: null, buttons: [], keys: {}, hasConsole: true }),
  faceToFace: true,
  computerPartner: false,
  autoFire: false,
  medals: MEDALS,
  options: {},
} as const satisfies GameInfo;
