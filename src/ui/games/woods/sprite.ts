import index from "../../../../generated/atlases/woods.json";
import address from "../../../../generated/atlases/woods.png";
import { spritesOf } from "../../parts/sprite.tsx";

export type SpriteName = keyof typeof index;

export const Sprite = spritesOf({ address, index });
