import index from "../../../../generated/atlases/muncher.json";
import address from "../../../../generated/atlases/muncher.webp";
import { type Atlas, atlasLoader } from "../../../main/render/atlas.ts";
import type { DrawContext } from "../../../main/render/draw-context.ts";

export type Sprite = keyof typeof index;
export type MuncherAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };
export const loadAtlas = atlasLoader(address, index);

export type Context = DrawContext<Sprite>;
