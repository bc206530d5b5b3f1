/** Every tower, in cells, seconds and coins. model/tuning/towers says what each figure means. */

import type { TowerKind } from "../../model/kinds.ts";
import type { TowerTuning } from "../../model/tuning/towers.ts";

const chill = (slow: number) => ({ slow, seconds: 1.5 });
const LIGHTNING = { ignoresArmour: true, againstShields: 4 };
const chain = (jumps: number) => ({ ...LIGHTNING, chain: { jumps, reach: 1.4, keep: 0.68 } });
const UNARMED = { damage: 0, rate: 1 };

export const TOWERS: Record<TowerKind, TowerTuning> = {
  normal: {
    bulletSpeed: 6,
    tiers: [
      { price: 40, damage: 14, range: 2.5, rate: 1.2 },
      { price: 45, damage: 24, range: 2.6, rate: 1.3 },
      { price: 75, damage: 38, range: 2.7, rate: 1.4 },
    ],
    branches: [
      { price: 160, damage: 42, range: 2.9, rate: 1.5, volley: 3 },
      { price: 150, damage: 110, range: 2.9, rate: 1.3, crack: 6 },
    ],
  },
  sniper: {
    bulletSpeed: 18,
    tiers: [
      { price: 80, damage: 80, range: 4.5, rate: 0.3 },
      { price: 80, damage: 200, range: 4.8, rate: 0.35 },
      { price: 120, damage: 400, range: 5.2, rate: 0.4 },
    ],
    branches: [
      { price: 220, damage: 680, range: 5.6, rate: 0.4, slay: 0.02 },
      { price: 200, damage: 360, range: 5.2, rate: 0.5, pierce: 5 },
    ],
  },
  gun: {
    bulletSpeed: 20,
    tiers: [
      { price: 60, damage: 5, range: 1.8, rate: 7 },
      { price: 50, damage: 5, range: 2.1, rate: 14 },
      { price: 60, damage: 6, range: 2.4, rate: 20 },
    ],
    branches: [
      { price: 150, damage: 7, range: 2.8, rate: 20, againstAir: 3 },
      { price: 170, damage: 8, range: 2, rate: 10, pierce: 3, burn: { damage: 28, seconds: 3 } },
    ],
  },
  frost: {
    tiers: [
      { price: 50, damage: 2, range: 1.8, rate: 1, chill: chill(0.35) },
      { price: 55, damage: 3, range: 2, rate: 1, chill: chill(0.45) },
      { price: 75, damage: 4, range: 2.2, rate: 1, chill: chill(0.55) },
    ],
    branches: [
      { price: 170, damage: 6, range: 2.3, rate: 1, chill: chill(0.6), freeze: 1 },
      { price: 170, damage: 6, range: 2.3, rate: 1, chill: { ...chill(0.55), brittle: 0.4 } },
    ],
  },
  mortar: {
    bulletSpeed: 4,
    tiers: [
      { price: 80, damage: 40, range: 3.2, rate: 0.5, splash: 0.9 },
      { price: 70, damage: 76, range: 3.4, rate: 0.5, splash: 1 },
      { price: 100, damage: 125, range: 3.6, rate: 0.5, splash: 1.1 },
    ],
    branches: [
      { price: 220, damage: 230, range: 5.5, rate: 0.45, splash: 1.3 },
      {
        price: 180,
        damage: 125,
        range: 3.6,
        rate: 0.5,
        splash: 1.1,
        fire: { damage: 80, seconds: 4 },
      },
    ],
  },
  coil: {
    tiers: [
      { price: 90, damage: 21, range: 2.3, rate: 1, ...chain(2) },
      { price: 80, damage: 33, range: 2.4, rate: 1.05, ...chain(3) },
      { price: 110, damage: 48, range: 2.5, rate: 1.1, ...chain(4) },
    ],
    branches: [
      {
        price: 220,
        damage: 62,
        range: 2.8,
        rate: 1.1,
        ...LIGHTNING,
        chain: { jumps: 9, reach: 1.8, keep: 0.88 },
      },
      { price: 220, damage: 26, range: 3.2, rate: 5, ...LIGHTNING, ramp: { times: 6, seconds: 4 } },
    ],
  },
  beacon: {
    tiers: [
      { price: 60, ...UNARMED, range: 2.3, aura: { rate: 0.12 } },
      { price: 60, ...UNARMED, range: 2.6, aura: { rate: 0.2 } },
      { price: 80, ...UNARMED, range: 2.9, aura: { rate: 0.28 } },
    ],
    branches: [
      { price: 170, ...UNARMED, range: 2.9, aura: { rate: 0.55, range: 0.1 } },
      { price: 110, ...UNARMED, range: 3.4, aura: { rate: 0.28, toll: 0.5 } },
    ],
  },
};
