/** What the autopilot makes of one snapshot of a maze. */

import { DIRECTION_NAMES, type DirectionName } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../../worker/core/time.ts";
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
import type { Paths, Place } from "./paths.ts";

export interface Seen extends Mover {
  flags: number;
}

export interface Sight {
  setup: MuncherSetup;
  paths: Paths;
  hero: Seen;
  here: Place;
  partners: Seen[];
  /** In the order of the tuning's. */
  keepers: Seen[];
  fruit: Seen[];
  food: readonly number[];
  /** Seconds for which the keepers will go on fleeing. */
  fright: number;
}

/** Null while there is nothing for this player to steer. */
export function look(
  setup: MuncherSetup,
  paths: Paths,
  { entities, terrain, hud }: Snapshot<MuncherHud>,
  player: number,
): Sight | null {
  const free = MUNCHER_ENTITIES.unpack(entities).filter(({ flags }) => !(flags & Flag.caught));
  const heroes = free.filter(({ type }) => type === EntityType.hero);
  const [hero] = heroes.filter(({ variant }) => variant === player).map(see);
  const here = hero && paths.placeAt(hero);
  if (!here || hud.phase !== "playing") return null;
  return {
    setup,
    paths,
    hero,
    here,
    partners: heroes.filter(({ variant }) => variant !== player).map(see),
    keepers: free.filter(({ type }) => type === EntityType.keeper).map(see),
    fruit: free.filter(({ type }) => type === EntityType.fruit).map(see),
    food: terrain.cells,
    fright: hud.fright / TICKS_PER_SECOND,
  };
}

function see({ x, y, facing, flags }: MuncherEntity): Seen {
  const { column, row } = spotOf({ x, y });
  return { x, y, column, row, facing: DIRECTION_NAMES[facing] as DirectionName, flags };
}
