import type { GameInfo } from "../../shared/game-info.ts";

/** The mode of a round on a player's own map. */
export const CUSTOM = "custom";

export const FRIENDLY_FIRE = ["off", "stun", "lethal"] as const;

/** For winning, for losing no life, and for keeping every enemy shell off the eagle's wall. */
export const MEDALS = ["victory", "unscathed", "fortress"] as const;
export type Medal = (typeof MEDALS)[number];

export const tanksInfo = {
  ticksPerSecond: 60,
  levels: 20,
  freeModes: [CUSTOM],
  pages: ["maps", "editor", "shared"],
  parameters: ["map", "data"],
  controls: () => ({
    stick: "four-way",
    buttons: ["fire"],
    keys: { up: "up", down: "down", left: "left", right: "right", fire: "fire" },
  }),
  faceToFace: true,
  computerPartner: true,
  autoFire: true,
  medals: MEDALS,
  options: { friendlyFire: { choices: FRIENDLY_FIRE, initial: "stun" } },
} as const satisfies GameInfo;
