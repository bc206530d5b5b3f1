import type { GameInfo } from "../game-info.ts";

export const ORCHARD = "orchard";
export const DAILY = "daily";

const DESIGNED_MAZES = 5;

/** For clearing a maze, for never being caught, and for eating every keeper on one chilli. */
export const MEDALS = ["cleared", "untouched", "feast"] as const;
export type Medal = (typeof MEDALS)[number];

export const muncherInfo = {
  ticksPerSecond: 60,
  levels: DESIGNED_MAZES,
  isUnending: true,
  isComposed: ({ level, mode }) => mode === ORCHARD || mode === DAILY || level > DESIGNED_MAZES,
  modes: [ORCHARD, DAILY],
  singleModes: { [ORCHARD]: { isUngraded: true, isRace: true }, [DAILY]: { isDaily: true } },
  controls: () => ({
    stick: "four-way",
    swipes: true,
    buttons: [],
    keys: { up: "up", down: "down", left: "left", right: "right" },
  }),
  faceToFace: true,
  computerPartner: true,
  autoFire: false,
  medals: MEDALS,
  options: {},
} as const satisfies GameInfo;
