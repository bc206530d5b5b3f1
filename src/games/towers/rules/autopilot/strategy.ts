import type { Command } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import type { TowerHud } from "../../model/snapshot.ts";

/** Returns at most one command for a snapshot, for the player to give. */
export type Strategy = (snapshot: Snapshot<TowerHud>, player: number) => Command | null;
