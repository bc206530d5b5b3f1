import type { Refusal, Targeting } from "../../games/towers/commands.ts";
import type { Medal } from "../../games/towers/info.ts";
import type { EnemyKind, TowerKind } from "../../games/towers/level.ts";

interface Entry {
  name: string;
  note: string;
}

const towers: Record<TowerKind, Entry> = {
  normal: { name: "Cannon", note: "Cheap, and fair against everything" },
  sniper: { name: "Sniper", note: "Slow and far-reaching. Armour barely matters" },
  gun: { name: "Machine gun", note: "Fast and short. Armour blunts it" },
};

const enemies: Record<EnemyKind, Entry> = {
  normal: { name: "Tin soldier", note: "Ordinary in every way" },
  tanker: { name: "Tortoise", note: "Slow, tough and armoured" },
  smaller: { name: "Gyrocopter", note: "Frail, but very fast" },
  boss: { name: "Furnace King", note: "Enormous, armoured and very slow" },
};

const medals: Record<Medal, Entry> = {
  bronze: { name: "Bronze", note: "Win the level" },
  silver: { name: "Silver", note: "Win with three hearts or more" },
  gold: { name: "Gold", note: "Win with all five hearts" },
};

const targetings: Record<Targeting, string> = {
  first: "First",
  last: "Last",
  strongest: "Strongest",
  nearest: "Nearest",
};

const refusals: Record<Refusal, string> = {
  money: "Not enough money",
  road: "Towers cannot stand on the road",
  water: "Towers need solid ground",
  outside: "That is off the map",
  taken: "There is a tower there already",
  "no-tower": "That tower has been sold",
  "top-tier": "That tower is as good as it gets",
  "already-upgraded": "That tower has just been upgraded",
  "wave-arriving": "This wave is still arriving",
  "no-wave": "This is the last wave",
  unknown: "That cannot be done",
};

export const towersText = {
  towers,
  enemies,
  medals,
  targetings,
  refusals,
  headlines: { won: "Castle saved!", lost: "Castle fallen", finished: "The kingdom is safe!" },
  hearts: "Hearts",
  money: "Money",
  wave: (wave: number) => `Wave ${wave}`,
  waves: "Waves",
  start: "Start",
  callWave: "Next wave",
  lastWave: "Last wave",
  bonus: (coins: number) => `+${coins}`,
  seconds: (seconds: number) => `${seconds} s`,
  speed: (speed: number) => `Speed ×${speed}`,
  times: (speed: number) => `×${speed}`,
  plan: "Planning pause",
  planning: "Planning: the enemy waits",
  upgrade: "Upgrade",
  topTier: "Top tier",
  sell: "Sell",
  target: "Target",
  price: "Price",
  range: "Range",
  damage: "Damage",
  gain: (percent: number) => `+${percent}%`,
  tryUpgrading: "Choose a tower to upgrade it",
  confirm: "Confirm",
  stepsByTouch: {
    build: "Tap the grass to build a tower",
    confirm: "Tap it again to build",
    start: "Build a few, then press Start",
  },
  stepsByKeys: (key: string) => ({
    build: `Click the grass, or move there and press ${key}`,
    confirm: `Click it again, or press ${key}`,
    start: "Build a few, then move off the map to Start",
  }),
  counted: (name: string, count: number) => `${name} × ${count}`,
  gained: (points: string) => `+${points}`,
  points: { kills: "Kills", early: "Early calls", hearts: "Hearts kept", run: "Whole run" },
  rules: {
    goal: "The goal",
    defend: { name: "Keep them from the castle", note: "Five hearts have to last all four levels" },
    build: { name: "Build beside the road", note: "Tap a cell, pick a tower, and tap it again" },
    towers: "Towers",
    enemies: "The enemy",
    tactics: "Tactics",
    upgrade: { name: "Upgrade or sell", note: "Tap a tower. Selling returns three quarters" },
    target: { name: "Choose targets", note: "First, last, strongest or nearest" },
    early: { name: "Call waves early", note: "Each second saved pays" },
    plan: { name: "Plan in peace", note: "The enemy stands still while you build" },
    keys: { name: "By keys or pad", note: "Move the cursor off the map to reach the bar" },
  },
};
