/** The clockwork army: a walk cycle in each facing, with its feet at the bottom edge, and an icon. */

import type { EnemyKind } from "../../../../../src/games/towers/model/kinds.ts";
import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { sequence } from "../../../../art/atlases/sheet.ts";
import {
  hare,
  harePortrait,
  mouse,
  mousePortrait,
  ram,
  ramPortrait,
  tortoise,
  tortoisePortrait,
} from "./army/beasts.ts";
import { clockmaker, clockmakerPortrait } from "./army/clockmaker.ts";
import { furnaceKing, furnaceKingPortrait } from "./army/furnace-king.ts";
import { FACINGS, type Facing, STEPS } from "./army/gait.ts";
import {
  saboteur,
  saboteurPortrait,
  shade,
  shieldBearer,
  soldier,
  tinker,
  tinkerPortrait,
} from "./army/infantry.ts";
import { markSprites } from "./army/marks.ts";
import { mouseQueen, mouseQueenPortrait } from "./army/mouse-queen.ts";
import { assemble } from "./army/parts.ts";
import { phantomCoach, phantomCoachPortrait } from "./army/phantom-coach.ts";
import { relicSprites } from "./army/relics.ts";
import { skyAdmiral, skyAdmiralPortrait } from "./army/sky-admiral.ts";
import {
  balloon,
  balloonPortrait,
  cheeseCart,
  cheeseCartPortrait,
  gyrocopter,
} from "./army/vehicles.ts";

interface Drawing {
  walk(facing: Facing, step: number): Bitmap;
  /** At most 16 pixels square. */
  icon(): Bitmap;
}

const ARMY: Record<EnemyKind, Drawing> = {
  normal: { walk: soldier, icon: () => soldier("right", 1) },
  tanker: { walk: tortoise, icon: tortoisePortrait },
  smaller: { walk: gyrocopter, icon: () => gyrocopter("right", 0) },
  boss: { walk: furnaceKing, icon: furnaceKingPortrait },
  sprinter: { walk: hare, icon: harePortrait },
  swarm: { walk: mouse, icon: mousePortrait },
  splitter: { walk: cheeseCart, icon: cheeseCartPortrait },
  shielded: { walk: shieldBearer, icon: () => shieldBearer("right", 1) },
  flyer: { walk: balloon, icon: balloonPortrait },
  ram: { walk: ram, icon: ramPortrait },
  hidden: { walk: shade, icon: () => shade("down", 0) },
  healer: { walk: tinker, icon: tinkerPortrait },
  jammer: { walk: saboteur, icon: saboteurPortrait },
  queen: { walk: mouseQueen, icon: mouseQueenPortrait },
  admiral: { walk: skyAdmiral, icon: skyAdmiralPortrait },
  phantom: { walk: phantomCoach, icon: phantomCoachPortrait },
  clockmaker: { walk: clockmaker, icon: clockmakerPortrait },
};

export function enemySprites(): Sprites {
  const sprites = { ...markSprites(), ...relicSprites() };
  for (const [kind, { walk, icon }] of Object.entries(ARMY)) {
    sprites[`icon-enemy-${kind}`] = [icon()];
    for (const facing of FACINGS) {
      sprites[`walk-${kind}-${facing}`] = sequence(STEPS, (step) => bordered(walk(facing, step)));
    }
  }
  return sprites;
}

/** The view draws a rim in the clear border when the enemy is hidden. */
function bordered(frame: Bitmap): Bitmap {
  return assemble(frame.width + 2, frame.height + 2, [[frame, 1, 1]]);
}
