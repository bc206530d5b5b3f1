/** The sprite atlas. One of its pixels is one unit in the rules. */

import index from "../../../../generated/atlases/woods.ts";
import address from "../../../../generated/atlases/woods.webp";
import { type Atlas, atlasLoader } from "../../../main/render/atlas.ts";

export type Sprite = keyof typeof index;
export type WoodsAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };
export const loadAtlas = atlasLoader(address, index);
