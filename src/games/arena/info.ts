import type { ControlScheme } from "../../shared/control-scheme.ts";
import { BOTS_ONLY, type GameInfo, ONE_TO_FOUR } from "../../shared/game-info.ts";
import { DIFFICULTIES } from "../../shared/round.ts";
import type { ArenaSetup } from "./model/setup.ts";
import { TICKS_PER_SECOND } from "./model/time.ts";

/** Mode ids: bots only, and people driving among bots. The "usual" mode is the lessons. */
export const MATCH = "match";
export const DRIVE = "drive";

export const MEDALS = ["passed", "swift", "spotless"] as const;
export type Medal = (typeof MEDALS)[number];

const DRIVING: ControlScheme = {
  stick: "four-way",
  buttons: ["fire", "nitro"],
  keys: { up: "up", down: "down", left: "left", right: "right", fire: "fire", boost: "nitro" },
};

const WATCHING: ControlScheme = { stick: null, buttons: [], keys: {} };

const LINE_UP = {
  levels: { kind: "custom" },
  difficulties: ["normal"],
  records: "none",
  medals: [],
} as const;

export const arenaInfo = {
  order: 4,
  ticksPerSecond: TICKS_PER_SECOND,
  pace: (setup) => setup.pace,
  modes: {
    usual: {
      players: BOTS_ONLY,
      levels: { kind: "numbered", count: 8 },
      difficulties: ["normal"],
      records: "wins",
      medals: MEDALS,
    },
    [MATCH]: { ...LINE_UP, players: BOTS_ONLY, isDefault: true },
    [DRIVE]: { ...LINE_UP, players: ONE_TO_FOUR, difficulties: DIFFICULTIES, contest: "each" },
  },
  levelFiles: 0,
  demo: { mode: DRIVE },
  pages: ["lesson", "bots", "edit", "match", "drive", "league", "shared"],
  parameters: ["bots"],
  userFileKinds: { bot: "bot", lesson: "bot" },
  controls: ({ players }) => (players > 0 ? DRIVING : WATCHING),
  faceToFace: true,
  autoFire: false,
  options: { pace: { choices: ["1", "2", "4"], initial: "4" } },
} as const satisfies GameInfo<ArenaSetup>;
