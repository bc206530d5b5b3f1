/**
 * Handjet's zero has a dot in it, and at the size of a score it reads as an eight. This makes a
 * face of one glyph, Handjet's own letter O, to stand in for it.
 */

import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import type { AssetStep } from "../asset-step.ts";

const FOLDER = "node_modules/@fontsource/handjet/files";

const step: AssetStep = {
  sources: [FOLDER],
  async build() {
    const file = readFileSync(`${FOLDER}/handjet-latin-800-normal.woff`);
    const handjet = opentype.parse(new Uint8Array(file).buffer);
    const { path, advanceWidth } = handjet.charToGlyph("O");
    const { unitsPerEm, ascender, descender } = handjet;
    const face = new opentype.Font({
      familyName: "Plain Zero",
      styleName: "Regular",
      ...{ unitsPerEm, ascender, descender },
      createdTimestamp: 1,
      glyphs: [
        new opentype.Glyph({ name: ".notdef", advanceWidth, path: new opentype.Path() }),
        new opentype.Glyph({ name: "zero", unicode: 0x30, advanceWidth, path }),
      ],
    });
    return { "plain-zero.otf": new Uint8Array(face.toArrayBuffer()) };
  },
};

export default step;
