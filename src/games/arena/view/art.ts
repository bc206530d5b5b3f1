import index from "../../../../generated/atlases/arena.ts";
import address from "../../../../generated/atlases/arena.webp";
import { type Atlas, atlasLoader } from "../../../main/render/atlas.ts";
import type { DrawContext } from "../../../main/render/draw-context.ts";
import { LOOK_NAMES, type LookName } from "../model/looks.ts";

export type Sprite = keyof typeof index;
export type ArenaAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };
export const loadAtlas = atlasLoader(address, index);

export type ArenaContext = DrawContext<Sprite>;

/** A look's frame index, in sprites that have one frame per look. */
export function frameOf(look: LookName): number {
  return LOOK_NAMES.indexOf(look);
}
