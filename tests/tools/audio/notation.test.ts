/** The text notation, and the errors that a mistyped score gives. */

import { expect, test } from "vitest";
import { sustained } from "../../../tools/audio/compose.ts";
import { parsePart } from "../../../tools/audio/notation.ts";
import { parsePitch, toHertz } from "../../../tools/audio/pitch.ts";
import { placeNotes, type Voice } from "../../../tools/audio/score.ts";

function place(chords: string, lead: string, voice: Partial<Voice> = {}) {
  const voices = { lead: { instrument: [], ...voice } };
  return placeNotes({ tempo: 120, voices, sections: [{ chords, parts: { lead } }] }).notes;
}

const pitches = (names: string) => names.split(" ").map(parsePitch);

test("A4 is 440 Hz, and a sharp meets the next flat", () => {
  expect(toHertz(parsePitch("A4"))).toBe(440);
  expect(parsePitch("F#3")).toBe(parsePitch("Gb3"));
});

test("a length lasts until the next, and a rest takes time", () => {
  expect(place("C", "C4:3 E4 r:2 G4+C5:8")).toMatchObject([
    { step: 0, steps: 3 },
    { step: 3, steps: 3 },
    { step: 8, steps: 8 },
    { step: 8, steps: 8 },
  ]);
});

test("each drum sign is one step, and % repeats a bar", () => {
  const [first, second] = parsePart("X..o x... | %");
  expect(first).toMatchObject({ steps: 8, notes: [{ step: 0 }, { step: 3 }, { step: 4 }] });
  expect(second).toEqual(first);
});

test("degrees follow the chords, and a short part repeats", () => {
  const notes = place("Gm | Eb F", "1:8 10", { lowest: "C2" });
  expect(notes.map(({ pitch }) => pitch)).toEqual(pitches("G2 Bb3 Eb2 A3"));
});

test("a close voice keeps its chords within one octave", () => {
  const notes = place("G", "1+3+5:16", { lowest: "A3", close: true });
  expect(notes.map(({ pitch }) => pitch)).toEqual(pitches("G4 B3 D4"));
});

test.each([
  ["C | C", "C4:16 | C4:15", "Section 1, lead: bar 2 has 15 steps, not 16"],
  ["C | C | C", "C4:16 | D4", "2 bars do not fill a section of 3"],
  ["C", "", "0 bars do not fill"],
  ["C", "H4:16", '"H4" is not a note'],
  ["C", "C4", '"C4" needs a length'],
  ["C", "C4:long", 'cannot read "C4:long"'],
  ["C", "% | C4:16", "no bar to repeat"],
  ["C", "7:16", "no degree 7"],
  ["Cx", "C4:16", '"Cx" is not a chord'],
])("chords %j with part %j are refused", (chords, part, message) => {
  expect(() => place(chords, part)).toThrow(message);
});

test("a part needs a voice", () => {
  const sections = [{ chords: "C", parts: { kazoo: "C4:16" } }];
  expect(() => placeNotes({ tempo: 120, voices: {}, sections })).toThrow("kazoo: there is no such");
});

test("a sustained sound is refused a length that would not loop cleanly", () => {
  expect(() => sustained({ seconds: 2, loudness: -30 })).toThrow("try 1.98");
});
