import index from "../../../../generated/atlases/tanks.ts";
import address from "../../../../generated/atlases/tanks.webp";
import { type Atlas, atlasLoader } from "../../../main/render/atlas.ts";
import type { Biome } from "../model/level.ts";

export type Sprite = keyof typeof index;
export type TankAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };
export const loadAtlas = atlasLoader(address, index);

export const TIERS = ["tier1", "tier2", "tier3", "tier4"] as const;

export const SEATS = ["p1", "p2", "p3", "p4"] as const;
/** By team. */
export const EAGLES = ["eagle", "eagle-black"] as const;

/** The foundry draws ice as oil. */
export function iceSpriteOf(biome: Biome): "ice" | "oil" {
  return biome === "foundry" ? "oil" : "ice";
}

/** The third and fourth seats have the colours of some enemies, and of grass. */
export function hasSeatsLikeEnemies(players: number): boolean {
  return players > 2;
}
