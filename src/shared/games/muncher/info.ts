import type { GameInfo } from "../game-info.ts";

export const ORCHARD = "orchard";
export const DAILY = "daily";

/** For clearing a maze, for never being caught, and for eating every keeper on one chilli. */
export const MEDALS = ["cleared", "untouched", "feast"] as const;
export type Medal = (typeof MEDALS)[number];

export const muncherInfo = {
  ticksPerSecond: 60,
  levels: 5,
  modes: [ORCHARD, DAILY],
  controls: () => ({
    stick: "four-way",
    buttons: [],
    keys: { up: "up", down: "down", left: "left", right: "right" },
  }),
  faceToFace: true,
  computerPartner: true,
  autoFire: false,
  medals: MEDALS,
  options: {},
} as const satisfies GameInfo;
