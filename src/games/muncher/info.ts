import { type GameInfo, ONE_TO_FOUR, TWO_TO_FOUR } from "../../shared/game-info.ts";
import { DIFFICULTIES } from "../../shared/round.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import type { MuncherSetup } from "./model/setup.ts";

export const ORCHARD = "orchard";
export const DAILY = "daily";
export const HUNT = "hunt";

const DESIGNED_MAZES = 5;

/** For clearing a maze, for never being caught, and for eating every keeper on one chilli. */
export const MEDALS = ["cleared", "untouched", "feast"] as const;
export type Medal = (typeof MEDALS)[number];

const MAZE = {
  players: ONE_TO_FOUR,
  difficulties: DIFFICULTIES,
  records: "wins",
  medals: MEDALS,
} as const;

export const muncherInfo = {
  order: 5,
  ticksPerSecond: TICKS_PER_SECOND,
  modes: {
    usual: { ...MAZE, levels: { kind: "numbered", count: DESIGNED_MAZES, isUnending: true } },
    [ORCHARD]: {
      ...MAZE,
      levels: { kind: "single" },
      difficulties: ["normal"],
      medals: [],
      contest: "each",
    },
    [DAILY]: { ...MAZE, levels: { kind: "daily" } },
    [HUNT]: {
      ...MAZE,
      players: TWO_TO_FOUR,
      levels: { kind: "numbered", count: DESIGNED_MAZES },
      records: "none",
      medals: [],
      contest: "each",
    },
  },
  levelFiles: DESIGNED_MAZES,
  controls: ({ map, tuning }) => ({
    stick: "four-way",
    swipes: true,
    ticksPerStep:
      map.theme === "orchard" ? Math.round(tuning.orchardStep * TICKS_PER_SECOND) : undefined,
    buttons: [],
    keys: { up: "up", down: "down", left: "left", right: "right" },
  }),
  faceToFace: true,
  autoFire: false,
  options: {},
} as const satisfies GameInfo<MuncherSetup>;
