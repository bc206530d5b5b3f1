import type { Medal } from "../../info.ts";
import type { EnemyKind } from "../../model/level.ts";
import type { BonusKind } from "../../model/snapshot.ts";

export interface Entry {
  name: string;
  note: string;
}

const enemies: Record<EnemyKind, Entry> = {
  basic: { name: "Scout", note: "Slow and simple" },
  fast: { name: "Racer", note: "Quicker than you" },
  power: { name: "Gunner", note: "Fast shells" },
  armoured: { name: "Bulwark", note: "Takes four hits" },
};

const bonuses: Record<BonusKind, Entry> = {
  helmet: { name: "Helmet", note: "A shield, for a while" },
  clock: { name: "Clock", note: "Enemies freeze" },
  shovel: { name: "Shovel", note: "Steel round the eagle" },
  star: { name: "Star", note: "A better tank" },
  grenade: { name: "Grenade", note: "Clears the field" },
  tank: { name: "Tank", note: "One more life" },
  pistol: { name: "Pistol", note: "Best tank, two lives" },
};

const medals: Record<Medal, Entry> = {
  victory: { name: "Victory", note: "Win the level" },
  unscathed: { name: "Unscathed", note: "Win without losing a life" },
  fortress: { name: "Fortress", note: "Win with no enemy hit on the eagle's wall" },
};

export const tanksText = {
  enemies,
  bonuses,
  medals,
  options: {
    friendlyFire: {
      name: "Friendly fire",
      note: "Always off on easy.",
      choices: { off: "Off", stun: "Stun", lethal: "Lethal" },
    },
  },
  headlines: { won: "Victory!", lost: "Defeat", finished: "The Iron King falls!" },
  ending: {
    title: "The guns fall quiet",
    ironKing: "The Iron King's crown rolls into the dust, and his foundry builds no more tanks.",
    homecoming:
      "The eagle comes home without a scratch. There are medals still to win, and maps of your own to draw.",
  },
  myMaps: "My maps",
  editMap: "Edit map",
  fire: "Fire",
  guard: "Guard the eagle",
  lessons: {
    carrier: "Flashing tanks drop a bonus",
    power: "Gunners fire fast shells",
    ownGoal: "Don't shoot your own eagle",
    armoured: "A Bulwark takes four hits",
    crates: "Shoot through the crates",
    ice: "Tanks slide on ice",
    oil: "Tanks slide on oil",
    lava: "Shells fly over lava",
  },
  enemiesLeft: "Enemies left",
  lives: "Lives",
  borrow: "Fire to borrow a life",
  eagleLost: "The eagle has fallen",
  ownGoal: "You shot the eagle",
  friendlyFire: "Friendly fire",
  livesLost: "Out of lives",
  shortBy: (cause: string, enemies: number) => `${cause} · ${enemies} to go`,
  cleared: "The eagle is safe",
  killPoints: "Kill points",
  bonusPoints: "Bonus points",
  runTotal: "Whole run",
};
