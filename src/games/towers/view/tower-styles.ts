/** How each tower is drawn. Lengths are art pixels, and times are seconds. */

import {
  SPECIALISATIONS,
  type Specialisation,
  TOWER_KINDS,
  type TowerKind,
} from "../model/kinds.ts";
import type { TowerEntity } from "../model/snapshot.ts";
import type { Sprite } from "./art.ts";

type Name = `${TowerKind}-${1 | 2 | 3}` | Specialisation;

interface Weapon {
  /** Whether its top turns to aim. Otherwise the top plays a loop. */
  turns: boolean;
  framesASecond: number;
  /** The room that its top needs above the pivot. */
  headroom: number;
  /** How far a shot throws its top back and down, and for how long. */
  kick: number;
  dip: number;
  recovery: number;
  /** Where a shot leaves it: so far ahead of the pivot, and so far above. */
  barrel: number;
  muzzleHeight: number;
  flash: Sprite | null;
  flashSeconds: number;
  smoke: Sprite | null;
  /** Its bullet or shell. */
  shot: Sprite | null;
  /** A bullet's height above the ground, or the top of a shell's arc. */
  shotHeight: number;
  /** The gap between a bullet and its afterimage. */
  trail: number;
}

export interface TowerStyle extends Weapon {
  kind: TowerKind;
  name: Name;
  base: Sprite;
  top: Sprite;
  jammedBase: Sprite;
  jammedTop: Sprite;
  /** A bow's top while it reloads. */
  loosed: Sprite | null;
}

const TURRET: Weapon = {
  turns: true,
  framesASecond: 0,
  headroom: 7,
  kick: 0,
  dip: 0,
  recovery: 0.3,
  barrel: 8,
  muzzleHeight: 1.5,
  flash: null,
  flashSeconds: 0.07,
  smoke: null,
  shot: null,
  shotHeight: 4,
  trail: 3,
};
const CROWN = { ...TURRET, turns: false, framesASecond: 7, headroom: 10, barrel: 0 };

const BY_KIND: Record<TowerKind, Weapon> = {
  normal: { ...TURRET, kick: 2.5, flash: "flash-normal", smoke: "steam", shot: "bullet-normal" },
  sniper: { ...TURRET, kick: 2, recovery: 0.35, shot: "bullet-sniper", shotHeight: 6, trail: 7 },
  gun: {
    ...TURRET,
    kick: 1,
    recovery: 0.07,
    flash: "flash-gun",
    flashSeconds: 0.035,
    shot: "bullet-gun",
    shotHeight: 3,
  },
  frost: { ...CROWN, dip: -3, muzzleHeight: 7, flash: "flash-frost", flashSeconds: 0.12 },
  mortar: {
    ...TURRET,
    kick: 1,
    dip: 2.5,
    recovery: 0.45,
    barrel: 3,
    muzzleHeight: 7,
    flash: "flash-mortar",
    flashSeconds: 0.1,
    smoke: "steam",
    shot: "shell",
    shotHeight: 20,
  },
  coil: { ...CROWN, dip: 1, muzzleHeight: 6, flash: "flash-coil", flashSeconds: 0.14 },
  beacon: { ...CROWN, muzzleHeight: 3 },
};

const BY_SPECIALISATION: Record<Specialisation, Partial<Weapon>> = {
  battery: { barrel: 9, flash: "flash-battery", shot: "bullet-battery" },
  breaker: { kick: 4, recovery: 0.4, barrel: 11, smoke: "soot", shot: "bullet-breaker", trail: 4 },
  slayer: { kick: 3, shot: "bullet-slayer" },
  skewer: { shot: "bullet-skewer", trail: 12 },
  flak: { dip: 0.7, barrel: 10, muzzleHeight: 5, shot: "bullet-flak", shotHeight: 7, trail: 6 },
  flamer: { kick: 0.6, barrel: 9, flash: null, shot: null },
  glacier: { dip: 2, headroom: 11 },
  rime: { headroom: 12 },
  bombard: { dip: 3.5, headroom: 10, barrel: 5, muzzleHeight: 10, shot: "bomb", shotHeight: 32 },
  firepot: { turns: false, framesASecond: 8, kick: 0, barrel: 0, smoke: "soot", shot: "fireball" },
  storm: { headroom: 12 },
  lance: { headroom: 12, flash: null },
  drum: { framesASecond: 6, headroom: 8 },
  toll: { framesASecond: 9, headroom: 11 },
};

const LOOSED: Partial<Record<Name, Sprite>> = {
  "sniper-1": "loosed-sniper-1",
  "sniper-2": "loosed-sniper-2",
  "sniper-3": "loosed-sniper-3",
  slayer: "loosed-slayer",
  skewer: "loosed-skewer",
};

function createStyle(kind: TowerKind, name: Name, changes: Partial<Weapon> = {}): TowerStyle {
  return {
    ...BY_KIND[kind],
    ...changes,
    kind,
    name,
    base: `base-${name}`,
    top: `top-${name}`,
    jammedBase: `jammed-base-${name}`,
    jammedTop: `jammed-top-${name}`,
    loosed: LOOSED[name] ?? null,
  };
}

/** For each kind, its three tiers and then its two branches. Names are put together only once. */
const STYLES = TOWER_KINDS.map((kind) => [
  ...([1, 2, 3] as const).map((tier) => createStyle(kind, `${kind}-${tier}`)),
  ...SPECIALISATIONS[kind].map((name) => createStyle(kind, name, BY_SPECIALISATION[name])),
]);

/** Of a tower, or of the tower that fired a shot. */
export function towerStyleOf({ variant, tier, branch }: TowerEntity): TowerStyle {
  return STYLES[variant]?.[tier - 1 + branch] as TowerStyle;
}
