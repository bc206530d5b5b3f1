/**
 * The text notation of a part. Lengths are in steps, four to a beat. Bars end at `|` or at the end
 * of a line, and a bar of just `%` repeats the one before.
 *
 *     G4:3 Bb4 D5:2    notes; a length lasts until the next is given
 *     r:4              a rest
 *     G4+D5:8          notes played together
 *     D5!:2 D5?        accented, soft
 *     1:2 5 8 10       degrees of the current chord
 *     X..o x...        drums, a step for each sign: accented, rest, rest, soft, plain
 */

export interface WrittenNote {
  /** Steps from the start of its bar. */
  step: number;
  steps: number;
  /** A note name, a chord degree, or nothing for a drum stroke. */
  name: string;
  gain: number;
}

export interface Bar {
  notes: WrittenNote[];
  steps: number;
}

const NOTE_GAINS: Record<string, number> = { "!": 1, "": 0.8, "?": 0.5 };
const STROKE_GAINS: Record<string, number> = { X: 1, x: 0.65, o: 0.32 };

/** Returns the text of each bar, with repeats written out. */
export function splitBars(text: string): string[] {
  const bars: string[] = [];
  for (const piece of text.split(/[|\n]/)) {
    const bar = piece.trim() === "%" ? bars.at(-1) : piece.trim();
    if (bar === undefined) throw new Error('"%" has no bar to repeat');
    if (bar !== "") bars.push(bar);
  }
  return bars;
}

function parseStrokes(text: string): Bar {
  const signs = [...text.replace(/\s/g, "")];
  const notes = signs.flatMap((sign, step) => {
    const gain = STROKE_GAINS[sign];
    return gain === undefined ? [] : [{ step, steps: 1, name: "", gain }];
  });
  return { notes, steps: signs.length };
}

export function parsePart(text: string): Bar[] {
  let steps = 0;
  return splitBars(text).map((written) => {
    if (/^[Xxo.\s]+$/.test(written)) return parseStrokes(written);
    const bar: Bar = { notes: [], steps: 0 };
    for (const word of written.split(/\s+/)) {
      const [, names, accent = "", length] =
        /^([\w#]+(?:\+[\w#]+)*)([!?])?(?::(\d+(?:\.\d+)?))?$/.exec(word) ?? [];
      if (!names) throw new Error(`cannot read "${word}"`);
      if (length) steps = Number(length);
      if (steps === 0) throw new Error(`"${word}" needs a length`);
      for (const name of names === "r" ? [] : names.split("+")) {
        bar.notes.push({ step: bar.steps, steps, name, gain: NOTE_GAINS[accent] ?? 1 });
      }
      bar.steps += steps;
    }
    return bar;
  });
}
