import index from "../../../../generated/atlases/muncher.ts";
import address from "../../../../generated/atlases/muncher.webp";
import { type Atlas, atlasLoader } from "../../../main/render/atlas.ts";
import type { DrawContext } from "../../../main/render/draw-context.ts";

export type Sprite = keyof typeof index;
export type MuncherAtlas = Atlas<Sprite>;

export const ATLAS = { address, index };
export const loadAtlas = atlasLoader(address, index);

export type Context = DrawContext<Sprite>;

/** Names a sprite that has a picture in each seat's colour. The names are made once, not each frame. */
export function bySeat<Name extends string>(name: Name) {
  const names = [`p1-${name}`, `p2-${name}`, `p3-${name}`, `p4-${name}`] as const;
  return (seat: number) => names[seat] ?? names[0];
}
