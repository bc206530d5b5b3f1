/** Plays whichever part its seat has in a hunt. It decides on entering a cell, and when stopped. */

import type { ActionList } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { chance, type Random } from "../../../../worker/core/random.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import {
  EntityType,
  Flag,
  MUNCHER_ENTITIES,
  type MuncherEntity,
  type MuncherHud,
} from "../../model/snapshot.ts";
import { spotOf } from "../motion.ts";
import { buildGraph, type PathNode } from "./graph.ts";
import { chooseKeeperWay } from "./keeper.ts";
import { chooseWay } from "./maze.ts";
import { decode, observe } from "./observation.ts";
import type { Skill } from "./skills.ts";

export function createHuntAutopilot(
  setup: MuncherSetup,
  player: number,
  skill: Skill,
  random: Random,
): Autopilot<MuncherHud> {
  const graph = buildGraph(setup.map.ground);
  /** The entities of the last few ticks, oldest first. */
  let memory: MuncherEntity[][] = [];
  let plan: { here: PathNode; actions: ActionList } | null = null;

  function decide(snapshot: Snapshot<MuncherHud>, own: MuncherEntity, here: PathNode) {
    const seen = (memory[0] ?? []).map((entity) => (entity.player === player ? own : entity));
    if (own.type === EntityType.keeper) {
      return chooseKeeperWay(
        { graph, own: decode(own), here, seen, food: snapshot.terrain.cells },
        skill,
      );
    }
    const remembered = { ...snapshot, entities: MUNCHER_ENTITIES.pack(seen) };
    const observation = observe(setup, graph, remembered, player);
    return observation ? chooseWay(observation, skill.foresight) : undefined;
  }

  return {
    act(snapshot) {
      const entities = MUNCHER_ENTITIES.unpack(snapshot.entities);
      const own = entities.find((entity) => entity.player === player);
      const here = own && !(own.flags & (Flag.caught | Flag.eaten)) && graph.placeAt(spotOf(own));
      if (!here || snapshot.hud.phase !== "playing") {
        memory = [];
        plan = null;
        return [];
      }
      if (memory.push(entities) > skill.lag + 1) memory.shift();
      if (plan?.here !== here || !(own.flags & Flag.moving)) {
        const way = chance(random, skill.lapses) ? undefined : decide(snapshot, own, here);
        plan = { here, actions: way ? [way.direction] : (plan?.actions ?? []) };
      }
      return plan.actions;
    },
  };
}
