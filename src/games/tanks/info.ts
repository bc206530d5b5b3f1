import { type GameInfo, ONE_TO_FOUR, TWO_TO_FOUR } from "../../shared/game-info.ts";
import { DIFFICULTIES } from "../../shared/round.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";

/** The mode of a round on a player's own map. */
export const CUSTOM = "custom";

export const LEVELS = 20;

export const FRIENDLY_FIRE = ["off", "stun", "lethal"] as const;

/** For winning, for losing no life, and for keeping every enemy shell off the eagle's wall. */
export const MEDALS = ["victory", "unscathed", "fortress"] as const;
export type Medal = (typeof MEDALS)[number];

const ANYONE = { players: ONE_TO_FOUR, difficulties: DIFFICULTIES };
const RIVALS = { ...ANYONE, players: TWO_TO_FOUR, records: "none", medals: [] } as const;
const ARENAS = { kind: "numbered", count: 8 } as const;

export const tanksInfo = {
  order: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  modes: {
    usual: {
      ...ANYONE,
      levels: { kind: "numbered", count: LEVELS },
      records: "wins",
      medals: MEDALS,
    },
    versus: { ...RIVALS, levels: { ...ARENAS, filePrefix: "versus-" }, contest: "each" },
    teams: { ...RIVALS, levels: { ...ARENAS, filePrefix: "teams-" }, contest: "teams" },
    [CUSTOM]: { ...ANYONE, levels: { kind: "custom" }, records: "none", medals: [] },
  },
  levelFiles: LEVELS,
  pages: ["maps", "editor", "shared"],
  parameters: ["map", "data"],
  userFileKinds: { map: "map" },
  controls: () => ({
    stick: "four-way",
    buttons: ["fire"],
    keys: { up: "up", down: "down", left: "left", right: "right", fire: "fire" },
  }),
  faceToFace: true,
  autoFire: true,
  options: { friendlyFire: { choices: FRIENDLY_FIRE, initial: "stun" } },
} as const satisfies GameInfo;
