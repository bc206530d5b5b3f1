import type { Point } from "../../../shared/geometry.ts";
import type { TowerEntity, TowerHud } from "../model/snapshot.ts";
import type { Effects } from "./effects.ts";

/** What one frame shows. */
export interface Scene {
  /** The middles of the entrances. */
  gates: readonly Point[];
  hud: TowerHud | null;
  entities: readonly TowerEntity[];
  effects: Effects;
}
