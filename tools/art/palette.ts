/** The shared palette, read from assets/art/palette.txt. */

import { readFileSync } from "node:fs";
import type { Colour } from "./bitmap.ts";

const source = readFileSync(new URL("../../assets/art/palette.txt", import.meta.url), "utf8");

export const PALETTE = [...source.matchAll(/^(\S) ([0-9a-f]{6}) (\w+)$/gm)].map(
  ([, key, hex, name]) => ({ key, name, colour: Number.parseInt(`${hex}ff`, 16) }),
);

/** Looks a colour up by its key ("k") or its name ("ink"). "." is transparent. */
export function colour(keyOrName: string): Colour {
  if (keyOrName === ".") return 0;
  const entry = PALETTE.find(({ key, name }) => key === keyOrName || name === keyOrName);
  if (!entry) throw new Error(`"${keyOrName}" is not in the palette`);
  return entry.colour;
}
