import type { TowerLevel } from "../model/level.ts";
import type { TowerEntity, TowerHud } from "../model/snapshot.ts";
import type { Effects } from "./effects.ts";

/** What one frame shows. */
export interface Scene {
  level: TowerLevel;
  hud: TowerHud | null;
  entities: readonly TowerEntity[];
  effects: Effects;
}
