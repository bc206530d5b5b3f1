/** The looks that tell robots apart, in the order of LOOK_NAMES. */

import type { LookName, PLAIN_LOOKS } from "../../../../../src/games/arena/model/looks.ts";

export interface Look<Name = Head> {
  /** Where it is not named after its head. */
  name?: LookName;
  head: Name;
  chassis: "tracks" | "hover" | "dozer" | "walker" | "buggy";
  /** Palette keys for the paint: lit, plain, shaded and darkest. */
  paint: string;
  /** The palette key of the eyes. */
  eyes: string;
  /** Paint for the head, if it has its own. */
  headPaint?: string;
  /** Lit and plain. */
  trim?: string;
}

export type Head = (typeof PLAIN_LOOKS)[number];

export const LOOKS = [
  { head: "telly", chassis: "tracks", paint: "Yyob", eyes: "i" },
  { head: "pilot", chassis: "hover", paint: "iCcv", eyes: "Y" },
  { head: "bull", chassis: "dozer", paint: "QRrm", eyes: "Y" },
  { head: "frog", chassis: "walker", paint: "EeGg", eyes: "w" },
  { head: "cat", chassis: "buggy", paint: "QqPp", eyes: "E" },
  { head: "knight", chassis: "tracks", paint: "wlts", eyes: "o" },
  { head: "cyclops", chassis: "walker", paint: "qPpn", eyes: "E" },
  { head: "siren", chassis: "dozer", paint: "yoRr", eyes: "w" },
  { head: "shark", chassis: "buggy", paint: "Ccvn", eyes: "w" },
  { head: "boiler", chassis: "hover", paint: "AaBb", eyes: "i" },
] as const satisfies readonly Look[];

/** The third and fourth drivers have the heads of the first two, which no bot among them has. */
export const LATER_DRIVERS = [
  { name: "rosy", head: "telly", chassis: "buggy", paint: "QqPp", eyes: "Y" },
  { name: "minty", head: "pilot", chassis: "tracks", paint: "EeGg", eyes: "w" },
] as const satisfies readonly Look[];

/** With the built-in bots, each after its portrait. */
export const EVERY_LOOK: readonly Look<LookName>[] = [
  ...LOOKS,
  { head: "dummy", chassis: "buggy", paint: "AaBb", eyes: "w" },
  { head: "dice", chassis: "buggy", paint: "QRrm", eyes: "w", headPaint: "wwlt", trim: "Yy" },
  { head: "sentry", chassis: "tracks", paint: "eGgf", eyes: "o", trim: "YY" },
  { head: "hunter", chassis: "dozer", paint: "qPpn", eyes: "Y" },
  { head: "magpie", chassis: "walker", paint: "Ccvv", eyes: "w", trim: "iC" },
  { head: "dodger", chassis: "hover", paint: "wiCc", eyes: "Y" },
  { head: "ace", chassis: "tracks", paint: "ltsd", eyes: "R", headPaint: "tsdn", trim: "Yy" },
  ...LATER_DRIVERS,
];

export function nameOfLook({ name, head }: Look<LookName>): LookName {
  return name ?? head;
}
