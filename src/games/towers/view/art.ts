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
/** Its canvas is about 8 MB, so it is shared only for as long as something draws from it. */
let tinted: WeakRef<TowerAtlas> | undefined;

export async function loadAtlas(): Promise<TowerAtlas> {
  const drawn = await loadDrawn();
  const atlas = tinted?.deref() ?? addTintedCycles(drawn, index);
  tinted = new WeakRef(atlas);
  return atlas;
}

export interface Context extends DrawContext<Sprite> {
  layout: Layout;
}
