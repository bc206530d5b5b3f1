/** The files of the heading font. A browser fetches one when it first shows a character in its range. */

import { accentedOutlines } from "./accented.ts";
import { charactersAtHome, charactersIn, charactersUsed, within, without } from "./characters.ts";
import type { Outline } from "./contours.ts";
import { companionFont, drawnOutlines } from "./drawn.ts";
import { hanziFont } from "./hanzi.ts";
import { readHandjet } from "./packages.ts";

export interface Face {
  name: string;
  /** Its CSS `unicode-range`. */
  range: string;
  font: Buffer;
  /** What is kept of the font. */
  characters: string;
}

/** The browser adds the ellipsis itself wherever a name overflows, so English needs it. */
const PLAIN = "U+20-2F,U+3A-7E,U+A0,U+B7,U+D7,U+2026";
const DIGITS = "U+30-39";
const ACCENTED = [
  "U+C0-FF",
  // Vietnamese
  "U+102-103,U+110-111,U+128-129,U+168-169,U+1A0-1B0,U+1EA0-1EF9",
  // Russian and Macedonian
  "U+400-403,U+40C-40D,U+419,U+439,U+450-453,U+45C-45D",
].join();
const REDRAWN = "U+417,U+437";
const CHINESE = "U+3000-9FFF,U+FF00-FF5E";

/** What `Intl` writes in Chinese lists and dates, which is in no catalogue. */
const FORMATTED = "、和或年月日上下午";

/** A whole alphabet, so that any nickname can be written in it. */
function alphabet(name: string, range: string, script = name): Face {
  return { name, range, font: readHandjet(script, "woff2"), characters: charactersIn(range) };
}

function drawn(name: string, range: string, outlines: [string, Outline][]): Face {
  return { name, range, font: companionFont("Arcade", outlines), characters: charactersIn(range) };
}

/** Only the characters in use. The home screen's have a file of their own, to keep its download small. */
async function chinese(): Promise<Face[]> {
  const used = within(charactersUsed() + FORMATTED, charactersIn(CHINESE));
  const home = within(charactersAtHome(), used);
  const font = await hanziFont([...new Set(used)].join(""));
  return [
    { name: "hanzi", range: CHINESE, font, characters: without(used, home) },
    { name: "hanzi-home", range: CHINESE, font, characters: home },
  ];
}

/** Where ranges overlap, the browser tries the later face first, and the earlier for what that lacks. */
export async function headingFaces(): Promise<Face[]> {
  const digits = drawnOutlines("digits.txt", charactersIn(DIGITS));
  return [
    ...(await chinese()),
    alphabet("latin-ext", "U+100-2FF,U+1E00-1E9F"),
    alphabet("cyrillic", "U+400-45F,U+490-491,U+2116"),
    alphabet("latin", "U+A0-BF,U+2000-206F"),
    drawn("accented", `${ACCENTED},${REDRAWN}`, [
      ...(await accentedOutlines(charactersIn(ACCENTED))),
      ...drawnOutlines("cyrillic.txt", charactersIn(REDRAWN)),
    ]),
    alphabet("plain", PLAIN, "latin"),
    // Handjet's own 0, 6, 8 and 9 are hard to tell apart at the size of a score, and its i from its l.
    drawn("digits", `${DIGITS},U+69`, [...digits, ...(await accentedOutlines("i"))]),
  ];
}
