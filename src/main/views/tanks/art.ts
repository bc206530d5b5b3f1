/** The atlas of Tank Battle. */

import index from "../../../../generated/atlases/tanks.json";
import address from "../../../../generated/atlases/tanks.webp";
import { Atlas } from "../../render/atlas.ts";

export type Sprite = keyof typeof index;
export type TankAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };

let atlas: TankAtlas | undefined;

export async function loadAtlas(): Promise<TankAtlas> {
  atlas ??= await Atlas.load(address, index);
  return atlas;
}
