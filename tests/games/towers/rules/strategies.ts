/**
 * The scripted players against which the game is balanced. Each sees only the setup and snapshots,
 * and acts by commands. The seed is for its own whims.
 */

import { commands } from "../../../../src/games/towers/model/commands.ts";
import { centreOf } from "../../../../src/games/towers/model/ground.ts";
import { TOWER_KINDS, type TowerKind } from "../../../../src/games/towers/model/kinds.ts";
import type { TowerSetup } from "../../../../src/games/towers/model/setup.ts";
import { considered } from "../../../../src/games/towers/rules/autopilot/considered.ts";
import { coverOf, findLanes } from "../../../../src/games/towers/rules/autopilot/lanes.ts";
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

/** Spends all that it earns on kinds and cells picked at random. It never calls a wave early. */
function atRandom({ fromRoad, upgradeChance }: Habits): Player {
  return (setup, seed) => {
    const random = createRandom(seed ^ 0x5eed);
    const road = findLanes(setup.map).flat();
    const isNear = ({ tower }: Purchase) =>
      coverOf(road, centreOf(setup.map, tower.cell), fromRoad) > 0;
    let wanted: Purchase | undefined;
    return ({ hud }) => {
      // Before Start there is nothing to save up from.
      const isInReach = ({ price }: Purchase) => hud.wave > 0 || price <= hud.money;
      if (!wanted && chance(random, upgradeChance)) {
        wanted = pick(random, upgrades(setup, hud.towers).filter(isInReach));
      }
      wanted ??= pick(
        random,
        newTowers(setup, hud.towers, TOWER_KINDS).filter(isInReach).filter(isNear),
      );
      if (!wanted || wanted.price > hud.money) return hud.wave === 0 ? commands.start() : null;
      const { command } = wanted;
      wanted = undefined;
      return command;
    };
  };
}

function only(kind: TowerKind): Player {
  return (setup) => considered(setup, { kinds: [kind] });
}

function nothing(): Strategy {
  return ({ hud }) => (hud.wave === 0 ? commands.start() : null);
}

export const PLAYERS = {
  nothing,
  careless: atRandom({ fromRoad: 2.1, upgradeChance: 0.25 }),
  beginner: atRandom({ fromRoad: 1.1, upgradeChance: 0 }),
  "normal only": only("normal"),
  "sniper only": only("sniper"),
  "gun only": only("gun"),
  considered: (setup) => considered(setup),
} satisfies Record<string, Player>;
