/** The ground of each chapter, as "<piece>-<chapter>". */

import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { recolour } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { bark, hollow } from "./bark.ts";
import { earth, subsoil, turf } from "./earth.ts";
import { blocks, moss } from "./stone.ts";

/** Palette keys from dark to light. `swaps` recolours the pieces that are drawn as grids. */
const CHAPTERS = [
  { soil: "kubB", grass: "fGeE", stone: "kstl", swaps: ["", ""] },
  { soil: "kmbB", grass: "fgGe", stone: "kstQ", swaps: ["EeGgw", "eGgfQ"] },
  { soil: "kdst", grass: "nfGi", stone: "kstl", swaps: ["EeGgwQAaBbu", "iGgfiCltssn"] },
  { soil: "kknd", grass: "knpP", stone: "knds", swaps: ["EeGgwQAaBbu", "Ppnntssddnk"] },
] as const;

const RECOLOURED = ["plant", "buried", "roots", "stalks", "tell-spikes", "tell-floor"];
/** Wood that is stood on stays brown, so that it stands out from the trees behind it. */
const WOODEN = ["stump", "stump-roots", "bough"];
const GREENS = "EeGg".length;

export function groundSprites(): Sprites {
  const sheet = openSheet(new URL("pieces.txt", import.meta.url));
  const sprites = Object.fromEntries(
    Object.entries(sheet.all).filter(([name]) => ![...RECOLOURED, ...WOODEN].includes(name)),
  );
  for (const [index, { soil, grass, stone, swaps }] of CHAPTERS.entries()) {
    const pieces: Sprites = {
      earth: earth(soil),
      subsoil: subsoil(soil),
      turf: turf(grass),
      block: blocks(16, stone),
      slab: blocks(32, stone),
      moss: moss(grass),
    };
    for (const name of [...RECOLOURED, ...WOODEN]) {
      const end = WOODEN.includes(name) ? GREENS : undefined;
      const [from, to] = [swaps[0].slice(0, end), swaps[1].slice(0, end)];
      pieces[name] = sheet.frames(name).map((frame) => recolour(frame, from, to));
    }
    for (const [name, frames] of Object.entries(pieces)) sprites[`${name}-${index + 1}`] = frames;
  }
  return { ...sprites, bark: bark(), hollow: hollow(0), "hollow-rim": hollow(15) };
}
