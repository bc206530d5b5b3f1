/** A maze snapshot, decoded for the autopilot. */

import { DIRECTION_NAMES, type DirectionName } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import {
  EntityType,
  Flag,
  MUNCHER_ENTITIES,
  type MuncherEntity,
  type MuncherHud,
} from "../../model/snapshot.ts";
import { spotOf } from "../motion.ts";
import type { Mover } from "../state.ts";
import type { MazeGraph, PathNode } from "./graph.ts";

export interface SeenEntity extends Mover {
  /** Or NO_PLAYER. */
  player: number;
  flags: number;
}

export interface Observation {
  setup: MuncherSetup;
  graph: MazeGraph;
  hero: SeenEntity;
  here: PathNode;
  partners: SeenEntity[];
  /** In the same order as `tuning.keepers`. */
  keepers: SeenEntity[];
  fruit: SeenEntity[];
  food: readonly number[];
  /** Seconds for which the keepers will go on fleeing. */
  fright: number;
}

/** Null while there is nothing for this player to steer. */
export function observe(
  setup: MuncherSetup,
  graph: MazeGraph,
  { entities, terrain, hud }: Snapshot<MuncherHud>,
  player: number,
): Observation | null {
  const free = MUNCHER_ENTITIES.unpack(entities).filter(({ flags }) => !(flags & Flag.caught));
  const heroes = free.filter(({ type }) => type === EntityType.hero);
  const [hero] = heroes.filter((each) => each.player === player).map(decode);
  const here = hero && graph.placeAt(hero);
  if (!here || hud.phase !== "playing") return null;
  return {
    setup,
    graph,
    hero,
    here,
    partners: heroes.filter((each) => each.player !== player).map(decode),
    keepers: free.filter(({ type }) => type === EntityType.keeper).map(decode),
    fruit: free.filter(({ type }) => type === EntityType.fruit).map(decode),
    food: terrain.cells,
    fright: hud.fright / TICKS_PER_SECOND,
  };
}

export function decode({ x, y, facing, flags, player }: MuncherEntity): SeenEntity {
  const { column, row } = spotOf({ x, y });
  return { x, y, column, row, facing: DIRECTION_NAMES[facing] as DirectionName, flags, player };
}

/** A keeper's speed in the open, when it does not flee. */
export function speedOf({ tuning }: MuncherSetup, { flags }: SeenEntity): number {
  return tuning.hunt && flags & Flag.sprinting ? tuning.hunt.sprint.speed : tuning.speeds.keeper;
}
