/**
 * The scripted players against which the game is balanced. Each sees only the setup and snapshots,
 * and acts by commands. The seed is for its own whims.
 */

import { commands } from "../../../../src/games/towers/model/commands.ts";
import { centreOf } from "../../../../src/games/towers/model/ground.ts";
import type { TowerKind } from "../../../../src/games/towers/model/kinds.ts";
import type { TowerSetup } from "../../../../src/games/towers/model/setup.ts";
import { towersIn } from "../../../../src/games/towers/model/tuning/tuning.ts";
import { considered } from "../../../../src/games/towers/rules/autopilot/considered.ts";
import { findLanes } from "../../../../src/games/towers/rules/autopilot/lanes.ts";
import {
  newTowers,
  type Purchase,
  upgrades,
} from "../../../../src/games/towers/rules/autopilot/purchases.ts";
import type { Strategy } from "../../../../src/games/towers/rules/autopilot/strategy.ts";
import { chance, createRandom, pick } from "../../../../src/worker/core/random.ts";

export type Player = (setup: TowerSetup, seed: number) => Strategy;

interface Habits {
  /** It builds on any cell that is no further than this from the road. */
  fromRoad: number;
  upgradeChance: number;
}

/** Spends all that it earns on kinds and cells picked at random. It never calls a wave early or uses an ability. */
function atRandom({ fromRoad, upgradeChance }: Habits): Player {
  return (setup, seed) => {
    const random = createRandom(seed ^ 0x5eed);
    const road = findLanes(setup.map).flatMap(({ roads }) => roads);
    const isNear = ({ tower }: Purchase) =>
      road.some((lane) => lane.coverFrom(centreOf(setup.map, tower.cell), fromRoad).length > 0);
    let wanted: Purchase | undefined;
    return ({ hud }) => {
      // Before Start there is nothing to save up from.
      const isInReach = ({ price }: Purchase) => hud.hasStarted || price <= hud.money;
      if (!wanted && chance(random, upgradeChance)) {
        wanted = pick(
          random,
          hud.towers.flatMap((tower) => upgrades(setup, tower)).filter(isInReach),
        );
      }
      wanted ??= pick(
        random,
        towersIn(setup.tuning)
          .flatMap((kind) => newTowers(setup, hud, kind))
          .filter(isInReach)
          .filter(isNear),
      );
      if (!wanted || wanted.price > hud.money) return hud.hasStarted ? null : commands.start();
      const { command } = wanted;
      wanted = undefined;
      return command;
    };
  };
}

export function only(kind: TowerKind): Player {
  return (setup) => considered(setup, { kinds: [kind] });
}

function nothing(): Strategy {
  return ({ hud }) => (hud.hasStarted ? null : commands.start());
}

export const PLAYERS = {
  nothing,
  careless: atRandom({ fromRoad: 2.1, upgradeChance: 0.25 }),
  newcomer: atRandom({ fromRoad: 1.1, upgradeChance: 0 }),
  considered: (setup) => considered(setup),
} satisfies Record<string, Player>;
