import type { GameInfo } from "../../shared/game-info.ts";
import type { MuncherSetup } from "./model/setup.ts";

export const ORCHARD = "orchard";
export const DAILY = "daily";

const DESIGNED_MAZES = 5;
const TICKS_PER_SECOND = 60;

/** For clearing a maze, for never being caught, and for eating every keeper on one chilli. */
export const MEDALS = ["cleared", "untouched", "feast"] as const;
export type Medal = (typeof MEDALS)[number];

export const muncherInfo = {
  ticksPerSecond: TICKS_PER_SECOND,
  levels: DESIGNED_MAZES,
  isUnending: true,
  isComposed: ({ level, mode }) => mode === ORCHARD || mode === DAILY || level > DESIGNED_MAZES,
  modes: [ORCHARD, DAILY],
  singleModes: { [ORCHARD]: { isUngraded: true, isRace: true }, [DAILY]: { isDaily: true } },
  controls: ({ map, tuning }) => ({
    stick: "four-way",
    swipes: true,
    ticksPerStep:
      map.theme === "orchard" ? Math.round(tuning.orchardStep * TICKS_PER_SECOND) : undefined,
    buttons: [],
    keys: { up: "up", down: "down", left: "left", right: "right" },
  }),
  faceToFace: true,
  computerPartner: true,
  autoFire: false,
  medals: MEDALS,
  options: {},
} as const satisfies GameInfo<MuncherSetup>;
