/** The atlas of Tank Battle. */

import index from "../../../../generated/atlases/tanks.json";
import address from "../../../../generated/atlases/tanks.webp";
import { type Atlas, atlasLoader } from "../../render/atlas.ts";

export type Sprite = keyof typeof index;
export type TankAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };
export const loadAtlas = atlasLoader(address, index);
