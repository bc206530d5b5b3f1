/** What every tune in every bank must have, read from its score. */

import { describe, expect, test } from "vitest";
import { loadBanks } from "../../../tools/audio/banks.ts";
import { type PlacedNote, placeNotes } from "../../../tools/audio/score.ts";

const tunes = Object.entries(await loadBanks()).flatMap(([folder, bank]) =>
  Object.entries(bank).flatMap(([name, { score, seconds }]) =>
    score ? [[`${folder}/${name}`, score, seconds] as const] : [],
  ),
);

function isInChord({ pitch, chord }: PlacedNote): boolean {
  return chord.intervals.includes((pitch - chord.root) % 12);
}

describe.each(tunes)("%s", (_, score, seconds) => {
  test("lasts 30 s or more, in two sections or more", () => {
    expect(seconds).toBeGreaterThanOrEqual(30);
    expect(score.sections.length).toBeGreaterThanOrEqual(2);
  });

  test("has bars of equal length in every voice", () => {
    expect(() => placeNotes(score)).not.toThrow();
  });

  test("has a melody, a bass and percussion", () => {
    const playing = new Set(placeNotes(score).notes.map(({ voice }) => voice));
    const parts = score.sections.flatMap((section) => Object.values(section.parts));
    expect([...playing]).toEqual(expect.arrayContaining(["melody", "bass"]));
    expect(parts.some((part) => /[Xx]/.test(part))).toBe(true);
  });

  test("has a filter in every voice", () => {
    for (const { instrument } of Object.values(score.voices)) {
      expect(instrument.some(({ filter }) => filter)).toBe(true);
    }
  });

  test("holds no melody note outside its chord for more than a beat", () => {
    const held = placeNotes(score).notes.filter(
      ({ voice, steps }) => voice === "melody" && steps > 4,
    );
    expect(held.filter((note) => !isInChord(note))).toEqual([]);
  });
});
