/** The atlas of Out of the Woods. Its pixels are the pixels of the rules. */

import index from "../../../../generated/atlases/woods.json";
import address from "../../../../generated/atlases/woods.webp";
import { Atlas } from "../../render/atlas.ts";

export type Sprite = keyof typeof index;
export type WoodsAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };

let atlas: WoodsAtlas | undefined;

export async function loadAtlas(): Promise<WoodsAtlas> {
  atlas ??= await Atlas.load(address, index);
  return atlas;
}
