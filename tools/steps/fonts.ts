/** Makes the heading font's files and the style sheet that names them, and the capitals of a room's code. */

import subsetFont from "subset-font";
import type { AssetStep } from "../asset-step.ts";
import { charactersIn } from "../fonts/characters.ts";
import { companionFont, drawnOutlines } from "../fonts/drawn.ts";
import { type Face, headingFaces } from "../fonts/faces.ts";
import { PARTS } from "../text/catalogues.ts";

const CAPITALS = charactersIn("U+41-5A");

/** Kerning, and local forms such as the Macedonian б, stay. STAT only names the other weights. */
const OPTIONS = {
  targetFormat: "woff2" as const,
  keepFeatures: ["kern", "locl"],
  dropTables: ["STAT"],
};

const subset = (font: Buffer, characters: string) => subsetFont(font, characters, OPTIONS);

const ruleFor = ({ name, range }: Face) => `@font-face {
  font-family: Handjet;
  font-weight: 800;
  font-display: swap;
  src: url("./${name}.woff2");
  unicode-range: ${range};
}
`;

export default {
  sources: ["assets/art/font", "tools/art", "tools/fonts", "tools/text", ...Object.values(PARTS)],
  async build() {
    const faces = await headingFaces();
    const files: Record<string, Buffer | string> = {
      "faces.css": faces.map(ruleFor).join("\n"),
      "capitals.woff2": await subset(
        companionFont("Arcade Capitals", drawnOutlines("capitals.txt", CAPITALS)),
        CAPITALS,
      ),
    };
    for (const { name, font, characters } of faces) {
      files[`${name}.woff2`] = await subset(font, characters);
    }
    return files;
  },
} satisfies AssetStep;
