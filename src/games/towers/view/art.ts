import index from "../../../../generated/atlases/towers.ts";
import address from "../../../../generated/atlases/towers.webp";
import { type Atlas, atlasLoader } from "../../../main/render/atlas.ts";
import type { DrawContext } from "../../../main/render/draw-context.ts";
import { addTintedCycles, type TintedCycle } from "./enemy-cycles.ts";
import type { Layout } from "./layout.ts";

export type Sprite = keyof typeof index | TintedCycle;
export type TowerAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };

const loadDrawn = atlasLoader(address, index);
let atlas: TowerAtlas | undefined;

export async function loadAtlas(): Promise<TowerAtlas> {
  const drawn = await loadDrawn();
  atlas ??= addTintedCycles(drawn, index);
  return atlas;
}

export interface Context extends DrawContext<Sprite> {
  layout: Layout;
}
