import type { Snapshot } from "../../../../shared/snapshot.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { Direction } from "../../model/cells.ts";
import {
  EntityType,
  Flag,
  MUNCHER_ENTITIES,
  type MuncherHud,
  NO_TURN,
} from "../../model/snapshot.ts";
import { middleOf } from "../motion.ts";
import type { OrchardState } from "../state.ts";
import { ticksRun } from "./clock.ts";

export function snapshotOrchard(state: OrchardState): Snapshot<MuncherHud> {
  const { heroes, orangesLeft, steps, outcome } = state;
  const countdown = Math.ceil(-ticksRun(state) / TICKS_PER_SECOND);
  const entities = heroes.map((disc) => ({
    id: disc.player,
    ...middleOf(disc),
    type: EntityType.hero,
    variant: 0,
    player: disc.player,
    facing: Direction[disc.facing],
    flags: disc.mouth === "open" ? Flag.mouthOpen : 0,
    turn: NO_TURN,
    age: 0,
  }));
  return {
    entities: MUNCHER_ENTITIES.pack(entities),
    terrain: state.food,
    hud: {
      phase: outcome ? "over" : "playing",
      players: heroes.map(({ oranges }) => ({ lives: 1, score: oranges })),
      foodLeft: orangesLeft,
      steps,
      fright: 0,
      outcome,
      ...(countdown > 0 && { phase: "ready", countdown }),
    },
  };
}
