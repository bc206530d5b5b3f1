import { type GameInfo, ONE_TO_FOUR } from "../../shared/game-info.ts";
import { DIFFICULTIES } from "../../shared/round.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import { woodsControls } from "./model/controls.ts";
import type { WoodsSetup } from "./model/setup.ts";

const LEVELS = 15;

/** Earned for finishing, for finishing at the first try, and for every firefly or no wrong key. */
export const MEDALS = ["cleared", "flawless", "perfect"] as const;
export type Medal = (typeof MEDALS)[number];

export const woodsInfo = {
  order: 2,
  ticksPerSecond: TICKS_PER_SECOND,
  modes: {
    usual: {
      players: ONE_TO_FOUR,
      levels: { kind: "numbered", count: LEVELS },
      difficulties: DIFFICULTIES,
      records: "wins",
      medals: MEDALS,
    },
  },
  levelFiles: LEVELS,
  demo: { levels: 8, players: 1 },
  controls: woodsControls,
  faceToFace: false,
  autoFire: false,
  options: {},
} as const satisfies GameInfo<WoodsSetup>;
