import { ATLAS } from "../../../main/views/woods/art.ts";
import { spritesOf } from "../../parts/sprite.tsx";

export type SpriteName = keyof typeof ATLAS.index;

export const Sprite = spritesOf(ATLAS);
