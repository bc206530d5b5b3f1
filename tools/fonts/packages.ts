/** The fonts that come from packages. Both are under the SIL Open Font License. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const HANDJET = "handjet";
const FUSION_PIXEL = "fusion-pixel-12px-proportional-sc";

const read = (path: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`@fontsource/${path}`));

export const readHandjet = (script: string) =>
  read(`${HANDJET}/files/${HANDJET}-${script}-800-normal.woff2`);

export const readFusionPixel = () =>
  read(`${FUSION_PIXEL}/files/${FUSION_PIXEL}-latin-400-normal.woff2`);

/** The licence asks that its text go with every copy. */
export function fontLicences(): string {
  return [
    "The headings are in Handjet.",
    read(`${HANDJET}/LICENSE`),
    "Chinese headings are in Arcade Hanzi, which is made from Fusion Pixel.",
    read(`${FUSION_PIXEL}/LICENSE`),
  ].join("\n\n");
}
