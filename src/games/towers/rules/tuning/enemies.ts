/** Every enemy, in cells, seconds and coins. model/tuning/enemies says what each figure means. */

import type { EnemyKind } from "../../model/kinds.ts";
import type { EnemyTuning } from "../../model/tuning/enemies.ts";

const SMALL = { armour: 0, radius: 0.22 };
const PLAIN = { armour: 0, radius: 0.28 };
const BOSS = { radius: 0.5, steady: 0.5, returns: true };

export const ENEMIES: Record<EnemyKind, EnemyTuning> = {
  normal: { ...PLAIN, health: 60, speed: 1.2, pay: 5 },
  tanker: { health: 260, speed: 0.7, pay: 12, armour: 4, radius: 0.36 },
  smaller: { ...SMALL, health: 30, speed: 2.4, pay: 3, flight: "road" },
  boss: { health: 1800, speed: 0.4, pay: 80, armour: 5, radius: 0.5, steady: 0.5 },
  sprinter: {
    ...PLAIN,
    health: 70,
    speed: 1.1,
    pay: 4,
    sprint: { times: 4, seconds: 1.2, every: 2.4 },
  },
  swarm: { ...SMALL, health: 16, speed: 1.6, pay: 1 },
  splitter: {
    health: 200,
    speed: 0.8,
    pay: 7,
    armour: 2,
    radius: 0.36,
    brood: { kind: "swarm", count: 6, litters: 1 },
  },
  shielded: {
    ...PLAIN,
    health: 60,
    speed: 1,
    pay: 7,
    shield: { health: 170, delay: 1.5, regrowth: 0.4 },
  },
  flyer: { health: 100, speed: 0.6, pay: 8, armour: 0, radius: 0.34, flight: "direct" },
  ram: { health: 420, speed: 0.65, pay: 18, armour: 22, radius: 0.4, steady: 0.5 },
  hidden: { ...PLAIN, health: 80, speed: 1.5, pay: 6, stealth: {} },
  healer: {
    ...PLAIN,
    health: 170,
    speed: 0.9,
    pay: 10,
    heal: { share: 0.2, reach: 1.6, every: 1.5 },
  },
  jammer: {
    ...PLAIN,
    health: 190,
    speed: 0.9,
    pay: 11,
    armour: 2,
    jam: { count: 1, seconds: 3, reach: 1.6, every: 4 },
  },
  queen: {
    ...BOSS,
    health: 7000,
    speed: 0.4,
    pay: 100,
    armour: 3,
    brood: { kind: "swarm", count: 10, litters: 8 },
  },
  admiral: {
    ...BOSS,
    health: 4500,
    speed: 0.22,
    pay: 120,
    armour: 0,
    flight: "direct",
    shield: { health: 3000, delay: 2, regrowth: 0.2 },
  },
  phantom: {
    ...BOSS,
    health: 9000,
    speed: 0.45,
    pay: 140,
    armour: 3,
    stealth: { cloak: 1.8, recovery: 0.02 },
  },
  clockmaker: {
    ...BOSS,
    health: 15_000,
    speed: 0.35,
    pay: 200,
    armour: 8,
    jam: { count: 3, seconds: 5, reach: 3, every: 6 },
  },
};
