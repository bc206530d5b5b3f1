/** What there is in Tower Defense. Commands and snapshots name each by its index, so only append. */

export const TOWER_KINDS = [
  "normal",
  "sniper",
  "gun",
  "frost",
  "mortar",
  "coil",
  "beacon",
] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

/** The tier above the third, at which a tower takes one of two branches. */
export const SPECIALISED = 4;

export const SPECIALISATIONS = {
  normal: ["battery", "breaker"],
  sniper: ["slayer", "skewer"],
  gun: ["flak", "flamer"],
  frost: ["glacier", "rime"],
  mortar: ["bombard", "firepot"],
  coil: ["storm", "lance"],
  beacon: ["drum", "toll"],
} as const satisfies Record<TowerKind, readonly [string, string]>;
export type Specialisation = (typeof SPECIALISATIONS)[TowerKind][number];

/** What a tower is, wherever it stands. `branch` is 0 or 1, and always 0 below the top tier. */
export interface Design {
  kind: TowerKind;
  tier: number;
  branch: number;
}

export function specialisationOf({ kind, tier, branch }: Design): Specialisation | undefined {
  return tier === SPECIALISED ? SPECIALISATIONS[kind][branch] : undefined;
}

export const ENEMY_KINDS = [
  "normal",
  "tanker",
  "smaller",
  "boss",
  "sprinter",
  "swarm",
  "splitter",
  "shielded",
  "flyer",
  "ram",
  "hidden",
  "healer",
  "jammer",
  "queen",
  "admiral",
  "phantom",
  "clockmaker",
] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export const AIRCRAFT: readonly EnemyKind[] = ["smaller", "flyer", "admiral"];

/** One for each act. */
export const BOSSES = ["boss", "queen", "admiral", "phantom", "clockmaker"] as const;
export type Boss = (typeof BOSSES)[number];

export function isBoss(kind: EnemyKind): kind is Boss {
  return (BOSSES as readonly EnemyKind[]).includes(kind);
}

export const ABILITIES = ["barrage", "barricade", "rally"] as const;
export type Ability = (typeof ABILITIES)[number];

/** Act 1 passes through the first four. Each of the others is one act's. */
export const LANDS = [
  "pasture",
  "orchard",
  "pass",
  "waste",
  "coast",
  "snow",
  "marsh",
  "foundry",
] as const;
export type Land = (typeof LANDS)[number];
