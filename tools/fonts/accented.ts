/**
 * Handjet's letters with the accents of assets/art/font/accents.txt. At this weight its own accents
 * touch the letter and each other, and Vietnamese tones cannot be told apart.
 */

import { type Outline, readOutlines, spriteContours } from "./contours.ts";
import { readSprites } from "./drawn.ts";
import { HANDJET_METRICS, readHandjet } from "./packages.ts";

/** Also the gap between a letter and its accent. Six rows over a capital reach 1 em. */
const PIXEL = 384;

/** The sprite for each combining mark. */
const MARKS: Record<string, string> = {
  "\u0300": "grave",
  "\u0301": "acute",
  "\u0302": "circumflex",
  "\u0303": "tilde",
  "\u0306": "breve",
  "\u0308": "diaeresis",
  "\u0309": "hook",
  "\u031b": "horn",
  "\u0323": "dot",
};

const DOTLESS_I = "ı";

function accented(letter: Outline, marks: string[], sprites: ReturnType<typeof readSprites>) {
  const corners = letter.contours.flat();
  // A descender, as of y, does not count towards the letter's width.
  const xs = corners.filter(({ y }) => y > 0).map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(...ys), Math.max(...ys)];
  const hasHorn = marks.includes("horn");
  const hasTail = bottom < -2 * PIXEL;
  const middle = (left + right) / 2;

  function draw(name: string, centre: number, foot: number) {
    const [sprite] = sprites[name] ?? [];
    if (!sprite) throw new Error(`assets/art/font/accents.txt has no sprite named ${name}`);
    const corner = { x: centre - (sprite.width * PIXEL) / 2, y: foot + sprite.height * PIXEL };
    return spriteContours(sprite, PIXEL, corner);
  }

  const contours = [...letter.contours];
  const above = marks.filter((mark) => mark !== "horn" && mark !== "dot").join("-");
  if (above) contours.push(...draw(above, hasHorn ? middle - PIXEL : middle, top + PIXEL));
  if (hasHorn) contours.push(...draw("horn", right + PIXEL / 2, top - 2 * PIXEL));
  if (marks.includes("dot")) {
    contours.push(
      ...(hasTail ? draw("dot", right - PIXEL, bottom) : draw("dot", middle, bottom - 3 * PIXEL)),
    );
  }
  return { advanceWidth: letter.advanceWidth + (hasHorn ? 1.5 * PIXEL : 0), contours };
}

/** A character that is not a letter with these accents, such as đ or ç, is Handjet's own. */
export async function accentedOutlines(characters: string): Promise<[string, Outline][]> {
  const needed = characters + characters.normalize("NFD") + DOTLESS_I;
  const handjet = new Map<string, Outline>();
  for (const script of ["latin", "vietnamese", "cyrillic"]) {
    const found = await readOutlines(
      readHandjet(script, "woff"),
      needed,
      HANDJET_METRICS.unitsPerEm,
    );
    for (const [character, outline] of found) handjet.set(character, outline);
  }
  const sprites = readSprites("accents.txt");
  return [...characters].flatMap((character): [string, Outline][] => {
    const [base = "", ...combining] = character.normalize("NFD");
    const marks = combining.flatMap((mark) => MARKS[mark] ?? []);
    // The dot of an i is an accent too, unless another takes its place.
    if (character === "i" || character === "ị") marks.push("tittle");
    const isDrawn = marks.length > 0 && combining.every((mark) => mark in MARKS);
    const plain = base === "i" ? DOTLESS_I : base;
    const letter = handjet.get(isDrawn ? plain : character);
    return letter ? [[character, isDrawn ? accented(letter, marks, sprites) : letter]] : [];
  });
}
