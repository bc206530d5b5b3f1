import type { GameInfo } from "../../shared/game-info.ts";
import { woodsControls } from "./model/controls.ts";
import type { WoodsSetup } from "./model/setup.ts";

/** For clearing a level, for doing it without a fall, and for every firefly or no wrong key. */
export const MEDALS = ["cleared", "flawless", "perfect"] as const;
export type Medal = (typeof MEDALS)[number];

export const woodsInfo = {
  ticksPerSecond: 60,
  levels: 15,
  demo: { levels: 8 },
  controls: woodsControls,
  faceToFace: false,
  computerPartner: false,
  autoFire: false,
  medals: MEDALS,
  options: {},
} as const satisfies GameInfo<WoodsSetup>;
