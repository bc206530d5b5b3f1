import type { TankSetup } from "../../../../shared/games/tanks/setup.ts";
import type { TankHud } from "../../../../shared/games/tanks/snapshot.ts";
import type { Autopilot } from "../../../core/definition.ts";

export function createAutopilot(_setup: TankSetup, _player: number): Autopilot<TankHud> {
  return { act: () => [] };
}
