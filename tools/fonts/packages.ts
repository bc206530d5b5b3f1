/** The fonts that come from packages. Both are under the SIL Open Font License. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const HANDJET = "handjet";
const FUSION_PIXEL = "fusion-pixel-12px-proportional-sc";

export const HANDJET_METRICS = { unitsPerEm: 8160, ascender: 7200, descender: -1920 };

const read = (path: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`@fontsource/${path}`));

/** The WOFF2 builds each letter of overlapping squares, which packs smaller. The WOFF has plain outlines. */
export const readHandjet = (script: string, format: "woff" | "woff2") =>
  read(`${HANDJET}/files/${HANDJET}-${script}-800-normal.${format}`);

export const readFusionPixel = () =>
  read(`${FUSION_PIXEL}/files/${FUSION_PIXEL}-latin-400-normal.woff2`);

/** The licence asks that its text go with every copy. */
export function fontLicences(): string {
  return [
    "The headings are in Handjet, and in Arcade, which is made partly from it.",
    read(`${HANDJET}/LICENSE`),
    "Chinese headings are in Arcade Hanzi, which is made from Fusion Pixel.",
    read(`${FUSION_PIXEL}/LICENSE`),
  ].join("\n\n");
}
