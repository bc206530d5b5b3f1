/** The atlas of Tank Battle, and the scale between the rules' units and its pixels. */

import index from "../../../../generated/atlases/tanks.json";
import address from "../../../../generated/atlases/tanks.png";
import { CELL } from "../../../shared/games/tanks/geometry.ts";
import { Atlas } from "../../render/atlas.ts";

export type Sprite = keyof typeof index;
export type TankAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };

export const CELL_PIXELS = 16;
export const QUARTER_PIXELS = CELL_PIXELS / 2;

export function pixels(units: number): number {
  return (units * CELL_PIXELS) / CELL;
}

let atlas: TankAtlas | undefined;

export async function loadAtlas(): Promise<TankAtlas> {
  atlas ??= await Atlas.load(address, index);
  return atlas;
}
