import index from "../../../../generated/atlases/towers.ts";
import address from "../../../../generated/atlases/towers.webp";
import { type Atlas, atlasLoader } from "../../../main/render/atlas.ts";
import type { DrawContext } from "../../../main/render/draw-context.ts";
import type { Layout } from "./layout.ts";

export type Sprite = keyof typeof index;
export type TowerAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };
export const loadAtlas = atlasLoader(address, index);

export interface Context extends DrawContext<Sprite> {
  layout: Layout;
}
