import { type GameInfo, ONE_TO_FOUR } from "../../shared/game-info.ts";
import { DIFFICULTIES } from "../../shared/round.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";

/** The survival mode, which cannot be won. */
export const ENDLESS = "endless";
/** The mode in which each map has a restriction, and the one medal for winning it. */
export const TRIAL = "trial";

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

const CAMPAIGN = {
  players: ONE_TO_FOUR,
  levels: { kind: "numbered", count: 20, isLocked: true },
  difficulties: DIFFICULTIES,
  records: "wins",
  medals: MEDALS,
} as const;

export const towersInfo = {
  order: 3,
  ticksPerSecond: TICKS_PER_SECOND,
  modes: {
    usual: CAMPAIGN,
    [TRIAL]: { ...CAMPAIGN, levels: { ...CAMPAIGN.levels, needsWin: true }, medals: [TRIAL] },
    [ENDLESS]: { ...CAMPAIGN, records: "every-round" },
  },
  levelFiles: CAMPAIGN.levels.count,
  demo: { levels: 4, players: 1 },
  pages: ["levels", "armoury"],
  controls: () => ({ stick: null, buttons: [], keys: {}, hasConsole: true }),
  faceToFace: true,
  autoFire: false,
  hasUpgrades: true,
  unrankedCheckpoints: true,
  options: {},
} as const satisfies GameInfo;
