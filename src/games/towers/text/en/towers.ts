import { MEDAL_WAVES, type Medal } from "../../info.ts";
import type { Refusal, Targeting } from "../../model/commands.ts";
import type { EnemyKind, TowerKind } from "../../model/level.ts";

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
  bronze: { name: "Bronze", note: `Win the level. In Endless, reach wave ${MEDAL_WAVES.bronze}` },
  silver: { name: "Silver", note: `Win with three hearts, or reach wave ${MEDAL_WAVES.silver}` },
  gold: { name: "Gold", note: `Win with all five hearts, or reach wave ${MEDAL_WAVES.gold}` },
};

const targetings: Record<Targeting, Entry> = {
  first: { name: "First", note: "Aims at the enemy nearest the castle" },
  last: { name: "Last", note: "Aims at the enemy furthest behind" },
  strongest: { name: "Strongest", note: "Aims at the enemy with most health" },
  nearest: { name: "Nearest", note: "Aims at the enemy closest to it" },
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
  heldUntil: (wave: number) => `Held until wave ${wave}`,
  hearts: "Hearts",
  money: "Money",
  wave: (wave: number) => `Wave ${wave}`,
  waves: "Waves",
  start: "Start",
  callWave: "Next wave",
  lastWave: "Last wave",
  enemiesLeft: (count: number) => `${count} left`,
  bonus: (coins: number) => `+${coins}`,
  seconds: (seconds: number) => `${seconds} s`,
  speed: (speed: number) => `Speed ×${speed}`,
  times: (speed: number) => `×${speed}`,
  plan: "Plan while the enemy waits",
  planInShort: "Plan",
  planning: "Planning: the enemy waits",
  upgrade: "Upgrade",
  tiered: (name: string, tier: number) => `${name}, tier ${tier} of 3`,
  topTier: "Top tier",
  sell: "Sell",
  target: "Target",
  price: "Price",
  range: "Range",
  damage: "Damage",
  gain: (percent: number) => `+${percent}%`,
  cursor: "Move",
  choose: "Choose",
  confirm: "Confirm",
  handTo: (name: string) => `Hand to ${name}`,
  stepsByTouch: {
    build: "Tap the grass to build a tower",
    confirm: "Tap it again to confirm",
    start: "Build a few, then press Start",
    upgrade: "Tap a tower to upgrade it",
  },
  stepsByMouse: {
    build: "Click the grass to build a tower",
    confirm: "Click it again to confirm",
    start: "Build a few, then press Start",
    upgrade: "Click a tower to upgrade it",
  },
  stepsByKeys: (key: string) => ({
    build: `Press ${key} on the grass to build a tower`,
    confirm: `Press ${key} to confirm`,
    start: "Build a few, then move off the map to Start",
    upgrade: `Press ${key} on a tower to upgrade it`,
  }),
  counted: (name: string, count: number) => `${name} × ${count}`,
  gained: (points: string) => `+${points}`,
  points: {
    kills: "Kills",
    early: "Early calls",
    hearts: "Hearts kept",
    run: "Whole run",
    share: "Share",
  },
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
    party: {
      name: "Build together",
      note: "One purse, and kills score for whoever paid for the tower. Tap your shape to take a chooser",
    },
    keys: { name: "By keys or pad", note: "Move the cursor off the map to reach the bar" },
  },
};
