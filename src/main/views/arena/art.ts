/** The atlas of Bot Arena. */

import index from "../../../../generated/atlases/arena.json";
import address from "../../../../generated/atlases/arena.png";
import { Atlas } from "../../render/atlas.ts";
import type { Painter } from "../../render/painter.ts";

export type Sprite = keyof typeof index;
export type ArenaAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };

/** All that is needed to draw something in the present frame. `time` is in seconds. */
export interface Brush {
  painter: Painter;
  atlas: ArenaAtlas;
  time: number;
}

const LOOKS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** A tank's number decides its colour, chassis and head. */
export function lookOf(tank: number) {
  return LOOKS[tank] ?? LOOKS[0];
}

let atlas: ArenaAtlas | undefined;

export async function loadAtlas(): Promise<ArenaAtlas> {
  atlas ??= await Atlas.load(address, index);
  return atlas;
}
