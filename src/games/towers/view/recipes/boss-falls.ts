/** The effects of a boss's fall: small blasts through its throes, and then one that throws its parts. */

import type { SpawnPoint } from "../../../../main/render/particles.ts";
import type { Boss } from "../../model/kinds.ts";
import type { Sprite } from "../art.ts";
import type { Effects } from "../effects.ts";
import { ENEMY_STYLES, middleOf } from "../enemy-styles.ts";
import { PHANTOM_RISE, THROES } from "../enemy-wrecks.ts";

interface Fall {
  /** What bursts from it in its throes, and what it ends in. */
  pop: Sprite;
  blast: Sprite;
  /** Pixels that it has risen by then. */
  rise: number;
  /** Its first frame is its crown or hat, which goes highest. */
  relics: Sprite;
}

const FIERY = { pop: "shellburst", blast: "blast", rise: 0 } as const;

const FALLS: Record<Boss, Fall> = {
  boss: { ...FIERY, relics: "relics-boss" },
  queen: { ...FIERY, relics: "relics-queen" },
  admiral: { ...FIERY, rise: -ENEMY_STYLES.admiral.altitude, relics: "relics-admiral" },
  phantom: {
    pop: "ghost-burst",
    blast: "ghost-blast",
    rise: PHANTOM_RISE,
    relics: "relics-phantom",
  },
  clockmaker: { ...FIERY, relics: "relics-clockmaker" },
};

/** Offsets from the middle of its body. */
const POPS = [
  { right: -9, up: 5 },
  { right: 10, up: -4 },
  { right: -6, up: -9 },
  { right: 8, up: 9 },
];
/** Where the parts after the first come down. */
const LANDINGS = [
  { driftX: -26, driftY: 14 },
  { driftX: 28, driftY: 8 },
  { driftX: 10, driftY: 24 },
];

export function startBossFall(effects: Effects, boss: Boss, at: SpawnPoint): void {
  const { important, shake } = effects;
  const { pop, blast, rise, relics } = FALLS[boss];
  const style = ENEMY_STYLES[boss];
  for (const [index, { right, up }] of POPS.entries()) {
    const progress = index / POPS.length;
    const from = { right, up: middleOf(style) + up + rise * progress, delay: progress * THROES };
    important.add(at, { ...from, sprite: pop, life: 0.3 });
    important.scatter(at, 2, 18, { ...from, sprite: style.debris, life: 0.6, hop: 10 });
  }
  shake.add(2.5, at.born);

  const end = { ...at, born: at.born + THROES };
  const up = middleOf(style) + rise;
  effects.ripple(end, "wave-gold", 3, 0.3);
  for (const [index, right] of [0, -11, 11].entries()) {
    important.add(end, {
      sprite: blast,
      right,
      up: up - index * 2,
      delay: index * 0.08,
      life: 0.55,
    });
  }
  important.scatter(end, 12, 46, { sprite: style.debris, up, life: 1.2, hop: 24 });
  const thrown = { sprite: relics, up, life: 1.3 };
  important.add(end, { ...thrown, frame: 0, up: up + 12, hop: 22, fall: 20, driftX: -6 });
  for (const [index, landing] of LANDINGS.entries()) {
    important.add(end, { ...thrown, ...landing, frame: index + 1, hop: 16 });
  }
}
