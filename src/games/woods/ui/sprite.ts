import { spritesOf } from "../../../ui/parts/sprite.tsx";
import { ATLAS } from "../view/art.ts";

export type SpriteName = keyof typeof ATLAS.index;

export const Sprite = spritesOf(ATLAS);
