import { type GameInfo, ONE_TO_FOUR } from "../../shared/game-info.ts";
import { DIFFICULTIES } from "../../shared/round.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";

/** The survival mode, which cannot be won. */
export const ENDLESS = "endless";

/** The hearts that must be kept for each medal. */
export const MEDAL_HEARTS = { bronze: 1, silver: 3, gold: 5 } as const;
/** In the endless mode, the wave that must be reached for each. */
export const MEDAL_WAVES = { bronze: 8, silver: 12, gold: 16 } as const;
export type Medal = keyof typeof MEDAL_HEARTS;
export const MEDALS = Object.keys(MEDAL_HEARTS) as Medal[];

const CAMPAIGN = {
  players: ONE_TO_FOUR,
  levels: { kind: "numbered", count: 4, isLocked: true },
  difficulties: DIFFICULTIES,
  records: "wins",
  medals: MEDALS,
} as const;

export const towersInfo = {
  order: 3,
  ticksPerSecond: TICKS_PER_SECOND,
  modes: { usual: CAMPAIGN, [ENDLESS]: { ...CAMPAIGN, records: "every-round" } },
  levelFiles: CAMPAIGN.levels.count,
  demo: { players: 1 },
  controls: () => ({ stick: null, buttons: [], keys: {}, hasConsole: true }),
  faceToFace: true,
  autoFire: false,
  options: {},
} as const satisfies GameInfo;
